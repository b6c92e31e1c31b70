#pragma once

#include <chrono>

namespace bridge {

/// The clock for every duration and deadline. Unlike the time of day, it never jumps.
using Clock = std::chrono::steady_clock;

} // namespace bridge
