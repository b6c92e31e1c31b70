#include "bridge/session/session_info.h"

using namespace Qt::StringLiterals;

namespace bridge {

QLatin1StringView nameOf(SessionState state)
{
    static constexpr std::array names{"starting"_L1, "idle"_L1, "busy"_L1, "stopping"_L1,
                                      "ended"_L1};
    return names.at(static_cast<size_t>(state));
}

QLatin1StringView nameOf(EndReason reason)
{
    static constexpr std::array names{
        "closed_by_client"_L1,   "idle_timeout"_L1, "reclaimed"_L1,    "ended_by_user"_L1,
        "shutdown"_L1,           "rea_exited"_L1,   "output_limit"_L1, "start_failed"_L1,
        "initialize_refused"_L1, "client_gone"_L1,  "restarted"_L1,    "yielded"_L1,
        "spare_discarded"_L1};
    return names.at(static_cast<size_t>(reason));
}

QLatin1StringView nameOf(CallOutcome outcome)
{
    static constexpr std::array names{"running"_L1,
                                      "done"_L1,
                                      "tool_error"_L1,
                                      "protocol_error"_L1,
                                      "cancelled_by_client"_L1,
                                      "cancelled_by_user"_L1,
                                      "session_ended"_L1};
    return names.at(static_cast<size_t>(outcome));
}

QLatin1StringView nameOf(Transport transport)
{
    static constexpr std::array names{"http"_L1, "stdio"_L1};
    return names.at(static_cast<size_t>(transport));
}

bool isFault(EndReason reason)
{
    return reason == EndReason::ReaExited || reason == EndReason::OutputLimit
           || reason == EndReason::StartFailed;
}

std::chrono::milliseconds CallInfo::duration() const
{
    return std::chrono::round<std::chrono::milliseconds>(finished.value_or(Clock::now()) - began);
}

std::optional<std::chrono::seconds> SessionInfo::timeToIdle() const
{
    if (!idleDeadline)
        return std::nullopt;
    return std::chrono::ceil<std::chrono::seconds>(
        std::max(*idleDeadline - Clock::now(), Clock::duration()));
}

} // namespace bridge
