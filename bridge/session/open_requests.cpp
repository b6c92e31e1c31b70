#include "bridge/session/open_requests.h"

#include "bridge/protocol/rpc_error.h"

#include <QSet>

namespace bridge {

quint64 OpenRequests::add(const Message &request, StreamRouter::StreamId stream)
{
    const quint64 call = request.isSubscription ? 0 : m_calls.begin(request);
    m_requests.insert(request.id, {stream, request.progressToken, call});
    m_callCount += call == 0 ? 0 : 1;
    if (request.progressToken.isValid() && !m_idByToken.contains(request.progressToken))
        m_idByToken.insert(request.progressToken, request.id);
    if (request.isInitialize())
        m_initializes.insert(request.id, request);
    return call;
}

bool OpenRequests::sendProgress(const Message &notification)
{
    const auto request = m_requests.constFind(m_idByToken.value(notification.progressToken));
    if (request == m_requests.constEnd())
        return false;
    if (notification.progress)
        m_calls.noteProgress(request->call, *notification.progress);
    m_streams.sendProgress(request->stream, notification.bytes);
    return true;
}

bool OpenRequests::finish(const RpcId &id, CallOutcome outcome, const QByteArray &reply,
                          const QString &errorCode)
{
    if (!m_requests.contains(id))
        return false;
    const Request request = m_requests.take(id);
    m_initializes.remove(id);
    m_callCount -= request.call == 0 ? 0 : 1;
    if (m_idByToken.value(request.progressToken) == id)
        m_idByToken.remove(request.progressToken);

    m_calls.end(request.call, outcome, reply.size(), errorCode);
    if (reply.isEmpty())
        m_streams.skipReply(request.stream);
    else
        m_streams.sendReply(request.stream, reply);
    return true;
}

void OpenRequests::failAll(const QString &why)
{
    for (const RpcId &id : ids())
        finish(id, CallOutcome::SessionEnded, rpcError(RpcCode::InternalError, why, id));
}

const Message *OpenRequests::findInitialize(const RpcId &id) const
{
    const auto found = m_initializes.constFind(id);
    return found == m_initializes.constEnd() ? nullptr : &*found;
}

QList<RpcId> OpenRequests::callIds(std::optional<quint64> number) const
{
    QList<RpcId> found;
    for (const auto &[id, request] : m_requests.asKeyValueRange()) {
        if (request.call != 0 && request.call == number.value_or(request.call))
            found.append(id);
    }
    return found;
}

bool OpenRequests::clashesWith(const QList<Message> &messages) const
{
    QSet<RpcId> seen;
    return std::any_of(messages.begin(), messages.end(), [&](const Message &message) {
        if (!message.isRequest())
            return false;
        const bool taken = m_requests.contains(message.id) || seen.contains(message.id);
        seen.insert(message.id);
        return taken;
    });
}

} // namespace bridge
