#pragma once

#include "bridge/session/stream_sink.h"

/// A StreamSink that records what its client would get.
struct FakeSink : bridge::StreamSink
{
    bool events = true;
    bool finished = false;
    qint64 unread = 0;
    QByteArray lastId;
    QByteArrayList messages;

    bool carriesEvents() const override { return events; }
    void open(const QByteArray &primingId) override { lastId = primingId; }
    void finish() override { finished = true; }
    qint64 backlog() const override { return unread; }
    void write(const QByteArray &eventId, const QByteArray &message) override
    {
        lastId = eventId;
        messages.append(message);
    }
};
