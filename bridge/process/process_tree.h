#pragma once

#include <QList>
#include <QString>

#include <chrono>

namespace bridge {

struct ProcessSample
{
    qint64 pid = 0;
    int depth = 0;
    QString name;
    qint64 residentBytes = 0;
    std::chrono::milliseconds cpuTime{};       ///< Its own.
    std::chrono::milliseconds reapedCpuTime{}; ///< Of its children that have ended.
};

/// A process and its descendants, each parent before its children. Empty if it has gone.
/// Only for showing: an id read here proves no ownership.
QList<ProcessSample> sampleProcessTree(qint64 root);

} // namespace bridge
