#pragma once

#include "bridge/base/fixed_limits.h"
#include "bridge/base/scheduler.h"
#include "bridge/session/event_queue.h"
#include "bridge/session/stream_sink.h"

#include <QPointer>

#include <map>

namespace bridge {

/// A session's streams to its client: which one gets each message, and what is kept to resume them.
/// A reply stream answers the requests that came together; the standing stream is the client's GET.
class StreamRouter : public QObject
{
    Q_OBJECT

public:
    using StreamId = quint64;

    struct Limits
    {
        qsizetype messages = limits::keptMessages;
        qint64 bytes = limits::undeliveredOutputBytes;
        std::chrono::milliseconds uncollected = limits::uncollectedTime;
    };

    StreamRouter(Limits bounds, Scheduler &scheduler);

    /// With priming, each stream begins with an empty event whose id the client can resume from.
    void setPriming(bool priming) { m_priming = priming; }

    /// Opens the stream for the replies to `requests` requests. Pass false for `isAwaited` if they
    /// are all subscriptions, whose replies nobody waits for.
    StreamId openForReplies(StreamSink *sink, qsizetype requests, bool isAwaited = true);
    void openStanding(StreamSink *sink);
    /// Continues a stream on a new sink. Returns false, and leaves `sink` untouched, if nothing can
    /// follow that event.
    bool resume(const QByteArray &lastEventId, StreamSink *sink);

    void sendReply(StreamId id, const QByteArray &message);
    /// Notes that one of the stream's requests will get no reply.
    void skipReply(StreamId id);
    void sendProgress(StreamId id, const QByteArray &message);
    void sendRequest(const QByteArray &message);
    void sendNotification(const QByteArray &message);

    /// Drops what is kept only for resuming, until `incoming` more bytes fit. Returns false if they
    /// still don't.
    bool makeRoom(qint64 incoming);
    /// Ends every stream, and drops all that was kept.
    void close();

    /// Whether a connected client waits for a reply.
    bool isAwaited() const;
    /// Whether a client is reading this stream.
    bool isConnected(StreamId id) const;

signals:
    void awaitedChanged();
    void standingStreamLost();
    void droppedUnsent(qsizetype count);

private:
    struct Stream
    {
        StreamId id = 0;
        bool resumable = true;
        qsizetype repliesDue = 0;
        bool isAwaited = false;
        bool finished = false;
        QPointer<StreamSink> sink;
        quint64 attachment = 0; ///< A stream whose sink was attached later has a higher number.
        quint64 lastEvent = 0;
        EventQueue events;

        bool takesEvents() const { return sink && resumable && !finished; }
        bool isUncollected() const { return finished && !sink; }
        QByteArray eventId(quint64 number) const;
    };

    Stream &create(StreamSink *sink);
    Stream *find(StreamId id);
    Stream *standingStream();
    Stream *newestReplyStream();

    void attach(Stream &stream, StreamSink *sink, quint64 after);
    void release(Stream &stream);
    void onSinkLost(StreamId id);
    void append(Stream &stream, Event event);
    void deliver(Stream *first, Stream *second, Event event);
    void finish(Stream &stream);
    void keepUncollected(Stream &stream);
    bool dropOldestUncollected();
    void drop(Stream &stream);
    qint64 heldBytes() const;

    const Limits m_limits;
    Scheduler &m_scheduler;
    std::map<StreamId, Stream> m_streams;
    EventQueue m_waiting; ///< The events that no stream could take when they came.
    StreamId m_standing = 0;
    quint64 m_counter = 0;
    bool m_priming = false;
};

} // namespace bridge
