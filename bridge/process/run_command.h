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
/// Past `timeout` it is killed with all that it started. No call comes if `context` dies.
void runCommand(const QString &keeperPath, const Launch &launch, std::chrono::milliseconds timeout,
                QObject *context, std::function<void(const Result<CommandOutput> &)> done);

} // namespace bridge
