#pragma once

#include "bridge/http/request_head.h"
#include "bridge/log/logger.h"

#include <QPointer>

class QTcpSocket;

namespace bridge {

/// One request's reply, written straight to the client's socket. Its connection owns it.
class Exchange : public QObject
{
    Q_OBJECT

public:
    Exchange(QTcpSocket *socket, RequestHead head, const Logger &logger, QObject *parent);

    const RequestHead &head() const { return m_head; }
    /// Carries the request's id.
    Logger logger() const;
    void setLogFields(const QJsonObject &fields) { m_logFields = fields; }

    void addHeader(const QByteArray &name, const QByteArray &value);
    void closeAfterReply() { m_keepAlive = false; }
    bool keepsAlive() const { return m_keepAlive; }

    /// A whole reply. A body, given in pieces, is JSON.
    void reply(int status, const QByteArrayList &body = {});
    void refuse(const Refusal &refusal);

    void beginEventStream();
    void writeChunk(const QByteArrayList &pieces);
    void endEventStream();

    bool hasBegun() const { return m_begun; }
    bool hasEnded() const { return m_ended; }
    qint64 backlog() const;

signals:
    void refused(const bridge::Refusal &refusal);
    /// The last byte is queued.
    void ended();
    /// The connection emits one of these two, once, and then deletes the exchange.
    void delivered();
    void lost();

private:
    QByteArray beginHead(int status);
    void write(const QByteArrayList &pieces);
    void sendGathered();
    void end();

    QPointer<QTcpSocket> m_socket;
    RequestHead m_head;
    Logger m_logger;
    mutable QString m_id;
    QJsonObject m_logFields;
    QByteArray m_headers;
    QByteArray m_gathered;
    bool m_sendIsDue = false;
    bool m_keepAlive;
    bool m_begun = false;
    bool m_ended = false;
};

} // namespace bridge
