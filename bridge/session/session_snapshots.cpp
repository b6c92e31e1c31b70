// The part of Session that describes it to the slot policy and to the user.

#include "bridge/session/case_instance.h"
#include "bridge/session/instance.h"
#include "bridge/session/session.h"

namespace bridge {

SessionState Session::state() const
{
    if (m_isParked)
        return SessionState::Parked;
    if (!isOpen())
        return m_phase < Phase::Open ? SessionState::Starting : SessionState::Stopping;
    if (m_isHolding && !m_instance)
        return SessionState::Waiting;
    if (m_requests.callCount() + m_held.requestCount() == 0)
        return SessionState::Idle;
    return canRelay() && m_instance->hasSentMessage() ? SessionState::Busy : SessionState::Starting;
}

ClientActivity Session::activity() const
{
    return {.state = state(),
            .canReconnect = m_info.transport == Transport::Stdio && m_input != Input::Closed,
            .hasCalledTool = m_info.hasCalledTool,
            .isKeptAlive = m_info.keptAlive,
            .isPlainHttp = m_info.isPlainHttp(),
            .hasRescuedCalls = caseWork() && !caseWork()->rescuedCalls().isEmpty(),
            .isAwaitingReply = m_streams.isAwaited(),
            .quietSince = m_quietSince,
            .standingLostAt = m_standingLostAt,
            .parkedSince = m_parkedAt};
}

SessionInfo Session::info() const
{
    SessionInfo info = m_info;
    info.state = state();
    if (m_isParked)
        info.end.reset();
    info.idleDeadline = m_idleTimer.deadline();
    info.currentCall = m_calls.current();
    info.requestsInFlight = m_requests.callCount();
    info.isRunaway = m_rate.isRunaway(m_scheduler.now());
    if (m_instance)
        m_instance->describe(info);
    return info;
}

SessionDetail Session::detail() const
{
    const SessionInfo now = info();
    return {now, m_calls.all(now.rescuedCalls),
            m_instance ? m_instance->lastErrorLines() : QStringList()};
}

} // namespace bridge
