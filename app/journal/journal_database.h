#pragma once

#include "app/journal/journal_entry.h"
#include "app/journal/journal_filter.h"
#include "app/journal/sqlite_file.h"

#include <functional>
#include <memory>

namespace app {

/// One connection to the journal's file. `SqliteFile` says who may use it, and what its errors
/// mean.
class JournalDatabase
{
    DECLARE_TR_TEXT(app::JournalDatabase)
    Q_DISABLE_COPY_MOVE(JournalDatabase)

public:
    /// The calls on one sample.
    struct Sample
    {
        QString hash; ///< It is empty for the rows that have no sample.
        QString path; ///< A path under which it was open.
        qint64 rows = 0;
        QDateTime first;
        QDateTime last;
    };

    /// The calls of one tool that have succeeded on one sample.
    struct ToolUse
    {
        qint64 calls = 0;
        JournalEntry latest;
        bool isBeforeReset = false; ///< The case has been reset since.
    };

    /// The last of a case's Evidence records that the journal has taken note of.
    struct EvidenceMark
    {
        qint64 number = 0;
        QString id;
    };

    enum class Order { ByTime, BySample };
    /// Gets each row in turn, and returns false to stop.
    using Visitor = std::function<bool(const JournalEntry &)>;

    /// Makes the file, readable by its owner alone, if there is none.
    static bridge::Result<std::unique_ptr<JournalDatabase>> open(const QString &file);

    /// Whether the file exists, and `open` would migrate it.
    static bool isOutdated(const QString &file);

    /// The results and the notes are in the same file. See `result_tables` and `Notes`.
    SqliteFile &file() { return m_file; }

    /// Stores all the entries or none. One with an id replaces its row, and any other gets an id.
    /// `then` runs in the same transaction, once they have their ids.
    bridge::Result<> store(const QList<JournalEntry *> &entries,
                           const std::function<bridge::Result<>()> &then = {});
    /// Removes rows, with their results and their citations. The caller must be in a transaction.
    bridge::Result<> remove(const QList<qint64> &ids);
    /// Marks the calls that are still running as interrupted. A host does this as it starts.
    bridge::Result<> interruptRunning();
    /// Removes some of the rows from before this time, and gives their number. Notes stay, and so
    /// do the rows that they cite. An imported row's age counts from its import.
    bridge::Result<qint64> removeSomeBefore(const QDateTime &time);
    /// Gives the room that removed rows had back to the disk, if that is much of the file.
    bridge::Result<> shrink();
    bridge::Result<bool> hasCase(const QString &name);
    bridge::Result<> renameCase(const QString &name, const QString &newName);
    /// Removes a case's rows, and overwrites the space that they had.
    bridge::Result<> removeCase(const QString &name);

    /// Visits the chosen rows, oldest first, and holds only one in memory.
    bridge::Result<> read(const JournalFilter &filter, Order order, const Visitor &visit);
    /// Lists the samples of the chosen rows, in the order of `Order::BySample`.
    bridge::Result<QList<Sample>> samples(const JournalFilter &filter);

    bridge::Result<std::optional<JournalEntry>> find(qint64 id);
    /// Lists a case's first rows that name this Evidence record, oldest first.
    bridge::Result<QList<JournalEntry>> rowsWithEvidence(const QString &caseName, const QString &id,
                                                         int most);
    /// Lists a case's first rows whose record is `JournalEntry::Record::Due`.
    bridge::Result<QList<JournalEntry>> rowsWithRecordDue(const QString &caseName, int most);
    /// Lists what has been done in a case, the latest first.
    bridge::Result<QList<ToolUse>> toolUses(const QString &caseName);

    /// Notes a secret that one of the case's stored replies holds, so that a package can leave it
    /// out even after its variable has changed.
    bridge::Result<> noteQuotedSecret(const QString &caseName, const QString &secret);
    bridge::Result<QStringList> quotedSecrets(const QString &caseName);

    bridge::Result<EvidenceMark> evidenceMark(const QString &caseName);
    bridge::Result<> setEvidenceMark(const QString &caseName, const EvidenceMark &mark);

private:
    explicit JournalDatabase(const QString &file);

    bridge::Result<> storeInTransaction(const QList<JournalEntry *> &entries);
    bridge::Result<bool> takeOut(const JournalEntry &entry);
    bridge::Result<> removeWhere(const QString &condition, const QVariantList &values);
    bridge::Result<qint64> removeSome(const QString &condition, const QVariantList &values);
    bridge::Result<> mergeIndexes();
    bridge::Result<QList<JournalEntry>> rowsWhere(QLatin1StringView statement,
                                                  const QVariantList &values);

    SqliteFile m_file;
};

} // namespace app
