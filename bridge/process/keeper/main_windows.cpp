// rea-bridge-keeper CONTROL_HANDLE GRACE_SECONDS PROGRAM [ARGUMENT]...
//
// Runs one program in a job of its own, on the pipes that it inherits. It stops the program when
// told to or when the host dies, and then kills and deletes whatever the program left behind. If
// the keeper itself is killed, Windows closes the job and so ends all that is in it.

#include "control_protocol.h"
#include "objects_windows.h"
#include "temporary_folder_windows.h"

#include <array>
#include <cstdio>
#include <cwchar>
#include <optional>
#include <string_view>

namespace bridge::keeper {
namespace {

using windows::Handle;

/// The keeper's end of the pipe to the host. A read is always under way on it.
class Control
{
public:
    explicit Control(HANDLE pipe)
        : m_pipe(pipe)
    {
        m_reading.hEvent = m_hasOrder.get();
        readNext();
    }

    /// The event that is set when an order has come, or when the host has died.
    HANDLE hasOrder() const { return m_hasOrder.get(); }

    /// Returns the order that has come. A host that has died counts as one last order to stop.
    char takeOrder()
    {
        DWORD size = 0;
        if (!m_isReading || !::GetOverlappedResult(m_pipe, &m_reading, &size, TRUE)) {
            ::ResetEvent(hasOrder());
            m_isClosed = true;
            return stopOrder;
        }
        const char order = m_letter;
        readNext();
        return order;
    }

    /// Waits a while for the host to close its end, which it does once it has the last report. If
    /// we closed ours first, an order would fail, and Qt would then drop a report that it hadn't
    /// read.
    void waitForClose()
    {
        constexpr DWORD timeoutMs = 5000;
        while (!m_isClosed && ::WaitForSingleObject(hasOrder(), timeoutMs) == WAIT_OBJECT_0)
            takeOrder();
    }

