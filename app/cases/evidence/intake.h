#pragma once

#include "app/cases/evidence/holdings.h"
#include "bridge/base/result.h"

/// Takes the Evidence in bundle files into a case. A file is deleted only once all that it holds is
/// stored. Only a job of the case's archive may call these functions.
namespace app {

class CaseArchive;

/// Takes in what a REA has exported, less what it was known to hold. `owner` names that REA, and
/// `resets` is as for `CaseArchive::Write`.
bridge::Result<> takeInExport(CaseArchive &archive, const QString &file, const QString &owner,
                              int resets, Holdings &holdings);

/// Takes in the bundles in which version 1 of a case's state kept its Evidence, and the exports
/// that a killed host has left.
void takeInLeftFiles(CaseArchive &archive, int resets);

} // namespace app
