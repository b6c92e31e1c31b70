#include "bridge/process/process_tree.h"

#include <array>
#include <cstring>
#include <optional>

#include <libproc.h>
#include <mach/mach_time.h>
#include <sys/resource.h>
#include <sys/sysctl.h>

namespace bridge {
namespace {

constexpr qsizetype mostProcesses = 1000;

/// The kernel counts in Mach ticks, which are nanoseconds on Intel only.
std::chrono::milliseconds fromMachTicks(uint64_t ticks)
{
    mach_timebase_info_data_t base{1, 1};
    ::mach_timebase_info(&base);
    return std::chrono::milliseconds(ticks / 1000 * base.numer / base.denom / 1000);
}

std::optional<ProcessSample> sampleOf(pid_t pid)
{
    // proc_pidinfo fails as soon as a process has exited, whereas proc_pid_rusage works until the
    // process is reaped.
    proc_bsdinfo info{};
    rusage_info_v2 usage{};
    if (::proc_pidinfo(pid, PROC_PIDTBSDINFO, 0, &info, sizeof info) != sizeof info
        || ::proc_pid_rusage(pid, RUSAGE_INFO_V2, reinterpret_cast<rusage_info_t *>(&usage)) != 0)
        return std::nullopt;
    const auto text = [](const auto &field) {
        return QString::fromUtf8(field, qstrnlen(field, sizeof field));
    };
    return ProcessSample{.pid = pid,
                         .name = info.pbi_name[0] ? text(info.pbi_name) : text(info.pbi_comm),
                         .residentBytes = static_cast<qint64>(usage.ri_resident_size),
                         .cpuTime = fromMachTicks(usage.ri_user_time + usage.ri_system_time),
                         .reapedCpuTime =
                             fromMachTicks(usage.ri_child_user_time + usage.ri_child_system_time)};
}

QList<pid_t> childrenOf(pid_t pid)
{
    QList<pid_t> children(mostProcesses);
    const int count =
        ::proc_listchildpids(pid, children.data(), static_cast<int>(mostProcesses * sizeof pid));
    children.resize(std::max(count, 0));
    std::sort(children.begin(), children.end());
    return children;
}

void addWithDescendants(pid_t pid, int depth, QList<ProcessSample> &tree)
{
    const auto sample = tree.size() < mostProcesses ? sampleOf(pid) : std::nullopt;
    if (!sample)
        return;
    tree.append(*sample);
    tree.last().depth = depth;
    for (const pid_t child : childrenOf(pid))
        addWithDescendants(child, depth + 1, tree);
}

} // namespace

QList<ProcessSample> sampleProcessTree(qint64 root)
{
    QList<ProcessSample> tree;
    if (root > 0)
        addWithDescendants(static_cast<pid_t>(root), 0, tree);
    return tree;
}

QStringList argumentsOfProcess(qint64 pid)
{
    std::array name{CTL_KERN, KERN_PROCARGS2, static_cast<int>(pid)};
    QByteArray bytes(ARG_MAX, '\0');
    size_t size = bytes.size();
    int count = 0;
    if (::sysctl(name.data(), name.size(), bytes.data(), &size, nullptr, 0) != 0
        || size < sizeof count)
        return {};
    // The kernel gives the number of arguments, the program's path, some null bytes of padding, the
    // arguments, and then the environment. Empty arguments are kept while we count, because
    // dropping one would put a variable of the environment in the result.
    std::memcpy(&count, bytes.constData(), sizeof count);
    QStringList words = QString::fromUtf8(QByteArrayView(bytes).first(size).sliced(sizeof count))
                            .split(QChar::Null);
    words.removeFirst();
    while (!words.isEmpty() && words.first().isEmpty())
        words.removeFirst();
    return words.mid(0, count);
}

} // namespace bridge
