#include "bridge/model/idle_timer.h"

namespace bridge {

IdleTimer::IdleTimer(Scheduler &scheduler, std::function<void()> onTimeout)
    : m_scheduler(scheduler)
    , m_onTimeout(std::move(onTimeout))
    , m_timer(scheduler.makeTimer([this] { check(); }))
{
}

void IdleTimer::run(std::chrono::milliseconds timeout)
{
    const bool hasChanged = std::exchange(m_timeout, timeout) != timeout;
    if (m_deadline && !hasChanged)
        return;
    m_deadline = m_scheduler.now() + timeout;
    if (hasChanged || !m_timer->isActive())
        m_timer->start(timeout);
}

void IdleTimer::check()
{
    if (!m_deadline)
        return;
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(*m_deadline - m_scheduler.now());
    if (left.count() > 0)
        return m_timer->start(left);
    stop();
    m_onTimeout();
}

} // namespace bridge