    void report(char letter, DWORD number) const
    {
        const std::string line = letter + std::to_string(static_cast<int>(number)) + '\n';
        const Handle isWritten(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
        OVERLAPPED writing{};
        writing.hEvent = isWritten.get();
        DWORD size = 0;
        if (!::WriteFile(m_pipe, line.data(), static_cast<DWORD>(line.size()), nullptr, &writing)
            && ::GetLastError() == ERROR_IO_PENDING)
            ::GetOverlappedResult(m_pipe, &writing, &size, TRUE);
    }

private:
    void readNext()
    {
        m_isReading = ::ReadFile(m_pipe, &m_letter, 1, nullptr, &m_reading)
                      || ::GetLastError() == ERROR_IO_PENDING;
        if (!m_isReading)
            ::SetEvent(hasOrder());
    }

    HANDLE m_pipe;
    Handle m_hasOrder{::CreateEventW(nullptr, TRUE, FALSE, nullptr)};
    OVERLAPPED m_reading{};
    char m_letter = 0;
    bool m_isReading = false;
    bool m_isClosed = false;
};

/// Makes the job, under the name by which the host finds it to measure it. Nothing can leave it.
Handle makeJob()
{
    Handle job(::CreateJobObjectW(nullptr, windows::jobNameOf(::GetCurrentProcess()).c_str()));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    // A job that had the name already is someone else's, and may hold other processes.
    if (!job || ::GetLastError() == ERROR_ALREADY_EXISTS
        || !::SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                      sizeof limits))
        return nullptr;
    return job;
}

/// Returns the part of our own command line that is the program's. The host has quoted it already.
std::wstring programsCommandLine()
{
    constexpr int ownWords = 3;
    const wchar_t *rest = ::GetCommandLineW();
    bool isQuoted = false;
    for (int passed = 0; passed < ownWords && *rest != 0; ++rest) {
        isQuoted ^= *rest == L'"';
        passed += !isQuoted && *rest == L' ' && rest[1] != L' ' ? 1 : 0;
    }
    return rest;
}

/// Starts the program inside the job, so that it never runs outside. Returns null if it can't.
Handle spawn(std::wstring_view program, HANDLE job)
{
    // Windows would hand a batch file to cmd.exe, which reads arguments as commands.
    constexpr std::wstring_view suffix = L".exe";
    if (program.size() < suffix.size()
        || ::_wcsicmp(&program[program.size() - suffix.size()], suffix.data()) != 0) {
        ::SetLastError(ERROR_BAD_FORMAT);
        return nullptr;
    }
    const std::vector<HANDLE> pipes{::GetStdHandle(STD_INPUT_HANDLE),
                                    ::GetStdHandle(STD_OUTPUT_HANDLE),
                                    ::GetStdHandle(STD_ERROR_HANDLE)};
    windows::Startup startup;
    PROCESS_INFORMATION started{};
    if (!startup.inheritOnly(pipes) || !startup.setAttribute(PROC_THREAD_ATTRIBUTE_JOB_LIST, {job})
        || !::CreateProcessW(program.data(), programsCommandLine().data(), nullptr, nullptr, TRUE,
                             EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr, startup.info(),
                             &started))
        return nullptr;
    ::CloseHandle(started.hThread);
    for (HANDLE pipe : pipes)
        ::CloseHandle(pipe);
    return Handle(started.hProcess);
}

/// Follows the host's orders until the program exits, and returns false if it has to be killed.
bool waitForExit(HANDLE program, Control &control, ULONGLONG graceMs)
{
    const std::array<HANDLE, 2> watched{program, control.hasOrder()};
    std::optional<ULONGLONG> deadline;
    while (true) {
        const ULONGLONG now = ::GetTickCount64();
        const DWORD timeout =
            deadline ? static_cast<DWORD>(*deadline - std::min(now, *deadline)) : INFINITE;
        const DWORD woken = ::WaitForMultipleObjects(2, watched.data(), FALSE, timeout);
        if (woken != WAIT_OBJECT_0 + 1)
            return woken == WAIT_OBJECT_0;
        const char order = control.takeOrder();
        if (order == killOrder)
            return false;
        if (order == stopOrder && !deadline)
            deadline = ::GetTickCount64() + graceMs;
    }
}

void reportExit(HANDLE program, const Control &control)
{
    // A crash leaves its exception as the exit code. A program's own -1 has other upper bits.
    DWORD code = 0;
    ::GetExitCodeProcess(program, &code);
    control.report(code >> 28 == 0xC ? signalReport : exitReport, code);
}

void killAllIn(HANDLE job)
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION count{};
    while (::TerminateJobObject(job, 1)
           && ::QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &count,
                                          sizeof count, nullptr)
           && count.ActiveProcesses > 0)
        ::Sleep(10);
}

void run(Control &control, ULONGLONG graceMs, const wchar_t *path)
{
    if (::GetEnvironmentVariableA(sandboxVariable, nullptr, 0) > 0)
        return control.report(sandboxReport, ERROR_NOT_SUPPORTED);
    const Handle job = makeJob();
    const Handle program = job ? spawn(path, job.get()) : nullptr;
    if (!program)
        return control.report(errnoReport, ::GetLastError());
    control.report(pidReport, ::GetProcessId(program.get()));
    if (waitForExit(program.get(), control, graceMs))
        reportExit(program.get(), control);
    else
        control.report(signalReport, forcedEnd);
    killAllIn(job.get());
}

} // namespace
} // namespace bridge::keeper

int wmain(int argc, wchar_t **argv)
{
    using namespace bridge::keeper;

    HANDLE pipe =
        argc < 4 ? nullptr : bridge::windows::toHandle(std::wcstoll(argv[1], nullptr, 10));
    if (::GetFileType(pipe) != FILE_TYPE_PIPE) {
        std::fputs("This helper is started by REA Bridge, not by hand.\n", stderr);
        return 2;
    }
    // The program inherits this. If it lacks a library it then exits, and waits in no message box.
    ::SetErrorMode(SEM_FAILCRITICALERRORS);
    // Node.js aborts when it reads the title of a console that has none.
    ::SetConsoleTitleW(L"REA Bridge");

    Control control(pipe);
    const TemporaryFolder temporary;
    run(control, std::wcstoull(argv[2], nullptr, 10) * 1000, argv[3]);
    temporary.remove();
    control.waitForClose();
    ::ExitProcess(0); // A read into `control` may still be under way.
}
