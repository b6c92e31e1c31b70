#pragma once

#include "bridge/session/call_log.h"
#include "bridge/session/stream_router.h"

#include <QHash>

namespace bridge {

/// The requests of one client that REA has yet to answer. It sends each one's progress and reply to
/// the right stream, and records them in the call log.
class OpenRequests
{
public:
    OpenRequests(StreamRouter &streams, CallLog &calls)
        : m_streams(streams)
        , m_calls(calls)
    {
    }

    /// Returns the call's number, or 0 for a subscription.
    quint64 add(const Message &request, StreamRouter::StreamId stream);
    /// Returns false, and sends nothing, unless this is the progress of an open request.
    bool sendProgress(const Message &notification);
    /// Closes a request, and sends the client `reply` unless that is empty. Returns false if no
    /// open request has that id.
    bool finish(const RpcId &id, CallOutcome outcome, const QByteArray &reply,
                const QString &errorCode = {});
    /// Answers every request with an error.
    void failAll(const QString &why);

    /// Whether one of these requests has the id of an open one, or of another among them.
    bool clashesWith(const QList<Message> &messages) const;
    /// The open request with this id if it is an `initialize`, and otherwise null.
    const Message *findInitialize(const RpcId &id) const;
    QList<RpcId> ids() const { return m_requests.keys(); }
    /// The id of the call with this number, or of every call. A subscription isn't a call.
    QList<RpcId> callIds(std::optional<quint64> number) const;
    qsizetype size() const { return m_requests.size(); }
    qsizetype callCount() const { return m_callCount; }

private:
    struct Request
    {
        StreamRouter::StreamId stream = 0;
        RpcId progressToken;
        quint64 call = 0; ///< Its number in the call log. A subscription isn't logged, and has 0.
    };

    StreamRouter &m_streams;
    CallLog &m_calls;
    QHash<RpcId, Request> m_requests;
    QHash<RpcId, RpcId> m_idByToken;
    /// The open `initialize` requests. They are kept whole, because one may be replayed later.
    QHash<RpcId, Message> m_initializes;
    qsizetype m_callCount = 0;
};

} // namespace bridge
