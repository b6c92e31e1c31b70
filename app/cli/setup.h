#pragma once

#include "app/cli/invocation.h"

namespace app {

struct Paths;

/// The first set-up as questions on a terminal, or with --undo its reversal.
ExitCode runSetup(const Invocation &invocation, const Paths &paths);

} // namespace app
