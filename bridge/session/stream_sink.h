#pragma once

#include <QObject>

namespace bridge {

/// Where a session writes the messages of one stream. The transport implements it and owns it.
class StreamSink : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Returns false for a sink that takes replies alone, and can't be resumed.
    virtual bool carriesEvents() const = 0;

    /// Begins the stream. If `primingId` isn't empty, it is sent first, as an id that the client
    /// can resume from.
    virtual void open(const QByteArray &primingId) = 0;
    virtual void write(const QByteArray &eventId, const QByteArray &message) = 0;
    virtual void finish() = 0;

    /// How many of the bytes written to it the client hasn't taken yet.
    virtual qint64 backlog() const = 0;

signals:
    /// `delivered` is emitted when the whole stream has been sent, or `lost` if the client went
    /// away first. Only one is emitted, once, and never from within the calls above.
    void delivered();
    void lost();
};

} // namespace bridge
