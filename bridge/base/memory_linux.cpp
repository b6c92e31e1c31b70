#include "bridge/base/memory.h"

#include <QByteArray>

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

namespace bridge::os {

void preferLargePages(void *block, qsizetype size)
{
    const size_t intoPage = reinterpret_cast<quintptr>(block) % ::sysconf(_SC_PAGESIZE);
    ::madvise(static_cast<char *>(block) - intoPage, size + intoPage, MADV_HUGEPAGE);
}

void returnLargeBlocks()
{
#ifdef __GLIBC__
    // Unless these thresholds are set, glibc raises both to the largest block that it has freed,
    // and from then on keeps blocks of that size.
    ::mallopt(M_MMAP_THRESHOLD, 1 << 20);
    ::mallopt(M_TRIM_THRESHOLD, 2 << 20);
#endif
}

void returnFreeMemory()
{
#ifdef __GLIBC__
    ::malloc_trim(0);
    // malloc_trim shrinks the top of the main thread's heap only. Freeing a block of at least
    // 64 KiB is the one thing that makes glibc shrink the top of this thread's heap.
    QByteArray(128 << 10, Qt::Uninitialized).clear();
#endif
}

} // namespace bridge::os
