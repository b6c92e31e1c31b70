#include "bridge/session/stream_router.h"

#include <algorithm>

namespace bridge {

QByteArray StreamRouter::Stream::eventId(quint64 number) const
{
    return QByteArray::number(id) + '-' + QByteArray::number(number);
}

StreamRouter::StreamRouter(Limits bounds, Scheduler &scheduler)
    : m_limits(bounds)
    , m_scheduler(scheduler)
{
}

StreamRouter::StreamId StreamRouter::openForReplies(StreamSink *sink, qsizetype requests,
                                                    bool isAwaited)
{
    Stream &stream = create(sink);
    stream.repliesDue = requests;
    stream.isAwaited = isAwaited;
    attach(stream, sink, 0);
    return stream.id;
}

void StreamRouter::openStanding(StreamSink *sink)
{
    if (Stream *old = find(m_standing))
        finish(*old);
    Stream &stream = create(sink);
    m_standing = stream.id;
    attach(stream, sink, 0);
}

bool StreamRouter::resume(const QByteArray &lastEventId, StreamSink *sink)
{
    const QList<QByteArray> parts = lastEventId.split('-');
    Stream *stream = find(parts.first().toULongLong());
    const quint64 after = parts.last().toULongLong();
    if (!stream || !stream->resumable || stream->eventId(after) != lastEventId
        || after > stream->lastEvent || (stream->finished && after == stream->lastEvent))
        return false;
    release(*stream);
    attach(*stream, sink, after);
    return true;
}

void StreamRouter::sendReply(StreamId id, const QByteArray &message)
{
    if (Stream *stream = find(id))
        append(*stream, {message});
    skipReply(id);
}

void StreamRouter::skipReply(StreamId id)
{
    Stream *stream = find(id);
    if (stream && --stream->repliesDue == 0) {
        finish(*stream);
        emit awaitedChanged();
    }
}

void StreamRouter::sendProgress(StreamId id, const QByteArray &message)
{
    Stream *stream = find(id);
    if (stream && stream->resumable)
        append(*stream, {message, true});
    else
        sendNotification(message);
}

void StreamRouter::sendRequest(const QByteArray &message)
{
    deliver(newestReplyStream(), standingStream(), {message});
}

void StreamRouter::sendNotification(const QByteArray &message)
{
    deliver(standingStream(), newestReplyStream(), {message, true});
}

bool StreamRouter::makeRoom(qint64 incoming)
{
    const auto fits = [&] { return heldBytes() + incoming <= m_limits.bytes; };
    while (!fits()) {
        if (!dropOldestUncollected()) {
            for (auto &[id, stream] : m_streams)
                stream.events.dropSent();
            return fits();
        }
    }
    return true;
}

void StreamRouter::close()
{
    for (auto &[id, stream] : m_streams)
        release(stream);
    m_streams.clear();
    m_waiting.takeAll();
}

bool StreamRouter::isAwaited() const
{
    return std::any_of(m_streams.begin(), m_streams.end(), [](const auto &entry) {
        return entry.second.sink && entry.second.isAwaited && entry.second.repliesDue > 0;
    });
}

bool StreamRouter::isConnected(StreamId id) const
{
    const auto found = m_streams.find(id);
    return found != m_streams.end() && found->second.sink;
}

StreamRouter::Stream &StreamRouter::create(StreamSink *sink)
{
    const StreamId id = ++m_counter;
    return m_streams[id] = {.id = id, .resumable = sink->carriesEvents()};
}

StreamRouter::Stream *StreamRouter::find(StreamId id)
{
    const auto found = m_streams.find(id);
    return found == m_streams.end() ? nullptr : &found->second;
}

StreamRouter::Stream *StreamRouter::standingStream()
{
    Stream *stream = find(m_standing);
    return stream && stream->takesEvents() ? stream : nullptr;
}

StreamRouter::Stream *StreamRouter::newestReplyStream()
{
    Stream *newest = nullptr;
    for (auto &[id, stream] : m_streams) {
        if (id != m_standing && stream.takesEvents()
            && (!newest || stream.attachment > newest->attachment))
            newest = &stream;
    }
    return newest;
}

void StreamRouter::attach(Stream &stream, StreamSink *sink, quint64 after)
{
    stream.sink = sink;
    stream.attachment = ++m_counter;
    connect(sink, &StreamSink::delivered, this, [this, id = stream.id] { m_streams.erase(id); });
    connect(sink, &StreamSink::lost, this, [this, id = stream.id] { onSinkLost(id); });

    sink->open(m_priming ? stream.eventId(after) : QByteArray());
    for (Event &event : stream.events) {
        if (event.number > after)
            sink->write(stream.eventId(event.number), event.message);
        event.sent = true;
    }
    if (stream.finished) {
        sink->finish();
    } else if (stream.takesEvents() && m_waiting.size() > 0) {
        for (Event &event : m_waiting.takeAll())
            append(stream, std::move(event));
    }
    emit awaitedChanged();
}

void StreamRouter::release(Stream &stream)
{
    if (!stream.sink)
        return;
    stream.sink->disconnect(this);
    if (!stream.finished)
        stream.sink->finish();
    stream.sink = nullptr;
}

void StreamRouter::onSinkLost(StreamId id)
{
    Stream &stream = m_streams.at(id);
    stream.sink = nullptr;
    if (!stream.resumable)
        m_streams.erase(id);
    else if (stream.finished)
        keepUncollected(stream);
    if (id == m_standing)
        emit standingStreamLost();
    emit awaitedChanged();
}

void StreamRouter::append(Stream &stream, Event event)
{
    event.number = ++stream.lastEvent;
    if (stream.sink) {
        stream.sink->write(stream.eventId(event.number), event.message);
        event.sent = true;
    }
    if (!stream.resumable)
        return;
    stream.events.push(std::move(event));
    if (const auto dropped = stream.events.trimTo(m_limits.messages); dropped && !dropped->sent)
        emit droppedUnsent(1);
}

void StreamRouter::deliver(Stream *first, Stream *second, Event event)
{
    if (Stream *stream = first ? first : second) {
        append(*stream, std::move(event));
        return;
    }
    m_waiting.push(std::move(event));
    if (m_waiting.trimTo(m_limits.messages))
        emit droppedUnsent(1);
}

void StreamRouter::finish(Stream &stream)
{
    stream.finished = true;
    if (stream.sink)
        stream.sink->finish();
    else
        keepUncollected(stream);
}

/// Keeps a finished stream for a client that may come back for it. Invalidates `stream`.
void StreamRouter::keepUncollected(Stream &stream)
{
    if (stream.events.size() == 0) {
        drop(stream);
        return;
    }
    m_scheduler.callAfter(m_limits.uncollected, this,
                          [this, id = stream.id, attachment = stream.attachment] {
                              if (Stream *old = find(id); old && old->attachment == attachment)
                                  drop(*old);
                          });
    const auto uncollected =
        std::count_if(m_streams.begin(), m_streams.end(),
                      [](const auto &entry) { return entry.second.isUncollected(); });
    if (uncollected > m_limits.messages)
        dropOldestUncollected();
}

bool StreamRouter::dropOldestUncollected()
{
    const auto oldest = std::find_if(m_streams.begin(), m_streams.end(), [](const auto &entry) {
        return entry.second.isUncollected();
    });
    if (oldest == m_streams.end())
        return false;
    drop(oldest->second);
    return true;
}

void StreamRouter::drop(Stream &stream)
{
    stream.events.dropSent();
    const qsizetype unsent = stream.events.size();
    m_streams.erase(StreamId{stream.id});
    if (unsent > 0)
        emit droppedUnsent(unsent);
}

qint64 StreamRouter::heldBytes() const
{
    // A sink's backlog holds the last of the stream's own events, so adding the two would count
    // those twice.
    qint64 total = m_waiting.bytes();
    for (const auto &[id, stream] : m_streams)
        total += std::max(stream.events.bytes(), stream.sink ? stream.sink->backlog() : 0);
    return total;
}

} // namespace bridge
