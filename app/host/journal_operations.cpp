#include "app/host/journal_operations.h"

#include "app/host/host.h"
#include "app/journal/journal_export.h"

namespace app {

QFuture<JournalReader> JournalOperations::reader(QObject *context) const
{
    Host *host = m_backend.host();
    JournalReader journal(m_backend.paths().journalFile, host != nullptr);
    return host ? host->journal().flush(context).then(
               [journal](bool) { return JournalReader(journal); })
                : finished(journal);
}

Task<QList<JournalEntry>> JournalOperations::list(const JournalFilter &filter,
                                                  QObject *context) const
{
    return withReader(context,
                      [filter](const JournalReader &journal) { return journal.list(filter); });
}

Task<QList<JournalEntry>> JournalOperations::rowsOf(const bridge::SessionInfo &session,
                                                    const bridge::CallInfo &call,
                                                    QObject *context) const
{
    const JournalFilter moment{
        .caseName = session.caseName, .since = call.startedAt, .until = call.startedAt};
    return mapValue(list(moment, context),
                    [id = session.id, tool = call.tool](QList<JournalEntry> rows) {
                        rows.removeIf([&](const JournalEntry &row) {
                            return row.session != id || row.tool != tool;
                        });
                        return rows;
                    });
}

Task<QList<JournalDatabase::Sample>> JournalOperations::samples(const JournalFilter &filter,
                                                                QObject *context) const
{
    return withReader(context,
                      [filter](const JournalReader &journal) { return journal.samples(filter); });
}

Task<qint64> JournalOperations::exportTo(const QString &file, const JournalFilter &filter,
                                         QObject *context) const
{
    return withReader(context, [=](const JournalReader &journal) {
        return exportJournal(journal, filter, file);
    });
}

} // namespace app
