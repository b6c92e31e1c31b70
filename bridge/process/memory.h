#pragma once

#include "bridge/process/os.h"

#include <QTimer>

#include <utility>

namespace bridge {

/// For wherever many messages may have been freed. One small block that lives on above them keeps
/// the allocator from returning any of their memory by itself.
inline void returnFreeMemorySoon()
{
    thread_local bool isDue = false;
    if (!std::exchange(isDue, true)) {
        QTimer::singleShot(std::chrono::seconds(2), [] {
            isDue = false;
            os::returnFreeMemory();
        });
    }
}

} // namespace bridge
