#pragma once

#include "bridge/base/result.h"

#include <QDateTime>

namespace app {

/// Chooses rows of the journal. A member that is empty chooses every row.
struct JournalFilter
{
    DECLARE_TR_TEXT(app::JournalFilter)

public:
    enum class Kinds { Calls, CallsAndEvents, Sessions };

    Kinds kinds = Kinds::Calls;
    QString caseName;
    QString search;
    QString sample; ///< A SHA-256 in lower case, or its start.
    QDateTime since;
    QDateTime until;
    std::optional<qint64> limit; ///< Only this many of the newest rows are chosen.

    /// Reads a date, a date and a time, or an age such as "90m", "2h" or "7d". A time with no zone
    /// is local.
    static bridge::Result<QDateTime> parseTime(const QString &text, const QDateTime &now);
    static bridge::Result<QString> parseSample(const QString &text);
    static bridge::Result<qint64> parseLimit(const QString &text);
    static bridge::Result<qint64> parseId(const QString &text);
};

} // namespace app
