#pragma once

#include "bridge/http/reply_writer.h"
#include "bridge/http/request_head.h"
#include "bridge/log/logger.h"

namespace bridge {

/// One request and its reply, as an endpoint sees them. Its connection owns it.
class Exchange : public QObject
{
    Q_OBJECT

public:
    Exchange(GuardedSocket *socket, RequestHead head, const Logger &logger, QObject *parent);

    const RequestHead &head() const { return m_head; }
    /// The case that the request's path names. It is empty for the plain path.
    const QString &caseName() const { return m_caseName; }
    void setCaseName(const QString &name) { m_caseName = name; }
    /// A logger whose lines carry the request's id.
    Logger logger() const;
    void setLogFields(const QJsonObject &fields) { m_logFields = fields; }

    void addHeader(const QByteArray &name, const QByteArray &value);
    void closeAfterReply() { m_keepAlive = false; }
    bool keepsAlive() const { return m_keepAlive; }

    /// Writes a whole reply. The body, if any, is JSON, given in pieces.
    void reply(int status, const QByteArrayList &body = {});
    void refuse(const Refusal &refusal);

    void beginEventStream();
    void writeChunk(const QByteArrayList &pieces) { m_writer.writeChunk(pieces); }
    void endEventStream();
    void setStreamHeld(bool isHeld) { m_writer.setHeld(isHeld); }

    bool hasBegun() const { return m_begun; }
    bool hasEnded() const { return m_ended; }
    /// The bytes of the reply that the client has not taken yet.
    qint64 backlog() const { return m_writer.backlog(); }

    /// Takes the responder that QHttpServer made for this request.
    void setResponder(QHttpServerResponder &&responder);
    /// Releases the socket and the responder. Later writes are ignored.
    void detach() { m_writer.close(); }

signals:
    void refused(const bridge::Refusal &refusal);
    /// Emitted when the reply's last byte has been queued.
    void ended();
    /// The connection emits `delivered` if the whole reply was sent, or `lost` if the connection
    /// closed first. It emits only one of them, once, and then deletes the exchange.
    void delivered();
    void lost();

private:
    /// Notes that the reply has begun, and returns its header fields.
    HeaderFields beginReply(int status);
    void end();

    RequestHead m_head;
    QString m_caseName;
    ReplyWriter m_writer;
    Logger m_logger;
    mutable QString m_id;
    QJsonObject m_logFields;
    HeaderFields m_headers;
    bool m_keepAlive;
    bool m_begun = false;
    bool m_ended = false;
};

} // namespace bridge
