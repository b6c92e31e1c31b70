#pragma once

#include <QTimer>

#include <utility>

/// Hints to the allocator and the OS, which either may ignore.
namespace bridge::os {

/// Asks for large pages for a large block from the allocator that is about to be filled.
void preferLargePages(void *block, qsizetype size);
/// Makes the allocator give each large block back to the OS as soon as it is freed.
void returnLargeBlocks();
/// Makes the allocator give the free memory that it holds back to the OS.
void returnFreeMemory();

} // namespace bridge::os

namespace bridge {

/// Call this wherever many messages may have been freed. The allocator doesn't return their memory
/// by itself if even one small block above them is still in use.
inline void returnFreeMemorySoon()
{
    thread_local bool isScheduled = false;
    if (!std::exchange(isScheduled, true)) {
        QTimer::singleShot(std::chrono::seconds(2), [] {
            isScheduled = false;
            os::returnFreeMemory();
        });
    }
}

} // namespace bridge
