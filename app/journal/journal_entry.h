#pragma once

#include <QDateTime>
#include <QJsonObject>

#include <optional>

namespace app {

/// One row of the journal: a tool call, a note, an event of a case, or the end of a session. A text
/// that doesn't apply to the row is empty.
struct JournalEntry
{
    static constexpr QLatin1StringView callKind{"call"};
    static constexpr QLatin1StringView sessionKind{"session_ended"};
    /// A note's wording is its detail, and its author is its client.
    static constexpr QLatin1StringView noteKind{"note"};
    /// Such a row stands for an Evidence record that no call's row names.
    static constexpr QLatin1StringView evidenceKind{"evidence"};
    /// Such a row says from which package a case has come. Its arguments are a `PackageInfo`.
    static constexpr QLatin1StringView importKind{"imported"};
    /// While a case is being imported, its rows have a name that starts with this, and which no
    /// case can have. They are seen only by a reader that asks for that name.
    static constexpr QLatin1StringView hiddenCasePrefix{".import-"};
    static constexpr QLatin1StringView isNotHidden{"case_name IS NULL OR case_name NOT LIKE '.%'"};
    /// The outcomes of a call that hasn't ended, and of one whose host died before it could end.
    static constexpr QLatin1StringView running{"running"};
    static constexpr QLatin1StringView interrupted{"interrupted"};

    /// What the row has from the Evidence record that it names. The numbers are stored.
    enum class Record {
        Missing = 0, ///< The case lacked it at the last look, or nobody has looked.
        Due = 1,     ///< The row is new, so its record is to be looked for.
        Applied = 2,
    };

    qint64 id = 0; ///< It is 0 until the row has been stored.
    QDateTime time;
    QString kind; ///< One of the kinds above, or an event's name.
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
    bool isReused = false; ///< The call was answered from an earlier row's reply.
    Record record = Record::Missing;
    /// Whether the tool is in the class @run or @network. It is unknown if no REA has said.
    std::optional<bool> reachesOut;
    QDateTime importedAt; ///< It is invalid unless the row has come from a package.

    bool isImported() const { return importedAt.isValid(); }

    bool isCall() const { return kind == callKind; }
    QString timeText() const { return textOfTime(time); }
    /// Makes the row's target the subject of its Evidence, if that has one.
    void setSubject(const QString &path, const QString &hash);
    /// The form in which the row is printed and exported. Programs rely on it, so fields are only
    /// ever added.
    QJsonObject toJson() const;

    static QString textOfTime(const QDateTime &time)
    {
        return time.toUTC().toString(Qt::ISODateWithMs);
    }
    static QJsonValue textOrNull(const QString &text)
    {
        return text.isEmpty() ? QJsonValue() : text;
    }
};

} // namespace app
