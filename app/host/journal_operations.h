#pragma once

#include "app/host/backend.h"
#include "app/journal/journal_reader.h"
#include "bridge/model/session_info.h"

namespace app {

/// Reads and exports the journal.
class JournalOperations
{
public:
    explicit JournalOperations(Backend backend)
        : m_backend(std::move(backend))
    {
    }

    /// Gives a reader, once the host in this process, if it is one, has stored its rows so far.
    QFuture<JournalReader> reader(QObject *context) const;
    /// Returns the chosen rows, oldest first. The filter should have a limit.
    Task<QList<JournalEntry>> list(const JournalFilter &filter, QObject *context) const;
    /// Returns the rows that may record this call of the session. That is one row, unless the call
    /// isn't on record, or the same tool was called again within the same millisecond.
    Task<QList<JournalEntry>> rowsOf(const bridge::SessionInfo &session,
                                     const bridge::CallInfo &call, QObject *context) const;
    Task<QList<JournalDatabase::Sample>> samples(const JournalFilter &filter,
                                                 QObject *context) const;
    /// Writes the chosen rows into a file, and gives their number.
    Task<qint64> exportTo(const QString &file, const JournalFilter &filter, QObject *context) const;

    /// Runs `work` with a reader, on another thread.
    template <typename Work>
    auto withReader(QObject *context, Work work) const
    {
        return reader(context)
            .then([=](const JournalReader &journal) {
                return inBackground(context, [=] { return work(journal); });
            })
            .unwrap();
    }

private:
    Backend m_backend;
};

} // namespace app
