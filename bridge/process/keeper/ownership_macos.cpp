// macOS has no subreaper: an orphan goes to launchd. So the keeper looks through the processes
// whenever a descendant forks, and remembers its own by id and start time.

#include "lineage.h"
#include "ownership.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <optional>

#include <libproc.h>
#include <sys/event.h>
#include <sys/wait.h>
#include <unistd.h>

namespace bridge::keeper {
namespace {

/// How often the processes are listed even without a fork event. A fork is missed if its parent
/// wasn't being watched yet.
constexpr int rescanIntervalMs = 1000;

std::optional<Lineage> lineage;
/// The kqueue that reports forks. No child inherits it.
int forkEvents = -1;

/// Returns nothing for a process that has ended, or that is another user's.
std::optional<ListedProcess> describe(pid_t pid)
{
    const pid_t session = ::getsid(pid);
    proc_bsdinfo info{};
    if (session < 0 || ::proc_pidinfo(pid, PROC_PIDTBSDINFO, 0, &info, sizeof info) != sizeof info)
        return std::nullopt;
    return ListedProcess{.pid = pid,
                         .started = info.pbi_start_tvsec * 1'000'000 + info.pbi_start_tvusec,
                         .parent = static_cast<int>(info.pbi_ppid),
                         .session = session};
}

std::vector<ListedProcess> listProcesses()
{
    // Without a buffer, this call returns a little more than the number of processes.
    std::vector<pid_t> pids(2 * std::max(::proc_listallpids(nullptr, 0), 0));
    pids.resize(std::max(
        ::proc_listallpids(pids.data(), static_cast<int>(pids.size() * sizeof(pid_t))), 0));
    std::vector<ListedProcess> table;
    for (const pid_t pid : pids) {
        if (const std::optional<ListedProcess> process = pid > 0 ? describe(pid) : std::nullopt)
            table.push_back(*process);
    }
    return table;
}

void watchForks(pid_t pid)
{
    struct kevent change = {};
    EV_SET(&change, pid, EVFILT_PROC, EV_ADD | EV_CLEAR, NOTE_FORK, 0, nullptr);
    ::kevent(forkEvents, &change, 1, nullptr, 0, nullptr);
}

/// Updates the list of descendants, and returns whether any was new.
bool findDescendants()
{
    std::vector<ListedProcess> table = listProcesses();
    if (table.empty()) // The listing failed, so the known descendants are kept.
        return false;
    const std::vector<ListedProcess> found = lineage->update(std::move(table));
    for (const ListedProcess &process : found)
        watchForks(process.pid);
    return !found.empty();
}

void signalDescendants(int number)
{
    for (const ListedProcess &member : lineage->members()) {
        const std::optional<ListedProcess> now = describe(member.pid);
        if (member.pid != ::getpid() && now && now->isSameAs(member))
            ::kill(member.pid, number);
    }
}

} // namespace

bool adoptOrphans()
{
    const std::optional<ListedProcess> self = describe(::getpid());
    if (!self || self->session != self->pid) {
        errno = EPERM;
        return false;
    }
    forkEvents = ::kqueue();
    if (forkEvents < 0)
        return false;
    lineage.emplace(*self);
    watchForks(self->pid);
    return true;
}

void dieWithParent()
{
    // macOS can't signal a process when its parent dies. Instead, when a keeper dies the host
    // closes REA's stdin, which makes REA exit.
}

void waitForEvents(std::span<pollfd> watched, int timeoutMs)
{
    std::vector<pollfd> all(watched.begin(), watched.end());
    all.push_back({forkEvents, POLLIN, 0});
    ::poll(all.data(), static_cast<nfds_t>(all.size()),
           timeoutMs < 0 ? rescanIntervalMs : std::min(timeoutMs, rescanIntervalMs));
    std::copy_n(all.begin(), watched.size(), watched.begin());

    std::array<struct kevent, 64> events{};
    const timespec atOnce{};
    ::kevent(forkEvents, nullptr, 0, events.data(), static_cast<int>(events.size()), &atOnce);
    // A new descendant may have forked before it was watched.
    if (findDescendants())
        findDescendants();
}

void killDescendants()
{
    if (!lineage)
        return;
    // All are suspended first, so that none can fork or exit between the last listing and the kill.
    do
        signalDescendants(SIGSTOP);
    while (findDescendants());
    signalDescendants(SIGKILL);
    while (::waitpid(-1, nullptr, WNOHANG) > 0) {
    }
}

void closeDescriptorsExcept(int kept)
{
    const int bytes = std::max(::proc_pidinfo(::getpid(), PROC_PIDLISTFDS, 0, nullptr, 0), 0);
    std::vector<proc_fdinfo> open(bytes / sizeof(proc_fdinfo));
    open.resize(::proc_pidinfo(::getpid(), PROC_PIDLISTFDS, 0, open.data(), bytes)
                / sizeof(proc_fdinfo));
    for (const proc_fdinfo &descriptor : open) {
        if (descriptor.proc_fd > STDERR_FILENO && descriptor.proc_fd != kept)
            ::close(descriptor.proc_fd);
    }
}

int openReadingEnd(int /*descriptor*/)
{
    // On macOS /dev/fd can't open the other end of a pipe. So after the host has been killed, REA's
    // writes fail with EPIPE.
    return -1;
}

} // namespace bridge::keeper
