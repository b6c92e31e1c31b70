#pragma once

#include "app/journal/sqlite_file.h"

namespace app {

/// Returns the format of the journal's file, with a step for each of its versions. A step that has
/// been released is never changed.
SqliteFile::Format journalFormat();

} // namespace app
