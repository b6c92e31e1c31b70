#include "app/monitor/usage_meter.h"

#include <QHash>

using std::chrono::milliseconds;

namespace app {

void UsageMeter::sample(qint64 treeRootPid)
{
    const QList<bridge::ProcessSample> tree = bridge::sampleProcessTree(treeRootPid);
    QHash<qint64, milliseconds> before;
    for (const Usage::Process &process : std::exchange(m_usage.processes, {}))
        before.insert(process.sample.pid, process.sample.cpuTime);
    if (tree.isEmpty())
        return;

    Usage::Point point{bridge::Clock::now()};
    const auto percentOf = [&](milliseconds used) -> std::optional<double> {
        if (m_usage.history.isEmpty())
            return std::nullopt;
        const std::chrono::duration<double> passed = point.at - m_usage.history.last().at;
        return std::max(0.0, used / passed * 100);
    };
    milliseconds cpuTime{};
    for (const bridge::ProcessSample &process : tree) {
        // Adding the time of reaped children also counts the processes that started and ended
        // between two samples.
        cpuTime += process.cpuTime + process.reapedCpuTime;
        if (process.pid == treeRootPid)
            continue;
        point.memoryBytes += process.residentBytes;
        m_usage.processes.append({process, percentOf(process.cpuTime - before.value(process.pid))});
    }
    point.cpuPercent = percentOf(cpuTime - std::exchange(m_cpuTime, cpuTime));
    m_usage.history.append(point);
    while (point.at - m_usage.history.first().at > Usage::span)
        m_usage.history.removeFirst();
}

} // namespace app
