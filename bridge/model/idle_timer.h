#pragma once

#include "bridge/base/scheduler.h"

#include <optional>

namespace bridge {

/// Counts down a timeout, such as that of an idle session. Stopping and running it again starts the
/// count afresh.
///
/// That happens several times for each call, so it only moves a deadline. The real timer is left
/// running, and checks the deadline when it fires.
class IdleTimer
{
    Q_DISABLE_COPY_MOVE(IdleTimer)

public:
    IdleTimer(Scheduler &scheduler, std::function<void()> onTimeout);

    /// Starts the count, unless it is running with this timeout already.
    void run(std::chrono::milliseconds timeout);
    /// Starts the count afresh.
    void restart(std::chrono::milliseconds timeout)
    {
        stop();
        run(timeout);
    }
    void restart() { restart(m_timeout); }
    void stop() { m_deadline.reset(); }
    /// Returns nothing while the count is stopped.
    const std::optional<Clock::time_point> &deadline() const { return m_deadline; }

private:
    void check();

    const Scheduler &m_scheduler;
    std::function<void()> m_onTimeout;
    std::unique_ptr<Timer> m_timer;
    std::chrono::milliseconds m_timeout{};
    std::optional<Clock::time_point> m_deadline;
};

} // namespace bridge
