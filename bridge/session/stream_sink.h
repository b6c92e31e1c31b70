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

    /// `primingId`, unless empty, is for the client to resume from.
    virtual void open(const QByteArray &primingId) = 0;
    virtual void write(const QByteArray &eventId, const QByteArray &message) = 0;
    virtual void finish() = 0;

    /// How many of the bytes written to it the client hasn't taken yet.
    virtual qint64 backlog() const = 0;

signals:
    /// One of these two is emitted, once, and never from within the calls above.
    void delivered();
    void lost();
};

} // namespace bridge
