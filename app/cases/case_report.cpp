#include "app/cases/case_report.h"

#include "app/cases/evidence/evidence_files.h"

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

    const CaseState state = loaded.value_or(CaseState());
    target = state.lastTarget();
    evidence = eras.value_or(QList<Evidence>());
    for (const evidence_files::File &file : evidence_files::list(folders.evidence))
        evidence.append({file.path, file.bytes, file.savedAt,
                         state.oldFiles.contains(QFileInfo(file.path).fileName())});
}

void CaseReport::addSessions(const QList<bridge::SessionInfo> &all)
{
    for (const bridge::SessionInfo &session : all) {
        if (!session.isLive() || session.caseName != settings.name)
            continue;
        sessions.append(session);
        if (saveProblem.isEmpty())
            saveProblem = session.saveProblem;
    }
}

} // namespace app
