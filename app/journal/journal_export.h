#pragma once

#include "app/journal/journal_reader.h"

namespace app {

/// Writes the chosen rows into `file`, whole or not at all, and returns how many there were. The
/// file's suffix decides the format: `.jsonl`, `.csv`, or `.md` for a report that is grouped by
/// sample. It blocks, and holds one row in memory at a time.
bridge::Result<qint64> exportJournal(const JournalReader &journal, const JournalFilter &filter,
                                     const QString &file);

} // namespace app
