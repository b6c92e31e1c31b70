#pragma once

#include "bridge/model/session_info.h"
#include "bridge/process/process_tree.h"

#include <QHash>

namespace app {

/// The memory and CPU that one session's whole process tree uses. CPU is in percent of one core.
struct Usage
{
    struct Point
    {
        bridge::Clock::time_point at;
        qint64 memoryBytes = 0;
        std::optional<double> cpuPercent; ///< Empty at first, because it needs two samples.
    };

    struct Process
    {
        bridge::ProcessSample sample;
        std::optional<double> cpuPercent;
    };

    static constexpr std::chrono::minutes span{5};

    QList<Point> history;
    QList<Process> processes; ///< REA and its descendants; empty once they have gone.
};

/// Maps the id of a process to its command line, which is redacted and may be cut.
using CommandLines = QHash<qint64, QString>;

/// Turns samples of a session's process tree into its usage.
class UsageMeter
{
public:
    void sample(qint64 treeRootPid);
    const Usage &usage() const { return m_usage; }

private:
    Usage m_usage;
    std::chrono::milliseconds m_cpuTime{};
};

} // namespace app
