#pragma once

#include "bridge/call/call.h"

namespace bridge {

/// The one table of the calls that a REA is working on, whoever has made them. They are found by
/// the ids that REA knows them by.
class RunningCalls
{
public:
    void add(const CallPtr &call);
    /// These two return null if no call has this id.
    CallPtr find(const RpcId &reaId) const { return m_calls.value(reaId); }
    CallPtr take(const RpcId &reaId);
    /// Returns the call that this progress or notification of a subscription is about, or null.
    CallPtr subjectOf(const Message &notification) const;

    /// Returns the calls for which `isWanted` holds, oldest first.
    QList<CallPtr> where(const std::function<bool(const Call &)> &isWanted) const;
    bool hasAny(const std::function<bool(const Call &)> &isWanted) const;
    bool isEmpty() const { return m_calls.isEmpty(); }
    qsizetype ownCount() const { return m_ownCount; }
    qsizetype clientCount() const { return m_calls.size() - m_ownCount; }

private:
    QHash<RpcId, CallPtr> m_calls;
    QHash<RpcId, RpcId> m_idByToken;
    qsizetype m_ownCount = 0;
};

} // namespace bridge
