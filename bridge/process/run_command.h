#pragma once

#include "bridge/process/launch.h"

#include <chrono>

namespace bridge {

/// Runs a short command under the keeper, and hands over its stdout whatever its exit code.
/// Past `timeout` it is killed with all that it started. No call comes if `context` dies.
void runCommand(const QString &keeperPath, const Launch &launch, std::chrono::milliseconds timeout,
                QObject *context, std::function<void(const Result<QByteArray> &)> done);

} // namespace bridge
