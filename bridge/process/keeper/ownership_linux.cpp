#include "ownership.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include <dirent.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace bridge::keeper {
namespace {

/// Calls `visit` with each entry of a folder in /proc whose name is a number.
template <typename Visitor>
void forEachNumberIn(const char *folder, Visitor visit)
{
    DIR *listing = ::opendir(folder);
    if (!listing)
        return;
    while (const dirent *entry = ::readdir(listing)) {
        const auto number = static_cast<int>(std::strtol(entry->d_name, nullptr, 10));
        if (number > 0)
            visit(number, ::dirfd(listing));
    }
    ::closedir(listing);
}

/// Asks the kernel whether the process is our child, without reaping it.
bool isOurChild(pid_t pid)
{
    siginfo_t info{};
    return ::waitid(P_PID, pid, &info, WEXITED | WNOHANG | WNOWAIT | __WALL) == 0;
}

} // namespace

bool adoptOrphans()
{
    // The keeper takes another name, or `pkill -9 rea-bridge` would kill it before it cleans up.
    ::prctl(PR_SET_NAME, "rea-keeper");
    return ::prctl(PR_SET_CHILD_SUBREAPER, 1) == 0;
}

void dieWithParent()
{
    // This signal is sent when the parent's thread exits. The keeper has only one thread.
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void waitForEvents(std::span<pollfd> watched, int timeoutMs)
{
    ::poll(watched.data(), watched.size(), timeoutMs);
}

void killDescendants()
{
    // A child's id can't be reused until its parent reaps it, so only children are signalled.
    // The children of those killed in one round become ours, and are killed in the next.
    while (true) {
        pid_t reaped = 0;
        do
            reaped = ::waitpid(-1, nullptr, WNOHANG | __WALL);
        while (reaped > 0);
        if (reaped < 0 && errno == ECHILD)
            return;

        pid_t killed = 0;
        forEachNumberIn("/proc", [&](pid_t pid, int) {
            if (isOurChild(pid) && ::kill(pid, SIGKILL) == 0)
                killed = pid;
        });
        if (killed == 0)
            return; // The children that are left run as another user, so we can't kill them.
        ::waitpid(killed, nullptr, __WALL);
    }
}

void closeDescriptorsExcept(int kept)
{
    forEachNumberIn("/proc/self/fd", [kept](int descriptor, int listing) {
        if (descriptor > STDERR_FILENO && descriptor != kept && descriptor != listing)
            ::close(descriptor);
    });
}

int openReadingEnd(int descriptor)
{
    std::array<char, 32> path{};
    if (std::snprintf(path.data(), path.size(), "/proc/self/fd/%d", descriptor) < 0)
        return -1;
    return ::open(path.data(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
}

} // namespace bridge::keeper
