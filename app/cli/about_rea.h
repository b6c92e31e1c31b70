#pragma once

#include "app/cli/invocation.h"

namespace app {

struct Paths;

/// Runs inspect, evidence, doctor, env or policy, through the host if there is one.
ExitCode runAboutRea(const Invocation &invocation, const Paths &paths);

} // namespace app
