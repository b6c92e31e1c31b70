// rea-bridge-keeper CONTROL_FD GRACE_SECONDS PROGRAM [ARGUMENT]...
//
// Runs one program on the pipes that it inherits, stops it when told to or when the host dies,
// and then kills and deletes whatever it left behind. One runs for each session, so it links
// neither Qt nor more of the C++ library than is inlined.

#include "control_protocol.h"
#include "escaped_bytes.h"
#include "ownership.h"
#include "sandbox.h"
#include "temporary_folder_posix.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace bridge::keeper {
namespace {

constexpr long termToKillMs = 2000;

/// Signal handlers write the signal's number here.
std::array<int, 2> signalPipe{-1, -1};

long nowMs()
{
    timespec now{};
    ::clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
}

bool makePipe(std::array<int, 2> &ends, int flags)
{
    if (::pipe(ends.data()) != 0)
        return false;
    for (const int end : ends) {
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
        ::fcntl(end, F_SETFL, flags);
    }
    return true;
}

void handleSignal(int number, void (*handler)(int))
{
    struct sigaction action = {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    ::sigaction(number, &action, nullptr);
}

void noteSignal(int number)
{
    const int saved = errno;
    const auto byte = static_cast<char>(number);
    [[maybe_unused]] const auto written = ::write(signalPipe[1], &byte, 1);
    errno = saved;
}

bool catchSignals()
{
    if (!makePipe(signalPipe, O_NONBLOCK))
        return false;
    for (const int number : {SIGCHLD, SIGTERM, SIGINT, SIGHUP})
        handleSignal(number, noteSignal);
    handleSignal(SIGPIPE, SIG_IGN);
    sigset_t none;
    sigemptyset(&none);
    return ::sigprocmask(SIG_SETMASK, &none, nullptr) == 0;
}

/// Starts the program, and returns its id, or -1 with errno set.
pid_t spawn(char **command)
{
    std::array<int, 2> failure{};
    if (!makePipe(failure, 0))
        return -1;
    const pid_t pid = ::fork();
    int error = errno;
    if (pid == 0) {
        dieWithParent();
        ::setpgid(0, 0);
        for (int number = 1; number < NSIG; ++number)
            handleSignal(number, SIG_DFL);
        ::execv(command[0], command);
        error = errno;
        [[maybe_unused]] const auto written = ::write(failure[1], &error, sizeof error);
        ::_exit(127);
    }
    ::close(failure[1]);
    const bool failed = pid < 0 || ::read(failure[0], &error, sizeof error) > 0;
    ::close(failure[0]);
    errno = error;
    return failed ? -1 : pid;
}

void report(int control, char letter, int number)
{
    ::dprintf(control, "%c%d\n", letter, number);
}

class Keeper
{
public:
    /// If `sandbox` holds the program, `child` is bubblewrap.
    Keeper(int control, long graceMs, pid_t child, const Sandbox &sandbox)
        : m_control(control)
        , m_graceMs(graceMs)
        , m_child(child)
        , m_sandbox(sandbox)
        , m_outputs{openReadingEnd(STDOUT_FILENO), openReadingEnd(STDERR_FILENO)}
    {
        for (const int pipe : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
            ::close(pipe);
    }

    void waitForChild()
    {
        while (!reapChildren()) {
            // Once the host has died, the keeper reads the child's output. Otherwise SIGPIPE would
            // kill the child during its cleanup.
            std::array<pollfd, 4> watched{{{signalPipe[0], POLLIN, 0},
                                           {m_hostAlive ? m_control : -1, POLLIN, 0},
                                           {m_hostAlive ? -1 : m_outputs[0], POLLIN, 0},
                                           {m_hostAlive ? -1 : m_outputs[1], POLLIN, 0}}};
            waitForEvents(watched, msToNextStep());
            if (watched[0].revents)
                readSignal();
            if (watched[1].revents)
                readOrder();
            if (watched[2].revents)
                discard(m_outputs[0]);
            if (watched[3].revents)
                discard(m_outputs[1]);
            if (msToNextStep() == 0)
                escalate();
        }
    }

private:
    enum class Stage { Running, Grace, Terminated, Killed };

    /// Reaps the children that have exited, and returns whether the program was one of them. Until
    /// the program is reaped its id can't be reused, so it is safe to signal.
    bool reapChildren() const
    {
        int status = 0;
        for (pid_t pid = 0; (pid = ::waitpid(-1, &status, WNOHANG)) > 0;) {
            if (pid != m_child)
                continue;
            // Bubblewrap reports a program's death by a signal as a shell does.
            constexpr int signalBase = 128;
            if (WIFSIGNALED(status))
                report(m_control, signalReport, WTERMSIG(status));
            else if (m_sandbox.holdsProgram() && WEXITSTATUS(status) > signalBase
                     && WEXITSTATUS(status) < signalBase + NSIG)
                report(m_control, signalReport, WEXITSTATUS(status) - signalBase);
            else
                report(m_control, exitReport, WEXITSTATUS(status));
            return true;
        }
        return false;
    }

    int msToNextStep() const
    {
        if (m_stage == Stage::Running || m_stage == Stage::Killed)
            return -1;
        return static_cast<int>(std::max(0L, m_deadlineMs - nowMs()));
    }

    void readSignal()
    {
        char number = 0;
        if (::read(signalPipe[0], &number, 1) == 1 && number != SIGCHLD)
            beginGrace();
    }

    void readOrder()
    {
        char letter = 0;
        m_hostAlive = ::read(m_control, &letter, 1) == 1;
        if (letter == killOrder)
            killChild();
        else if (letter != hangUpOrder)
            beginGrace();
        else if (m_stage == Stage::Running)
            signalProgram(SIGHUP);
    }

    static void discard(int &pipe)
    {
        std::array<char, 4096> ignored{};
        if (::read(pipe, ignored.data(), ignored.size()) == 0)
            pipe = -1;
    }

    void beginGrace()
    {
        if (m_stage == Stage::Running) {
            m_stage = Stage::Grace;
            m_deadlineMs = nowMs() + m_graceMs;
        }
    }

    void escalate()
    {
        if (m_stage != Stage::Grace) {
            killChild();
            return;
        }
        signalProgram(SIGTERM);
        m_stage = Stage::Terminated;
        m_deadlineMs = nowMs() + termToKillMs;
    }

    void signalProgram(int number) const
    {
        if (m_sandbox.holdsProgram())
            m_sandbox.signalProgram(number);
        else
            ::kill(m_child, number);
    }

    void killChild()
    {
        ::kill(m_child, SIGKILL);
        m_stage = Stage::Killed;
    }

    int m_control;
    long m_graceMs;
    pid_t m_child;
    const Sandbox &m_sandbox;
    std::array<int, 2> m_outputs;
    bool m_hostAlive = true;
    Stage m_stage = Stage::Running;
    long m_deadlineMs = 0;
};

bool enterWorkingFolder()
{
    const char *named = std::getenv(workingFolderVariable);
    char *folder = named && *named != 0 ? ::strdup(named) : nullptr;
    ::unsetenv(workingFolderVariable);
    const bool isEntered = !folder || (restoreBytes(folder) > 0 && ::chdir(folder) == 0);
    std::free(folder);
    return isEntered;
}

/// Starts the program, in a sandbox if the host has asked for one, and waits until it has exited.
void run(int control, long graceMs, char **command, const TemporaryFolder &temporary)
{
    Sandbox sandbox;
    const char *wrapperWords = std::getenv(sandboxVariable);
    if (wrapperWords) {
        command =
            sandbox.prepare(command, std::strtol(wrapperWords, nullptr, 10), temporary.path());
        if (!command)
            return report(control, sandboxReport, errno);
        ::unsetenv(sandboxVariable);
        ::dprintf(control, "%c%s\n", folderReport, temporary.path());
    }
    const pid_t child = adoptOrphans() && catchSignals() ? spawn(command) : -1;
    if (child < 0)
        return report(control, wrapperWords ? sandboxReport : errnoReport, errno);
    const pid_t program = wrapperWords ? sandbox.awaitProgram(control) : child;
    if (program <= 0)
        return program == 0 ? report(control, sandboxReport, 0)
                            : report(control, errnoReport, errno);
    report(control, pidReport, program);
    Keeper(control, graceMs, child, sandbox).waitForChild();
}

} // namespace
} // namespace bridge::keeper

int main(int argc, char **argv)
{
    using namespace bridge::keeper;

    if (argc > 4 && std::strcmp(argv[1], Sandbox::entryOption) == 0)
        ::_exit(Sandbox::enter(argv + 2));
    const int control = argc < 4 ? 0 : static_cast<int>(std::strtol(argv[1], nullptr, 10));
    if (control <= STDERR_FILENO || ::fcntl(control, F_SETFD, FD_CLOEXEC) != 0) {
        ::dprintf(STDERR_FILENO, "This helper is started by REA Bridge, not by hand.\n");
        return 2;
    }
    ::setsid(); // Ctrl+C on the host's terminal is for the host alone.
    closeDescriptorsExcept(control);

    if (!enterWorkingFolder()) {
        report(control, workingFolderReport, errno);
        ::_exit(0);
    }

    TemporaryFolder temporary;
    temporary.create();
    run(control, std::strtol(argv[2], nullptr, 10) * 1000, argv + 3, temporary);
    killDescendants();
    temporary.remove();
    // The keeper skips exit handlers, because LeakSanitizer's handler can hang here. That handler
    // suspends the process and waits until it is suspended. The host sends SIGCONT with each order,
    // which can cancel the suspension, and then the wait never ends.
    ::_exit(0);
}
