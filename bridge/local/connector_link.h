#pragma once

#include "bridge/base/write_queue.h"
#include "bridge/local_client/link_protocol.h"
#include "bridge/log/flood_guard.h"
#include "bridge/protocol/line_framer.h"
#include "bridge/protocol/rpc_error.h"

#include <QPointer>

class QLocalSocket;

namespace bridge {

class Session;
class SessionRegistry;
struct SessionRefusal;

/// The host's end of one connector's session. It deletes itself when the socket closes.
class ConnectorLink : public QObject
{
    Q_OBJECT

public:
    ConnectorLink(QLocalSocket *socket, link::Greeting greeting, SessionRegistry &sessions,
                  qint64 maxMessageBytes, const Logger &logger, QObject *parent);

    /// Closes its session.
    ~ConnectorLink() override;

    /// Tells the connector which case it is in, and that it may send.
    void welcome();

    void write(const QByteArray &line);
    qint64 backlog() const;

private:
    void sendSome();
    void read();
    void readLine(QByteArray line);
    void readMessage(QByteArray line);
    void openSession();
    void followCase();
    void onRefused(const SessionRefusal &refusal);
    void submit(const Message &message);
    void refuse(const Message &message, RpcCode code, const QString &why);
    void close(const link::CloseNotice &notice);

    QLocalSocket *m_socket;
    link::Greeting m_greeting;
    const bool m_hasNamedCase; ///< The connector has named its case, so its folder doesn't count.
    SessionRegistry &m_sessions;
    qint64 m_maxMessageBytes;
    Logger m_logger;
    FloodGuard m_refusals;
    LineFramer m_framer;
    WriteQueue m_unsent;
    QPointer<Session> m_session;
    bool m_closed = false;
};

} // namespace bridge
