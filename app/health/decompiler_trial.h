#pragma once

#include "app/core/task.h"
#include "app/platform/paths.h"
#include "bridge/process/launch.h"

namespace app {

/// Has REA decompile a function of the bridge's own sample, through this connector, and gives its
/// code. The session is in no case, so it leaves nothing among the user's work.
Task<QString> tryDecompiler(const Paths &paths, bridge::Launch connector, QObject *context);

} // namespace app
