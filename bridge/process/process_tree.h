#pragma once

#include <QList>
#include <QStringList>

#include <chrono>

namespace bridge {

struct ProcessSample
{
    qint64 pid = 0;
    int depth = 0;
    QString name;
    qint64 residentBytes = 0;
    std::chrono::milliseconds cpuTime{};       ///< The CPU time of the process itself.
    std::chrono::milliseconds reapedCpuTime{}; ///< The CPU time of its reaped children.
};

/// Lists a process and its descendants, each parent before its children, or nothing if it has gone.
/// Never signal an id from this list, because it may have been reused since.
QList<ProcessSample> sampleProcessTree(qint64 root);

/// Returns a process's arguments, its program first, or nothing if they can't be read. Call it off
/// an event loop's thread, because the kernel makes the caller wait for a process that is stuck on
/// a disk.
QStringList argumentsOfProcess(qint64 pid);

} // namespace bridge
