#pragma once

#include "app/host/case_operations.h"
#include "app/host/client_operations.h"
#include "app/host/guard_operations.h"
#include "app/host/handover_operations.h"
#include "app/host/health_operations.h"
#include "app/host/host_operations.h"
#include "app/host/journal_operations.h"
#include "app/host/policy_operations.h"
#include "app/host/result_operations.h"
#include "app/host/rule_operations.h"
#include "app/host/session_operations.h"
#include "app/host/settings_operations.h"
#include "app/host/tool_operations.h"
#include "app/host/variable_operations.h"

/// Each thing that a user can do to the bridge is written once, here, with its validation. The
/// window and the command line both call these, and know nothing of `Host`. An operation knows no
/// widget, terminal or JSON. One that takes time returns a future; see bridge/base/task.h.
namespace app {

/// The operations that also work in a process that isn't the host.
struct StandaloneOperations
{
    /// `program` is the path of the `rea-bridge` that the set-up tells clients to run.
    StandaloneOperations(const Backend &backend, const QString &program)
        : paths(backend.paths())
        , setup(paths, backend.store().environment(), program)
        , settings(backend)
        , variables(backend)
        , cases(backend)
        , rules(backend)
        , journal(backend)
        , results(backend)
        , handover(backend)
        , policy(backend)
        , clients(backend)
        , tools(backend, setup)
        , health(backend, setup)
    {
    }

    Paths paths;
    Setup setup;
    SettingsOperations settings;
    VariableOperations variables;
    CaseOperations cases;
    RuleOperations rules;
    JournalOperations journal;
    ResultOperations results;
    HandoverOperations handover;
    PolicyOperations policy;
    ClientOperations clients;
    ToolOperations tools;
    HealthOperations health;
};

/// All the operations, on the host that runs in this process.
struct Operations : StandaloneOperations
{
    explicit Operations(Host &running, const QString &program = bridgeProgram())
        : StandaloneOperations(Backend(running), program)
        , host(running)
        , sessions(running)
        , guard(running)
    {
    }

    HostOperations host;
    SessionOperations sessions;
    GuardOperations guard;
};

} // namespace app
