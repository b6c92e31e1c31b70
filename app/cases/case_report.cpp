#include "app/cases/case_report.h"

#include <QFileInfo>

namespace app {

void CaseReport::readDisk(const QString &casesFolder, const QString &reaVersion,
                          bridge::Environment environment)
{
    const rea::CaseFolders folders(casesFolder, settings.name);
    const bridge::Result<CaseState> loaded = CaseState::load(folders);
    problem =
        bridge::Text::join({rea::problemWith(settings), loaded ? bridge::Text() : loaded.error()});
    evidenceFolder = folders.evidence;
    environment.insert(settings.variables);
    additions = rea::CaseAdditions::of(settings, folders, reaVersion, environment);

    const CaseState state = loaded.value_or(CaseState());
    target = state.lastTarget();
    QStringList restored;
    for (const SavedWork &work : state.works)
        restored += work.evidenceFiles;
    for (const evidence_files::File &file : evidence_files::list(folders.evidence))
        evidence.append({file, restored.contains(QFileInfo(file.path).fileName())});
}

} // namespace app
