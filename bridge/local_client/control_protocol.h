#pragma once

#include "bridge/base/result.h"

#include <QJsonValue>

namespace bridge {

/// The version that every line on the local socket states. docs/architecture.md has the format.
constexpr int localProtocolVersion = 1;

} // namespace bridge
