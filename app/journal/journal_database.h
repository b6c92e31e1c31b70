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

    enum class Order { ByTime, BySample };
    /// Gets each row in turn, and returns false to stop.
    using Visitor = std::function<bool(const JournalEntry &)>;

    /// Makes the file, readable by its owner alone, if there is none.
    static bridge::Result<std::unique_ptr<JournalDatabase>> open(const QString &file);

    /// Stores all the entries or none. One with an id replaces its row, and any other gets an id.
    bridge::Result<> store(const QList<JournalEntry *> &entries);
    /// Marks the calls that are still running as interrupted. A host does this as it starts.
    bridge::Result<> interruptRunning();
    bridge::Result<> removeBefore(const QDateTime &time);
    bridge::Result<bool> hasCase(const QString &name);
    bridge::Result<> renameCase(const QString &name, const QString &newName);
    /// Removes a case's rows, and overwrites the space that they had.
    bridge::Result<> removeCase(const QString &name);

    /// Visits the chosen rows, oldest first, and holds only one in memory.
    bridge::Result<> read(const JournalFilter &filter, Order order, const Visitor &visit);
    /// Lists the samples of the chosen rows, in the order of `Order::BySample`.
    bridge::Result<QList<Sample>> samples(const JournalFilter &filter);

private:
    explicit JournalDatabase(const QString &file);

    bridge::Result<> storeInTransaction(const QList<JournalEntry *> &entries);
    bridge::Result<bool> takeOut(const JournalEntry &entry);
    bridge::Result<> removeWhere(const QString &condition, const QVariantList &values);
    SqliteFile m_file;
};

} // namespace app
