// The part of Session that is for the guard: its pause, its rate of calls, and the record of what
// its REA's CallGate decides.

#include "bridge/session/instance.h"
#include "bridge/session/session.h"

using namespace Qt::StringLiterals;

namespace bridge {

void Session::setPaused(bool isPaused)
{
    if (std::exchange(m_info.isPaused, isPaused) == isPaused)
        return;
    if (isOpen() && !m_isHolding)
        record({isPaused ? "paused"_L1 : "resumed"_L1});
    if (m_instance)
        m_instance->gate().setPaused(isPaused);
    noteChange();
}

void Session::setNearMemoryLimit(const Text &warning)
{
    m_info.memoryWarning = warning;
    noteChange();
}

void Session::applyPolicy()
{
    if (m_instance)
        giveRulesTo(m_instance->gate());
    updateIdleTimer();
}

void Session::guard(CallGate &gate)
{
    connect(&gate, &CallGate::noted, this, &Session::record);
    gate.forgetGrants();
    gate.setPaused(m_info.isPaused);
    giveRulesTo(gate);
}

/// A chat that was open before its folder became a case must not escape that case's rules.
void Session::giveRulesTo(CallGate &gate) const
{
    GuardPolicy wanted = m_policy.guardOf(caseName());
    if (m_info.hasOldCase) {
        const GuardPolicy other = m_policy.guardOf(m_info.newCaseName);
        wanted = {wanted.ruleSets + other.ruleSets, Text::join({wanted.problem, other.problem}),
                  std::max(wanted.sandbox, other.sandbox)};
    }
    gate.enforce(wanted, m_instance->isReady() ? m_instance->sandbox() : wanted.sandbox);
}

void Session::countCall()
{
    if (m_rate.count(m_scheduler.now()))
        record({"runaway"_L1});
}

void Session::record(const GuardEvent &event) const
{
    // The tool's name comes from a message's body, so only the journal gets it.
    const bool needsUser = event.kind == "approval_asked"_L1 || event.kind == "runaway"_L1;
    m_logger.write(needsUser ? LogLevel::Warn : LogLevel::Info, u"guard event"_s,
                   {{u"event"_s, event.kind}, {u"detail"_s, event.detail}});
    if (m_policy.recordGuardEvent)
        m_policy.recordGuardEvent(info(), event);
}

} // namespace bridge
