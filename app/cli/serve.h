#pragma once

#include "app/cli/invocation.h"

namespace app {

struct Paths;

/// Runs the headless host until it is told to stop.
ExitCode serve(const Invocation &invocation, const Paths &paths);

} // namespace app
