#include "bridge/process/os.h"

#include <QProcess>

#include <array>
#include <cerrno>
#include <clocale>
#include <csignal>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef Q_OS_DARWIN
#include <xlocale.h>
#endif

namespace bridge::os {

Result<SocketPair> makePipe()
{
    std::array<int, 2> ends{};
#ifdef Q_OS_DARWIN
    const bool made = ::pipe(ends.data()) == 0 && ::fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0
                      && ::fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
#else
    const bool made = ::pipe2(ends.data(), O_CLOEXEC) == 0;
#endif
    if (!made)
        return failure(ErrorCode::System, qt_error_string(errno));
    ::fcntl(ends[1], F_SETFL, O_NONBLOCK);
    return SocketPair{ends[1], ends[0]};
}

void handDown(QProcess &process, qintptr control, qintptr input)
{
    process.setInputChannelMode(QProcess::ForwardedInputChannel);
    process.setChildProcessModifier([control, input] {
        ::fcntl(static_cast<int>(control), F_SETFD, 0);
        ::dup2(static_cast<int>(input), STDIN_FILENO);
        widenPipe(STDOUT_FILENO);
    });
}

qint64 writeSome(qintptr descriptor, QByteArrayView bytes)
{
    [[maybe_unused]] static const auto ignored = std::signal(SIGPIPE, SIG_IGN); // As Qt does.
    const ssize_t written = ::write(static_cast<int>(descriptor), bytes.data(), bytes.size());
    return written < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : written;
}

void closeDescriptor(qintptr descriptor)
{
    ::close(static_cast<int>(descriptor));
}

void resumeChild(qint64 pid)
{
    if (pid > 0)
        ::kill(static_cast<pid_t>(pid), SIGCONT);
}

void useEnglishMessages()
{
    static auto *const english = ::newlocale(LC_MESSAGES_MASK, "C", ::duplocale(LC_GLOBAL_LOCALE));
    ::uselocale(english);
}

void preferLargePages([[maybe_unused]] void *block, [[maybe_unused]] qsizetype size)
{
#ifdef MADV_HUGEPAGE
    const size_t intoPage = reinterpret_cast<quintptr>(block) % ::sysconf(_SC_PAGESIZE);
    ::madvise(static_cast<char *>(block) - intoPage, size + intoPage, MADV_HUGEPAGE);
#endif
}

void returnLargeBlocks()
{
#ifdef __GLIBC__
    // Left to itself, glibc raises both with the largest block that it has freed, and keeps those.
    ::mallopt(M_MMAP_THRESHOLD, 1 << 20);
    ::mallopt(M_TRIM_THRESHOLD, 2 << 20);
#endif
}

void returnFreeMemory()
{
#ifdef __GLIBC__
    ::malloc_trim(0);
    // That call leaves the top of any heap but the main thread's alone. Only freeing a block of at
    // least 64 KiB makes glibc look at the top of this thread's heap.
    QByteArray(128 << 10, Qt::Uninitialized).clear();
#endif
}

void widenPipe([[maybe_unused]] int descriptor)
{
#ifdef F_SETPIPE_SZ
    // No more, as by default all of a user's pipes share a quota of 64 MiB.
    ::fcntl(descriptor, F_SETPIPE_SZ, 256 << 10);
#endif
}

} // namespace bridge::os
