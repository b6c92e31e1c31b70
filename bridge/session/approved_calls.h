#pragma once

#include "bridge/protocol/message.h"

#include <QHash>
#include <QJsonObject>

namespace bridge {

/// Carries the user's approval of a call over to its continuation. In the stateless revision, REA
/// asks a question in its reply, and the client answers by making the same call again.
class ApprovedCalls
{
public:
    /// Notes a call that the user has approved.
    void add(const Message &call) { m_running.insert(call.id, call); }
    /// Notes that any request has ended. `reply` is empty if it got none.
    void finish(const RpcId &id, const QByteArray &reply);
    /// Whether this call answers a question that an approved call was asked. That holds only once
    /// for each question, and only for the same tool and arguments.
    bool claimContinuation(const Message &call);

private:
    QHash<RpcId, Message> m_running;
    QList<QJsonObject> m_awaited; ///< The parameters that each continuation must have.
};

} // namespace bridge
