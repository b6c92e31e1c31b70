#pragma once

#include "app/cli/invocation.h"

namespace app {

struct Paths;

/// Lists or changes the bridge's entries in MCP clients' settings. It needs no host.
ExitCode runClients(const Invocation &invocation, const Paths &paths);

} // namespace app
