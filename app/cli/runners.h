#pragma once

#include "app/cli/invocation.h"
#include "app/clients/client_setup.h"
#include "app/install/missing_tools.h"

/// What each command does in the `rea-bridge` that the user started. The table of commands refers
/// to these, and has the sentence that says what each is for.
namespace app::cli {

// These are in serve.cpp, connect.cpp and setup.cpp.
ExitCode serve(const Invocation &invocation);
ExitCode connect(const Invocation &invocation);
ExitCode setup(const Invocation &invocation);

// These are in call.cpp and journal_command.cpp.
ExitCode call(const Invocation &invocation);
ExitCode journal(const Invocation &invocation);

// These are in case_commands.cpp.
ExitCode caseList(const Invocation &invocation);
ExitCode caseShow(const Invocation &invocation);
ExitCode caseAdd(const Invocation &invocation);
ExitCode caseChange(const Invocation &invocation);
ExitCode caseUse(const Invocation &invocation);
ExitCode caseReset(const Invocation &invocation);
ExitCode caseRemove(const Invocation &invocation);

// These are in guard_commands.cpp.
ExitCode rules(const Invocation &invocation);
ExitCode approvals(const Invocation &invocation);
ExitCode approve(const Invocation &invocation);
ExitCode refuse(const Invocation &invocation);
ExitCode pauseOrResume(const Invocation &invocation);

// These are in clients.cpp.
ExitCode clientsList(const Invocation &invocation);
ExitCode clientsAdd(const Invocation &invocation);
ExitCode clientsImportVariables(const Invocation &invocation);
ExitCode changeClients(const Invocation &invocation, ClientSetup::Action action);

// These are in install.cpp.
ExitCode installAll(const Invocation &invocation);
ExitCode installRea(const Invocation &invocation);
ExitCode installSkill(const Invocation &invocation);
ExitCode installArchive(const Invocation &invocation, MissingTools::Tool tool);

// These are in host_commands.cpp.
ExitCode status(const Invocation &invocation);
ExitCode doctor(const Invocation &invocation);
ExitCode logs(const Invocation &invocation);
ExitCode token(const Invocation &invocation);
ExitCode headers(const Invocation &invocation);
ExitCode stop(const Invocation &invocation);

// These are in session_commands.cpp.
ExitCode sessions(const Invocation &invocation);
ExitCode cancel(const Invocation &invocation);
ExitCode keep(const Invocation &invocation);
ExitCode restart(const Invocation &invocation);
ExitCode kill(const Invocation &invocation);
ExitCode inspect(const Invocation &invocation);
ExitCode evidence(const Invocation &invocation);

// These are in settings_commands.cpp.
ExitCode configList(const Invocation &invocation);
ExitCode configGet(const Invocation &invocation);
ExitCode configChange(const Invocation &invocation);
ExitCode envList(const Invocation &invocation);
ExitCode envChange(const Invocation &invocation);

// These are in policy_commands.cpp.
ExitCode policyStatus(const Invocation &invocation);
ExitCode policyList(const Invocation &invocation);
ExitCode policyExplain(const Invocation &invocation);
ExitCode policyRevoke(const Invocation &invocation);
ExitCode policyReload(const Invocation &invocation);

} // namespace app::cli
