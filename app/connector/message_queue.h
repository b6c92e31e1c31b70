#pragma once

#include "bridge/protocol/message.h"

#include <QHash>
#include <QList>

#include <list>

namespace app {

/// Holds messages in the order of their arrival. A request is found by its id in constant time, so
/// the cost of each request doesn't grow in a burst.
class MessageQueue
{
    Q_DISABLE_COPY_MOVE(MessageQueue)

public:
    MessageQueue() = default;

    void append(const bridge::Message &message);
    const bridge::Message &first() const { return m_messages.front(); }
    bridge::Message takeFirst() { return take(m_messages.begin()); }
    /// Removes and returns the request with this id. If there are several, it takes the newest.
    std::optional<bridge::Message> takeRequest(const bridge::RpcId &id);
    QList<bridge::Message> takeAll();

    bool holdsRequest(const bridge::RpcId &id) const { return m_byId.contains(id); }
    bool isEmpty() const { return m_messages.empty(); }
    qsizetype requestCount() const { return m_requestCount; }
    qsizetype bytes() const { return m_bytes; }

private:
    using Place = std::list<bridge::Message>::iterator;

    bridge::Message take(Place place);

    std::list<bridge::Message> m_messages;
    QHash<bridge::RpcId, Place> m_byId;
    qsizetype m_requestCount = 0;
    qsizetype m_bytes = 0;
};

} // namespace app
