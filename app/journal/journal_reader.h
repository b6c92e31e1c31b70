#pragma once

#include "app/journal/journal_database.h"
#include "app/journal/notes.h"
#include "app/journal/result_search.h"
#include "app/journal/row_result.h"

namespace app {

/// Reads the journal, whether or not a host runs. Its functions block, and each opens the file
/// anew, so any thread may use a copy. A journal that doesn't exist has no rows.
class JournalReader
{
public:
    using Order = JournalDatabase::Order;

    /// With no host, a call that was left running is read as interrupted.
    JournalReader(QString file, bool isHostRunning)
        : m_file(std::move(file))
        , m_isHostRunning(isHostRunning)
    {
    }

    bridge::Result<> read(const JournalFilter &filter, const JournalDatabase::Visitor &visit,
                          Order order = Order::ByTime) const;
    /// Returns the chosen rows, oldest first. The filter should have a limit.
    bridge::Result<QList<JournalEntry>> list(const JournalFilter &filter) const;
    bridge::Result<QList<JournalDatabase::Sample>> samples(const JournalFilter &filter) const;

    bridge::Result<QList<SearchHit>> search(const ResultSearch &search) const;
    bridge::Result<QList<JournalDatabase::ToolUse>> toolUses(const QString &caseName) const;
    /// Leaves out the ids that no row has.
    bridge::Result<QList<JournalEntry>> rows(const QList<qint64> &ids) const;
    /// With a `caseName`, these two see only that case's.
    bridge::Result<RowResult> result(qint64 id, const QString &caseName = {}) const;
    bridge::Result<QList<Note>> notes(const QString &caseName) const;

private:
    QString m_file;
    bool m_isHostRunning;
};

} // namespace app
