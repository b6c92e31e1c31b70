#pragma once

#include "bridge/call/pipeline.h"
#include "bridge/session/stream_router.h"
#include "bridge/workspace/seat.h"

namespace bridge {

/// The traffic with one client. It makes a Call of each message and gives that to the pipeline,
/// writes what comes back to the right stream, and keeps the list of calls that the user sees.
class ClientCalls : public QObject, private Caller
{
    Q_OBJECT

public:
    explicit ClientCalls(Seat &seat);

    Pipeline &pipeline() { return m_pipeline; }
    const Pipeline &pipeline() const { return m_pipeline; }
    StreamRouter &streams() { return m_streams; }
    const StreamRouter &streams() const { return m_streams; }

    /// Whether one of these requests has the id of an open one, or of another among them.
    bool hasIdInFlight(const QList<Message> &messages) const;
    /// Describes the limit that these messages would break, if there is one.
    std::optional<QString> exceededLimit(const QList<Message> &messages) const;
    /// Replies go to `sink`, which is needed only if there are requests.
    void submit(const QList<Message> &messages, StreamSink *sink);
    /// Cancels the listed call with this number, or all of them, and returns how many there were.
    qsizetype cancel(std::optional<quint64> number);
    quint64 nextNumber() { return ++m_lastNumber; }
    /// Answers every open request with this error, and takes no more.
    void close(const QString &why);

    /// These two list an `initialize` that doesn't pass the pipeline, because its REA is sent it
    /// while it is prepared. The second does nothing if there is none.
    void beginHandshake(const Message &initialize);
    void endHandshake(const CallEnd &end);

    /// Returns the open requests that are listed, oldest first. Neither a subscription is, nor a
    /// request that is still held.
    QList<CallPtr> listed() const;
    bool hasListed() const { return !listed().isEmpty(); }
    /// Whether the client waits for a listed call or a held request.
    bool isBusy() const;
    /// The call that has been open longest.
    std::optional<CallInfo> current() const;
    /// Lists the open calls and the latest that have ended. These hold no message bodies.
    QList<CallInfo> all() const;

signals:
    /// Emitted when a message is no longer held, before it goes on.
    void accepted(const bridge::Message &message);
    /// Emitted when a request has ended for the client. The bytes of `reply` are empty if it got
    /// none.
    void ended(const bridge::Message &request, const bridge::Message &reply);
    /// Emitted when the client has left so much unread that the next message doesn't fit.
    void overflowed();
    void changed();

private:
    void onAccepted(Call &call) override;
    void makeRoom(qsizetype bytes) override;
    bool isListening(const Call &call) const override { return m_streams.isConnected(call.stream); }
    void onMessage(Call &call, const Message &message) override;
    void onEnd(Call &call, const CallEnd &end) override;
    void onReceived(const Message &message);
    void remember(CallInfo call, const CallEnd &end, qsizetype replyBytes);

    Seat &m_seat;
    Scheduler &m_scheduler;
    StreamRouter m_streams;
    Pipeline m_pipeline;
    QString m_whyClosed;

    quint64 m_lastNumber = 0;
    std::optional<CallInfo> m_handshake;
    std::map<quint64, CallInfo> m_ended; ///< They are found by their numbers.
};

} // namespace bridge
