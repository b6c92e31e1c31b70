#pragma once

#include "app/journal/sqlite_file.h"

#include <QDateTime>
#include <QJsonObject>

namespace app {

/// A result or a note that holds the text that was searched for.
struct SearchHit
{
    qint64 id = 0; ///< The id of its row in the journal.
    bool isNote = false;
    QString caseName;
    QDateTime time;
    QString tool;
    QString target;
    QString targetHash;
    QString excerpt; ///< The text with a little of what is around it, on one line.
    bool isImported = false;

    /// Programs rely on this form, so fields are only ever added.
    QJsonObject toJson() const;
};

/// A search for a text in replies, Evidence and notes. It ignores capitals.
struct ResultSearch
{
    DECLARE_TR_TEXT(app::ResultSearch)

public:
    QString text;
    // Each of these four chooses every row while it is empty.
    QString caseName;
    QString sample; ///< A SHA-256 in lower case, or its start.
    QString target;
    std::optional<qint64> before; ///< Only the rows with a lower id are chosen.
    qint64 limit = 100;

    /// Fails if no row could ever match.
    bridge::Result<> check() const;
    /// Gives one hit for each row, the newest first. It blocks.
    bridge::Result<QList<SearchHit>> run(SqliteFile &journal) const;
};

} // namespace app
