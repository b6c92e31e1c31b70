#pragma once

#include "app/cli/invocation.h"

namespace app {

struct Paths;

/// Sends a command to the running host, or does what can be done without one, and prints the
/// answer.
ExitCode runRemote(const Invocation &invocation, const Paths &paths);

} // namespace app
