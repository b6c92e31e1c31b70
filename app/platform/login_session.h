#pragma once

#include "bridge/process/environment.h"

namespace app {

/// Returns the environment of the user's login session, as far as it can be found. MCP clients
/// strip most of it from the servers that they start.
bridge::Environment loginSession(const bridge::Environment &own);

/// Returns the variables that a host needs on this OS and that any environment may lack, such as
/// TMPDIR on macOS. On Windows they are all that a new login would have, PATH included.
bridge::Environment systemVariables();

bool namesDisplay(const bridge::Environment &environment);

} // namespace app
