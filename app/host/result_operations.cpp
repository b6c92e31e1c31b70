#include "app/host/result_operations.h"

#include "app/cases/results/evidence_index.h"
#include "app/host/host.h"
#include "app/platform/files.h"

using bridge::Result;

namespace app {
namespace {

/// Does a whole chore in a process that isn't the host, while no host runs. It blocks.
bool doWithoutHost(const Chore &chore, const QString &journalFile)
{
    const auto doAll = [&chore](const std::unique_ptr<JournalDatabase> &journal) {
        Result<bool> hasMore = true;
        while (hasMore.value_or(false))
            hasMore = chore(*journal);
        return hasMore;
    };
    return JournalDatabase::open(journalFile).and_then(doAll).has_value();
}

} // namespace

QFuture<bool> ResultOperations::index(const CaseSettings &settings, QObject *context) const
{
    CaseArchive &archive = m_backend.archives().of(settings.name);
    if (!settings.keepsJournal || !pathExists(archive.folders().root))
        return finished(true);
    if (Host *host = m_backend.host())
        return awaitIndexing(settings.name, archive, settings.keepsResults(), host->journal(),
                             context);
    const Chore chore =
        evidenceIndexing(settings.name, archive.folders().store, settings.keepsResults());
    return archive.flush(context)
        .then([=, file = m_backend.paths().journalFile](const Result<> &) {
            return inBackground(context, [=] { return doWithoutHost(chore, file); });
        })
        .unwrap();
}

QFuture<JournalReader> ResultOperations::reader(const QString &caseName, QObject *context) const
{
    QFuture<bool> indexed = finished(true);
    for (const CaseSettings &each : m_backend.store().cases().value_or(Cases()).byName) {
        if (caseName.isEmpty() || each.name == caseName)
            indexed = indexed.then([*this, each, context](bool) { return index(each, context); })
                          .unwrap();
    }
    return indexed
        .then([journal = JournalOperations(m_backend), context](bool) {
            return journal.reader(context);
        })
        .unwrap();
}

Task<QList<SearchHit>> ResultOperations::search(const ResultSearch &search, QObject *context) const
{
    return reader(search.caseName, context)
        .then([=](const JournalReader &journal) {
            return inBackground(context, [=] { return journal.search(search); });
        })
        .unwrap();
}

Task<QList<Note>> ResultOperations::notes(const QString &caseName, QObject *context) const
{
    return inBackground(context,
                        [caseName, journal = JournalReader(m_backend.paths().journalFile, true)] {
                            return journal.notes(caseName);
                        });
}

Task<Note> ResultOperations::changeNotes(const std::function<Result<Note>(Notes)> &change,
                                         QObject *context) const
{
    return JournalOperations(m_backend)
        .reader(context)
        .then([=, file = m_backend.paths().journalFile](const JournalReader &) {
            return inBackground(context, [=] {
                return JournalDatabase::open(file).and_then(
                    [&change](const auto &journal) { return change(Notes(*journal)); });
            });
        })
        .unwrap();
}

Task<Note> ResultOperations::addNote(Notes::Draft draft, QObject *context) const
{
    const Result<CaseSettings> settings = m_backend.store().cases().and_then(
        [&draft](const Cases &cases) { return cases.find(draft.caseName); });
    if (!settings)
        return failed<Note>(settings.error());
    if (!settings->keepsJournal)
        return failed<Note>(
            {bridge::ErrorCode::WrongState,
             trText("Notes are kept in the journal, which is turned off for the case %1.")
                 .arg(draft.caseName)});
    draft.author = Notes::user;
    return changeNotes([draft](Notes notes) { return notes.add(draft); }, context);
}

Task<Note> ResultOperations::editNote(qint64 id, const QString &text, QObject *context) const
{
    return changeNotes([id, text](Notes notes) { return notes.edit(id, text); }, context);
}

Task<Note> ResultOperations::removeNote(qint64 id, QObject *context) const
{
    return changeNotes([id](Notes notes) { return notes.remove(id); }, context);
}

} // namespace app
