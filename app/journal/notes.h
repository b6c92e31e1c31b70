#pragma once

#include "app/journal/journal_database.h"
#include "bridge/protocol/sample.h"

namespace app {

/// A finding that the user or an agent has written down.
struct Note
{
    qint64 id = 0; ///< It is the id of the note's own row in the journal.
    QString caseName;
    QDateTime time;
    QString author;
    QString text;
    QString target;
    QString targetHash;
    QList<qint64> cites; ///< The ids of the rows that support it.
    bool isImported = false;

    /// Programs rely on this form, so fields are only ever added.
    QJsonObject toJson() const;
};

/// Reads and changes the notes in the journal. Its functions block.
class Notes
{
    DECLARE_TR_TEXT(app::Notes)

public:
    /// The author of a note that no agent has written.
    static constexpr QLatin1StringView user{"user"};
    static constexpr qsizetype longestText = 65'536;

    struct Draft
    {
        QString caseName;
        QString author;
        QString session;
        QString text;
        QList<qint64> cites;
        /// Its sample is the first of these three: the one whose SHA-256 starts like `hashStart`,
        /// the one of all the rows that it cites, and if it cites none or is imported,
        /// `usualTarget`.
        QString hashStart;
        bridge::Target usualTarget;
        QDateTime time = QDateTime::currentDateTimeUtc();
        QDateTime importedAt;
    };

    explicit Notes(JournalDatabase &journal)
        : m_journal(journal)
    {
    }

    bridge::Result<Note> add(const Draft &draft);
    /// These two leave the earlier wording in an event's row. `remove` gives the note as it was.
    bridge::Result<Note> edit(qint64 id, const QString &text);
    bridge::Result<Note> remove(qint64 id);
    /// Lists a case's notes, oldest first. With no name, it lists those of all cases.
    bridge::Result<QList<Note>> list(const QString &caseName);
    bridge::Result<Note> find(qint64 id);

private:
    bridge::Result<JournalEntry> rowOf(qint64 id);
    bridge::Result<QList<JournalEntry>> citedRows(const Draft &draft);
    bridge::Result<> setNamedSample(JournalEntry &row, const QString &sample);
    bridge::Result<> attachWording(const JournalEntry &row);

    JournalDatabase &m_journal;
};

} // namespace app
