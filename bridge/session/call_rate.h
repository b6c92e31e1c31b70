#pragma once

#include "bridge/base/clock.h"
#include "bridge/base/fixed_limits.h"

#include <deque>
#include <optional>

namespace bridge {

/// Notices when a session calls tools faster than any person would want, as an agent in a loop
/// does.
class CallRate
{
public:
    /// Counts a call, and returns true if the session has just become a runaway.
    bool count(Clock::time_point now)
    {
        m_times.push_back(now);
        if (std::ssize(m_times) <= limits::callsPerMinute)
            return false;
        const bool isTooFast = now - m_times.front() < minute;
        const bool isNews = isTooFast && !isRunaway(now);
        m_times.pop_front();
        if (isTooFast)
            m_lastTooFast = now;
        return isNews;
    }

    /// Whether the session has been too fast at any time in the last minute.
    bool isRunaway(Clock::time_point now) const
    {
        return m_lastTooFast && now - *m_lastTooFast < minute;
    }

private:
    static constexpr std::chrono::minutes minute{1};

    std::deque<Clock::time_point> m_times; ///< The times of the latest calls.
    std::optional<Clock::time_point> m_lastTooFast;
};

} // namespace bridge
