#pragma once

#include "app/connector/client_roots.h"
#include "app/connector/host_link.h"
#include "app/connector/host_starter.h"
#include "app/connector/message_queue.h"
#include "app/connector/questions.h"
#include "app/connector/subscriptions.h"
#include "bridge/protocol/handshake.h"
#include "bridge/protocol/rpc_error.h"

namespace app {

/// Acts as REA toward one stdio client. It relays to a session on the host, and when that session
/// ends, it opens another at the client's next request.
class Connector : public QObject
{
    Q_OBJECT

public:
    struct Options
    {
        /// The environment variables that only this client's REA gets.
        QMap<QString, QString> variables;
        /// Whether the host should answer from its cache until the client needs a REA.
        bool isLazy = false;
        QString caseName; ///< If this is empty, the host finds the case by the working folder.
    };

    Connector(const Paths &paths, const Options &options, QObject *parent = nullptr);

    /// Starts a host if none runs.
    void start();
    void readLine(QByteArray line);
    /// Relays the messages that were already read, and then closes REA's stdin. `finished` is
    /// emitted afterwards.
    void endInput();
    /// Pauses reading from the host for as long as the client isn't reading our output.
    void setOutputBackedUp(bool isBackedUp);

signals:
    void output(const QByteArray &message);
    /// Emitted when the input has ended and REA has gone, or when the user has ended the session.
    void finished(bool isEndedByUser);

private:
    void accept(const bridge::Message &message);
    void acceptRequest(const bridge::Message &request);
    void acceptNotification(const bridge::Message &notification);
    void advance();
    bool reachHost();
    void sendQueued();
    bool mustWait(const bridge::Message &message) const;
    void onRootsNamed(const QStringList &folders);
    void stopWaitingForRoots();
    void outputAll(const QByteArrayList &messages);
    bool openLink();
    void onHostStarted(const QString &problem);
    void onReceived(const bridge::Message &message);
    void onReplyToReplay(const bridge::Message &reply);
    void onStalled();
    void onEnded(const bridge::link::CloseNotice &notice);
    QList<bridge::Message> takeUnanswered();
    void failAll(bridge::RpcCode code, const QString &why);
    bool hasRea() const { return m_link && !m_replay.isWaiting(); }

    QString m_socket;
    QString m_crashSign;
    bridge::link::Greeting m_greeting;
    HostStarter m_starter;
    HostLink *m_link = nullptr;
    bool m_hasSeenHost = false;
    bool m_hasInputEnded = false;
    bool m_isOutputBackedUp = false;
    bool m_isFinished = false;

    /// The client's handshake. Its `initialize` is stored only once a REA has accepted it.
    bridge::Handshake m_handshake;
    bridge::HandshakeReplay m_replay;
    /// Whether the client speaks the stateless revision of MCP. As in REA, the first request other
    /// than `server/discover` decides this.
    std::optional<bool> m_isStateless;
    bool m_toolsMayDiffer = false;

    MessageQueue m_queued; ///< The messages that no REA has been sent yet.
    MessageQueue m_inFlight;
    Subscriptions m_subscriptions;
    Questions m_questions;
    ClientRoots m_roots;
    QString m_caseName;         ///< The case of the present session, if it is in one.
    bool m_hasAnalysis = false; ///< The present REA has been sent a tool call.
    /// Why the chat no longer has the REA that it has worked with. It is cleared once a tool call's
    /// error has said so.
    QString m_unreportedLoss;
    QString m_lossAdvice; ///< What the client should do about that.
};

} // namespace app
