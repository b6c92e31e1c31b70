#pragma once

#include "app/cli/invocation.h"
#include "bridge/local_client/control_client.h"

namespace app {

struct Paths;

/// Sends a command to the running host, or does what can be done without one, and prints the
/// answer.
ExitCode runRemote(const Invocation &invocation, const Paths &paths);

/// For a command that may rightly take for ever: fails if the host is frozen.
bridge::ControlResult pingHost(const Paths &paths);

/// Null if no host runs, or it fails.
QJsonValue askHostIfAny(const Paths &paths, const QString &command);
/// Starts a host if none runs, and waits for it. False, after a complaint, if it doesn't come.
bool startHost(const Paths &paths);

} // namespace app
