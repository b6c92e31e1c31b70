#pragma once

#include "bridge/base/scheduler.h"

#include <optional>

namespace bridge {

/// Counts down a session's idle timeout. Stopping and running it again starts the count afresh.
///
/// That happens several times for each call, so it only moves a deadline. The real timer is left
/// running, and checks the deadline when it fires.
class IdleTimer
{
    Q_DISABLE_COPY_MOVE(IdleTimer)

public:
    IdleTimer(Scheduler &scheduler, std::function<void()> onTimeout);

    /// Starts the count, unless it is running with this timeout already.
    void run(std::chrono::seconds timeout);
    void stop() { m_deadline.reset(); }
    /// Returns nothing while the count is stopped.
    const std::optional<Clock::time_point> &deadline() const { return m_deadline; }

private:
    void check();

    const Scheduler &m_scheduler;
    std::function<void()> m_onTimeout;
    std::unique_ptr<Timer> m_timer;
    std::chrono::seconds m_timeout{};
    std::optional<Clock::time_point> m_deadline;
};

} // namespace bridge
