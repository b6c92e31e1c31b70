#pragma once

#include "bridge/protocol/message.h"
#include "bridge/session/stream_router.h"

#include <QSet>

namespace bridge {

/// The messages that a client has sent while its session has no REA that is ready for them.
class HeldMessages
{
public:
    struct Entry
    {
        Message message;
        StreamRouter::StreamId stream = 0; ///< Where the reply goes, if it is a request.
    };

    void add(const Message &message, StreamRouter::StreamId stream);
    bool isEmpty() const { return m_entries.isEmpty(); }
    /// `first` and `takeFirst` give the oldest message. There must be one.
    const Message &first() const { return m_entries.first().message; }
    Entry takeFirst();
    /// Returns them in the order in which they came.
    QList<Entry> takeAll();

    /// Whether these messages can be added within the limit on unread input.
    bool hasRoomFor(const QList<Message> &messages) const;
    /// Whether one of these requests has the id of a held one.
    bool clashesWith(const QList<Message> &messages) const;
    /// How many requests are held that the client hasn't cancelled.
    qsizetype requestCount() const { return m_requestIds.size(); }

private:
    QList<Entry> m_entries;
    QSet<RpcId> m_requestIds;
    qint64 m_bytes = 0;
};

} // namespace bridge
