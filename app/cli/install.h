#pragma once

#include "app/cli/invocation.h"

namespace app {

class Installer;
struct Paths;

/// Installs REA or Ghidra. It needs no host, and tells one that runs.
ExitCode runInstall(const Invocation &invocation, const Paths &paths);

/// Runs it to its end, with a progress bar on a terminal. Ctrl+C cancels it.
ExitCode runInstaller(Installer &installer, const Paths &paths, bool json);

} // namespace app
