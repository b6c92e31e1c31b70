#pragma once

#include "app/journal/journal_reader.h"
#include "bridge/model/session_info.h"

/// Keeps the list of ended sessions in the journal, so that it outlives the host.
namespace app::session_history {

/// Returns the row for a session that has ended. It holds nothing from a message's arguments, and
/// has the target only if `withTarget` says so.
JournalEntry entryOf(const bridge::SessionInfo &session, bool withTarget);
bridge::SessionInfo sessionIn(const JournalEntry &entry);

/// Returns the sessions that ended last, the most recent first. It blocks.
QList<bridge::SessionInfo> load(const JournalReader &journal);

} // namespace app::session_history
