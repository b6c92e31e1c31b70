#pragma once

#include "bridge/base/write_queue.h"
#include "bridge/local/case_follower.h"
#include "bridge/local_client/link_protocol.h"
#include "bridge/log/flood_guard.h"
#include "bridge/protocol/line_framer.h"
#include "bridge/protocol/rpc_error.h"

#include <QPointer>

#include <deque>

class QLocalSocket;

namespace bridge {

class Session;
class SessionRegistry;
class StreamSink;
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

    /// Finds the connector's case, and then tells the connector which that is, and that it may
    /// send.
    void welcome();

    void write(const QByteArray &line);
    /// Takes a sink whose stream has finished. It is deleted when the next message comes, because
    /// deleting it from the event loop would cost that loop an extra turn for each reply.
    void retire(StreamSink *sink) { m_retiredSinks.append(sink); }
    qint64 backlog() const;

private:
    enum class Phase {
        Greeted,
        Serving,
        Draining, ///< The session must move, once its running calls have ended.
        Moving,
        Closed,
    };

    void onPlaced();
    void sendWelcome();
    void sendMemory();
    void followPlacement();
    void moveIfIdle();
    void sendSome();
    void read();
    void readWaitingLines();
    void readLine(QByteArray line);
    void readMessage(QByteArray line);
    void relay(const Message &message);
    void refuseHeldCalls(const Text &why);
    void openSession();
    void onRefused(const SessionRefusal &refusal);
    void submit(const Message &message);
    void refuse(const Message &message, RpcCode code, const QString &why);
    void close(const link::CloseNotice &notice);

    QLocalSocket *m_socket;
    link::Greeting m_greeting; ///< From the welcome on, its launch is the one that was placed.
    SessionRegistry &m_sessions;
    CaseFollower m_follower;
    qint64 m_maxMessageBytes;
    Logger m_logger;
    FloodGuard m_refusals;
    LineFramer m_framer;
    WriteQueue m_unsent;
    QPointer<Session> m_session;
    QList<StreamSink *> m_retiredSinks;
    std::deque<QByteArray> m_waitingLines; ///< They wait while the connector is being placed.
    /// The tool calls that came while the session was about to move, or that may make it move. If
    /// it does, the connector sends them again in its next session.
    QList<Message> m_heldCalls;
    Phase m_phase = Phase::Greeted;
};

} // namespace bridge
