#pragma once

#include "app/cases/evidence/case_archive.h"
#include "app/rea/tools/evidence.h"

namespace app {

/// Writes a case's Evidence as bundles that REA can import. If one can't hold it all, the others go
/// beside `file`, as NAME.part-2.json and so on. With no `era`, it writes what no reset has set
/// aside. It fails with `NotFound` if there is no such Evidence.
Task<rea::SavedEvidence> exportCaseEvidence(CaseArchive &archive, std::optional<qint64> era,
                                            const QString &file, QObject *context);

} // namespace app
