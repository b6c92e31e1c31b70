#pragma once

#include "bridge/base/result.h"

#include <QJsonValue>

namespace bridge {

/// The version that every line on the local socket states. docs/architecture.md has the format.
constexpr int localProtocolVersion = 1;

/// Why a command failed, and whether the caller's own words were the cause.
struct ControlError
{
    Text message;
    bool isUsage = false;
    bool isTimeout = false;
};

using ControlResult = tl::expected<QJsonValue, ControlError>;

} // namespace bridge
