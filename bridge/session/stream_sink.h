#pragma once

#include <QObject>

namespace bridge {

/// A client's open line for messages, as a session sees it. The transport owns it.
class StreamSink : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// False for a sink that takes replies alone, and can't be resumed.
    virtual bool carriesEvents() const = 0;

    /// `primingId`, unless empty, is for the client to resume from.
    virtual void open(const QByteArray &primingId) = 0;
    virtual void write(const QByteArray &eventId, const QByteArray &message) = 0;
    virtual void finish() = 0;

    /// Bytes written to it that the client hasn't taken yet.
    virtual qint64 backlog() const = 0;

signals:
    /// One of these comes, once, and never from inside the calls above.
    void delivered();
    void lost();
};

} // namespace bridge
