#pragma once

#include "app/cli/command.h"

#include <variant>

namespace app::cli {

/// Each of these gives an exit code if it has dealt with the arguments itself, by printing the
/// help, the version or an error.
std::variant<Invocation, ExitCode> parseCommandLine(int argc, const char *const *argv);
std::variant<Invocation, ExitCode> parseTrayCommandLine(int argc, const char *const *argv);

} // namespace app::cli
