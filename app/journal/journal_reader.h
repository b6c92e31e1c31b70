#pragma once

#include "app/journal/journal_database.h"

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

private:
    QString m_file;
    bool m_isHostRunning;
};

} // namespace app
