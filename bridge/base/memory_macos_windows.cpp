#include "bridge/base/memory.h"

// These hints tune glibc and the Linux kernel, so elsewhere they do nothing.
namespace bridge::os {

void preferLargePages(void * /*block*/, qsizetype /*size*/) {}

void returnLargeBlocks() {}

void returnFreeMemory() {}

} // namespace bridge::os
