#include "bridge/process/process_tree.h"

#include "bridge/process/security_windows.h"

#include <QFileInfo>
#include <QHash>
#include <QSet>

#include <array>
#include <span>

#include <psapi.h>
#include <shellapi.h>
#include <winternl.h>

using bridge::windows::Handle;
using bridge::windows::ticksOf;

namespace bridge {
namespace {

struct Member
{
    ProcessSample sample;
    qint64 parent = 0;
    qint64 born = 0;
};

std::chrono::milliseconds durationOf(qint64 ticks)
{
    return std::chrono::milliseconds(ticks / 10'000);
}

/// Opens a process to look at it. It is null if the process has exited.
Handle openLiving(qint64 pid)
{
    Handle process(::OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | SYNCHRONIZE, FALSE,
                                 static_cast<DWORD>(pid)));
    return ::WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT ? std::move(process) : nullptr;
}

Member describe(HANDLE process)
{
    FILETIME born{};
    FILETIME exited{};
    FILETIME kernel{};
    FILETIME user{};
    ::GetProcessTimes(process, &born, &exited, &kernel, &user);
    PROCESS_MEMORY_COUNTERS memory{};
    ::GetProcessMemoryInfo(process, &memory, sizeof memory);
    PROCESS_BASIC_INFORMATION basics{};
    ::NtQueryInformationProcess(process, ProcessBasicInformation, &basics, sizeof basics, nullptr);
    std::array<wchar_t, 4096> path{};
    auto length = static_cast<DWORD>(path.size());
    ::QueryFullProcessImageNameW(process, 0, path.data(), &length);
    return {{.pid = ::GetProcessId(process),
             .name = QFileInfo(QString::fromWCharArray(path.data())).fileName(),
             .residentBytes = static_cast<qint64>(memory.WorkingSetSize),
             .cpuTime = durationOf(ticksOf(kernel) + ticksOf(user))},
            static_cast<qint64>(basics.InheritedFromUniqueProcessId),
            ticksOf(born)};
}

/// Lists the living processes in a job, the oldest first.
QList<Member> membersOf(HANDLE job)
{
    constexpr size_t most = 1000;
    struct
    {
        JOBOBJECT_BASIC_PROCESS_ID_LIST list;
        std::array<ULONG_PTR, most> room;
    } found{};
    // If there are more, the call fails but still fills the list.
    ::QueryInformationJobObject(job, JobObjectBasicProcessIdList, &found, sizeof found, nullptr);
    QList<Member> members;
    for (const ULONG_PTR pid :
         std::span(&found.list.ProcessIdList[0], found.list.NumberOfProcessIdsInList)) {
        if (const Handle process = openLiving(static_cast<qint64>(pid)))
            members.append(describe(process.get()));
    }
    std::stable_sort(members.begin(), members.end(),
                     [](const Member &a, const Member &b) { return a.born < b.born; });
    return members;
}

/// Returns the CPU time of all that has ever run in a job.
std::chrono::milliseconds cpuTimeOf(HANDLE job)
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION totals{};
    ::QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &totals, sizeof totals,
                                nullptr);
    return durationOf(totals.TotalKernelTime.QuadPart + totals.TotalUserTime.QuadPart);
}

using Children = QHash<qint64, QList<ProcessSample>>;

void walk(ProcessSample process, int depth, const Children &children, QList<ProcessSample> &tree)
{
    process.depth = depth;
    tree.append(process);
    for (const ProcessSample &child : children.value(process.pid))
        walk(child, depth + 1, children, tree);
}

} // namespace

QList<ProcessSample> sampleProcessTree(qint64 root)
{
    const Handle keeper = openLiving(root);
    if (!keeper)
        return {};
    ProcessSample top = describe(keeper.get()).sample;
    const Handle job(
        ::OpenJobObjectW(JOB_OBJECT_QUERY, FALSE, windows::jobNameOf(keeper.get()).c_str()));
    if (!job)
        return {top};

    // A process keeps the id of a parent that has exited, and a younger process may have that id by
    // now. Such an orphan is listed under the keeper.
    Children children;
    QSet<qint64> older;
    std::chrono::milliseconds ofTheLiving{};
    for (const Member &member : membersOf(job.get())) {
        children[older.contains(member.parent) ? member.parent : root].append(member.sample);
        older.insert(member.sample.pid);
        ofTheLiving += member.sample.cpuTime;
    }
    top.reapedCpuTime = std::max(cpuTimeOf(job.get()), ofTheLiving) - ofTheLiving;
    QList<ProcessSample> tree;
    walk(top, 0, children, tree);
    return tree;
}

QStringList argumentsOfProcess(qint64 pid)
{
    constexpr auto commandLineInformation = static_cast<PROCESSINFOCLASS>(60);
    struct Answer
    {
        UNICODE_STRING line;
        std::array<wchar_t, 32768> room;
    };
    const auto answer = std::make_unique<Answer>();
    const Handle process = openLiving(pid);
    if (!process
        || !NT_SUCCESS(::NtQueryInformationProcess(process.get(), commandLineInformation,
                                                   answer.get(), sizeof(Answer), nullptr))
        || answer->line.Length == 0)
        return {};
    int count = 0;
    wchar_t **words = ::CommandLineToArgvW(
        std::wstring(answer->line.Buffer, answer->line.Length / sizeof(wchar_t)).c_str(), &count);
    const windows::LocalMemory owned(words);
    QStringList arguments;
    for (const wchar_t *word : std::span(words, count))
        arguments.append(QString::fromWCharArray(word));
    return arguments;
}

} // namespace bridge
