#pragma once

#include "bridge/protocol/message.h"
#include "bridge/session/stream_router.h"

#include <QHash>

namespace bridge {

/// The requests of one client that REA has yet to answer, and where each reply is to go.
class OpenRequests
{
public:
    struct Request
    {
        StreamRouter::StreamId stream = 0;
        RpcId progressToken;
        quint64 call = 0; ///< Its number in the call log. A subscription isn't logged, and has 0.
        /// The request itself if it is an `initialize`, which may have to be replayed later.
        std::shared_ptr<const Message> initialize;
    };

    void add(const RpcId &id, const Request &request);
    std::optional<Request> take(const RpcId &id);

    std::optional<Request> find(const RpcId &id) const;
    /// Finds the request that a progress notification is about.
    std::optional<Request> holderOf(const RpcId &progressToken) const;
    /// Whether one of these requests has the id of an open one, or of another among them.
    bool clashesWith(const QList<Message> &messages) const;

    QList<RpcId> ids() const { return m_requests.keys(); }
    qsizetype size() const { return m_requests.size(); }
    qsizetype callCount() const { return m_callCount; }

private:
    QHash<RpcId, Request> m_requests;
    QHash<RpcId, RpcId> m_idByToken;
    qsizetype m_callCount = 0;
};

} // namespace bridge
