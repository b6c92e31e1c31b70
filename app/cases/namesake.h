#pragma once

#include "app/cases/evidence/case_archive.h"

namespace app {

/// Sets aside the state and the journal's rows that a removed case has left under this name, so
/// that a new case of that name starts empty. Returns the name that they have now, or an empty one
/// if there were none. Adding a case of such a name gives the work back. Only a job of the archive
/// may call this.
bridge::Result<QString> setNamesakeAside(CaseArchive &archive, const QString &name,
                                         const QString &journalFile);

/// Whether this state folder holds work that has been set aside so.
bool isSetAsideNamesake(const QString &root);

} // namespace app
