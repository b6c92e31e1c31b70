#pragma once

#include <QDateTime>
#include <QJsonObject>

#include <optional>

namespace app {

/// One row of the journal: a tool call, an event of a case, or the end of a session. A text that
/// doesn't apply to the row is empty.
struct JournalEntry
{
    static constexpr QLatin1StringView callKind{"call"};
    static constexpr QLatin1StringView sessionKind{"session_ended"};
    /// The outcomes of a call that hasn't ended, and of one whose host died before it could end.
    static constexpr QLatin1StringView running{"running"};
    static constexpr QLatin1StringView interrupted{"interrupted"};

    qint64 id = 0; ///< It is 0 until the row has been stored.
    QDateTime time;
    QString kind; ///< One of the two kinds above, or an event's name.
    QString caseName;
    QString session;
    QString client;
    QString tool;
    /// A call's redacted arguments as JSON. An ended session keeps its other facts here.
    QString arguments;
    bool areArgumentsCut = false; ///< If so, they are only the start of that JSON.
    QString target;
    QString targetHash;
    QString outcome;
    QString errorCode;
    std::optional<qint64> durationMs;
    std::optional<qint64> replyBytes;
    QString evidenceId;
    QString detail;

    bool isCall() const { return kind == callKind; }
    QString timeText() const { return time.toUTC().toString(Qt::ISODateWithMs); }
    /// The form in which the row is printed and exported. Programs rely on it, so fields are only
    /// ever added.
    QJsonObject toJson() const;
};

} // namespace app
