#pragma once

#include "bridge/base/scheduler.h"
#include "bridge/process/child_process.h"

namespace bridge {

/// Finds out whether REA goes on computing after a call was cancelled. REA never answers a
/// cancelled call, so the CPU time of its processes is the only sign.
class CancelWatch : public QObject
{
    Q_OBJECT

public:
    CancelWatch(ChildProcess &child, Scheduler &scheduler);

    /// Measures the process tree from now on, until it has gone quiet.
    void start();
    void stop();

    bool isWatching() const { return m_isWatching; }
    bool isComputing() const { return m_isComputing; }

signals:
    /// Emitted when the answer of `isComputing` changes.
    void changed();

private:
    void measure();
    void compare(const CpuReading &reading);
    void setComputing(bool isComputing);

    ChildProcess &m_child;
    std::unique_ptr<Timer> m_timer;
    bool m_isWatching = false;
    quint64 m_run = 0; ///< It rises at each stop, so that an earlier run's reading is ignored.
    std::optional<CpuReading> m_previous;
    int m_quietReadings = 0;
    bool m_isComputing = false;
};

} // namespace bridge
