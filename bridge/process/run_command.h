#pragma once

#include "bridge/process/launch.h"

#include <chrono>

namespace bridge {

struct CommandOutput
{
    int code = 0;
    QByteArray out;
    QByteArray errors; ///< The end of its stderr.
};

/// Runs a command under the keeper, and hands over its output whatever its exit code.
/// After `timeout` it is killed with all that it started. `done` isn't called if `context` is
/// destroyed first.
void runCommand(const QString &keeperPath, const Launch &launch, std::chrono::milliseconds timeout,
                QObject *context, std::function<void(const Result<CommandOutput> &)> done);

} // namespace bridge
