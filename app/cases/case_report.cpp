#include "app/cases/case_report.h"

#include "app/cases/evidence/evidence_files.h"
#include "app/cases/samples/case_samples.h"
#include "app/platform/files.h"
#include "app/rea/launch/variables.h"
#include "app/rea/observing/observer.h"

#include <QFileInfo>

using bridge::Result;
using bridge::Text;

namespace app {
namespace {

Result<QList<CaseReport::Evidence>> erasIn(const QString &store)
{
    if (!QFileInfo::exists(store))
        return {};
    return EvidenceDatabase::open(store).and_then(
        [&store](const std::unique_ptr<EvidenceDatabase> &database) {
            return database->currentEra().and_then([&](qint64 current) {
                return database->eras().map([&](const QList<EvidenceDatabase::Era> &eras) {
                    QList<CaseReport::Evidence> found;
                    for (const EvidenceDatabase::Era &era : eras)
                        found.append({store, era.bytes, era.lastSaved, era.number == current,
                                      era.number, era.records, era.unknowns});
                    return found;
                });
            });
        });
}

/// Fills in the report's samples and its target. If the store can't be read, `erasIn` says so.
void addSamples(CaseReport &report, const QString &store, const CaseState &state)
{
    const QString folder = realPath(report.settings.folder);
    QList<KnownSample> known;
    QHash<QString, qint64> edits;
    if (const auto database =
            QFileInfo::exists(store) ? EvidenceDatabase::open(store).value_or(nullptr) : nullptr) {
        known = sample_tables::samples(database->file()).value_or(known);
        edits = sample_tables::editCounts(database->file()).value_or(edits);
        report.offeredEdits =
            sample_tables::offeredEdits(database->file()).value_or(QList<Edit>()).size();
    }
    known += state.oldSamples(folder);
    if (const KnownSample *last = inheritedSample(known, folder, folder, false))
        report.target = {pathOfStored(last->sample.name, folder), last->sample.hash};
    std::sort(known.begin(), known.end(),
              [](const KnownSample &a, const KnownSample &b) { return a.lastUsed > b.lastUsed; });
    // A file that was opened with different arguments is listed once.
    QSet<QString> listed;
    for (const auto &[sample, opened, isClosed, folders, lastUsed, told] : std::as_const(known)) {
        if (!listed.contains(sample.hash + sample.name))
            report.samples.append({pathOfStored(sample.name, folder), sample.hash,
                                   edits.value(sample.hash), lastUsed,
                                   !pathExists(pathOfStored(sample.name, folder))});
        listed.insert(sample.hash + sample.name);
    }
}

} // namespace

void CaseReport::readDisk(const CaseArchive::Status &archive, const QString &reaVersion,
                          bridge::Environment environment)
{
    const rea::CaseFolders &folders = archive.folders;
    const Result<CaseState> loaded = CaseState::load(folders);
    const Result<QList<Evidence>> eras = erasIn(folders.store);
    const bool isStoreProblemNew = !eras && archive.problem.isEmpty();
    problem = Text::join({rea::problemWith(settings), loaded ? Text() : loaded.error(),
                          isStoreProblemNew ? eras.error() : Text()});
    saveProblem = archive.problem;
    loss = Text::join((archive.losses ? *archive.losses : LossNotes::read(folders.root)).values());
    evidenceFolder = folders.evidence;
    environment.insert(settings.variables);
    additions = rea::CaseAdditions::of(settings, folders, reaVersion, environment);
    if (const std::optional<QString> fatal = rea::firstFatalVariable(reaVersion, environment);
        fatal && problem.isEmpty())
        problem = rea::problemWith(*fatal, environment);

    const CaseState state = loaded.value_or(CaseState());
    addSamples(*this, folders.store, state);
    evidence = eras.value_or(QList<Evidence>());
    for (const evidence_files::File &file : evidence_files::list(folders.evidence))
        evidence.append({file.path, file.bytes, file.savedAt,
                         state.oldFiles.contains(QFileInfo(file.path).fileName())});
}

bool CaseReport::Sample::isOpenIn(const bridge::SessionInfo &session) const
{
    const rea::Observed seen = rea::Observed::in(session);
    return path == seen.target && (hash.isEmpty() || hash == seen.targetHash);
}

void CaseReport::addSessions(const QList<bridge::SessionInfo> &all)
{
    for (const bridge::SessionInfo &session : all) {
        if (!session.isLive() || session.caseName != settings.name)
            continue;
        sessions.append(session);
        if (saveProblem.isEmpty())
            saveProblem = session.saveProblem;
        for (Sample &sample : samples) {
            if (sample.isOpenIn(session)
                && (!sample.state || sample.state == bridge::SessionState::Stopping
                    || session.state == bridge::SessionState::Busy)) {
                sample.state = session.state;
                sample.pid = session.pid;
            }
        }
    }
}

} // namespace app
