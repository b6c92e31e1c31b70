#include "bridge/model/session_info.h"

#include <array>

using namespace Qt::StringLiterals;

namespace bridge {

QLatin1StringView nameOf(SessionState state)
{
    static constexpr std::array names{"starting"_L1, "idle"_L1,     "busy"_L1, "waiting"_L1,
                                      "parked"_L1,   "stopping"_L1, "ended"_L1};
    return names.at(static_cast<size_t>(state));
}

QLatin1StringView nameOf(CallOutcome outcome)
{
    static constexpr std::array names{"running"_L1,
                                      "done"_L1,
                                      "tool_error"_L1,
                                      "protocol_error"_L1,
                                      "cancelled_by_client"_L1,
                                      "cancelled_by_user"_L1,
                                      "denied"_L1,
                                      "session_ended"_L1};
    return names.at(static_cast<size_t>(outcome));
}

QLatin1StringView nameOf(Transport transport)
{
    static constexpr std::array names{"http"_L1, "stdio"_L1};
    return names.at(static_cast<size_t>(transport));
}

QLatin1StringView nameOf(Reload reload)
{
    static constexpr std::array names{"not_asked"_L1, "pending"_L1, "signalled"_L1,
                                      "needs_restart"_L1, "not_needed"_L1};
    return names.at(static_cast<size_t>(reload));
}

CallInfo CallInfo::startedBy(const Message &request, quint64 number, Clock::time_point now)
{
    return {.number = number,
            .method = request.method,
            .tool = request.isToolCall() ? request.name : QString(),
            .startedAt = QDateTime::currentDateTimeUtc(),
            .began = now,
            .requestBytes = request.bytes.size()};
}

std::chrono::milliseconds CallInfo::duration() const
{
    return std::chrono::round<std::chrono::milliseconds>(finished.value_or(Clock::now()) - began);
}

SessionEnd SessionEnd::now(EndReason reason, const Text &detail)
{
    return {reason, detail.isEmpty() ? explain(reason) : detail, QDateTime::currentDateTimeUtc()};
}

std::optional<std::chrono::seconds> SessionInfo::timeToIdle() const
{
    if (!idleDeadline)
        return std::nullopt;
    return std::chrono::ceil<std::chrono::seconds>(
        std::max(*idleDeadline - Clock::now(), Clock::duration()));
}

} // namespace bridge
