#include "bridge/instance/running_calls.h"

namespace bridge {

void RunningCalls::add(const CallPtr &call)
{
    m_calls.insert(call->reaId, call);
    m_ownCount += call->isOwn() ? 1 : 0;
    if (call->reaToken.isValid() && !m_idByToken.contains(call->reaToken))
        m_idByToken.insert(call->reaToken, call->reaId);
}

CallPtr RunningCalls::take(const RpcId &reaId)
{
    CallPtr call = m_calls.take(reaId);
    if (!call)
        return {};
    m_ownCount -= call->isOwn() ? 1 : 0;
    if (call->reaToken.isValid() && m_idByToken.value(call->reaToken) == call->reaId)
        m_idByToken.remove(call->reaToken);
    return call;
}

CallPtr RunningCalls::subjectOf(const Message &notification) const
{
    if (CallPtr call = m_calls.value(notification.subscription);
        call && call->request.isSubscription)
        return call;
    return m_calls.value(m_idByToken.value(notification.progressToken));
}

QList<CallPtr> RunningCalls::where(const std::function<bool(const Call &)> &isWanted) const
{
    QList<CallPtr> found;
    for (const CallPtr &call : m_calls) {
        if (isWanted(*call))
            found.append(call);
    }
    std::sort(found.begin(), found.end(), [](const CallPtr &a, const CallPtr &b) {
        return std::tie(a->turn, a->place) < std::tie(b->turn, b->place);
    });
    return found;
}

bool RunningCalls::hasAny(const std::function<bool(const Call &)> &isWanted) const
{
    return std::any_of(m_calls.begin(), m_calls.end(),
                       [&isWanted](const CallPtr &call) { return isWanted(*call); });
}

} // namespace bridge
