#pragma once

#include "app/control/call.h"

/// The handler of each command that a host answers. The table of commands refers to these.
namespace app::control {

// These are in host_handlers.cpp.
Reply ping(Operations &operations, const Call &call);
Reply status(Operations &operations, const Call &call);
Reply showWindow(Operations &operations, const Call &call);
Reply logs(Operations &operations, const Call &call);
Reply token(Operations &operations, const Call &call);
Reply stop(Operations &operations, const Call &call);
Reply doctor(StandaloneOperations &operations, const Call &call);

// These are in session_handlers.cpp.
Reply sessions(Operations &operations, const Call &call);
Reply kill(Operations &operations, const Call &call);
Reply cancel(Operations &operations, const Call &call);
Reply keep(Operations &operations, const Call &call);
Reply restart(Operations &operations, const Call &call);
Reply inspect(Operations &operations, const Call &call);
Reply evidence(Operations &operations, const Call &call);

// These are in settings_handlers.cpp.
Reply reloadSettings(Operations &operations, const Call &call);
Reply configList(StandaloneOperations &operations, const Call &call);
Reply configGet(StandaloneOperations &operations, const Call &call);
Reply configSet(StandaloneOperations &operations, const Call &call);
Reply configUnset(StandaloneOperations &operations, const Call &call);
Reply envList(StandaloneOperations &operations, const Call &call);
Reply envSet(StandaloneOperations &operations, const Call &call);
Reply envUnset(StandaloneOperations &operations, const Call &call);

// These are in case_handlers.cpp.
Reply caseList(StandaloneOperations &operations, const Call &call);
Reply caseShow(StandaloneOperations &operations, const Call &call);
Reply caseAdd(StandaloneOperations &operations, const Call &call);
Reply caseChange(StandaloneOperations &operations, const Call &call);
Reply caseUse(StandaloneOperations &operations, const Call &call);
Reply caseReset(StandaloneOperations &operations, const Call &call);
Reply caseRemove(StandaloneOperations &operations, const Call &call);
/// The command line reads the journal itself, as it may be very long. The host only has to store
/// the rows that it still holds.
Reply flushJournal(Operations &operations, const Call &call);

// These are in guard_handlers.cpp.
Reply ruleList(StandaloneOperations &operations, const Call &call);
Reply ruleSet(StandaloneOperations &operations, const Call &call);
Reply ruleUnset(StandaloneOperations &operations, const Call &call);
Reply rulePreset(StandaloneOperations &operations, const Call &call);
Reply approvals(Operations &operations, const Call &call);
Reply approve(Operations &operations, const Call &call);
Reply refuse(Operations &operations, const Call &call);
Reply pause(Operations &operations, const Call &call);
Reply resume(Operations &operations, const Call &call);

// These are in policy_handlers.cpp.
Reply policyStatus(StandaloneOperations &operations, const Call &call);
Reply policyList(StandaloneOperations &operations, const Call &call);
Reply policyExplain(StandaloneOperations &operations, const Call &call);
Reply policyRevoke(StandaloneOperations &operations, const Call &call);
Reply policyReload(StandaloneOperations &operations, const Call &call);

} // namespace app::control
