#pragma once

#include "bridge/base/task.h"
#include "bridge/http/refusal_report.h"
#include "bridge/local_client/link_protocol.h"
#include "bridge/model/session_info.h"
#include "bridge/service/bridge_config.h"

#include <QJsonObject>
#include <QThread>

class QLocalSocket;

namespace bridge {

class Log;
class SessionRow;

/// The bridge's one facade. The relay runs on a thread of its own, so nothing that the owner does
/// can delay a reply: commands go in, and values come back as futures on the owner's thread.
class BridgeService : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::BridgeService)

public:
    /// What becomes of the streams that were opened with the last token.
    enum class OldStreams { Keep, Close };

    explicit BridgeService(Log &log, QObject *parent = nullptr);
    ~BridgeService() override;

    /// Starts listening, or changes the settings of a running bridge and keeps its sessions.
    Task<> start(const BridgeConfig &config, QObject *context);
    /// Stops listening and ends all sessions in parallel. `stopped` is emitted afterwards.
    void stop(bool force);
    /// Sets the reason that connectors are given for as long as the bridge isn't started.
    void setStopCause(const Text &cause);

    /// Sets the token. HTTP requests that need one wait until this has been called once.
    void setToken(const QString &token, OldStreams oldStreams);
    /// Sets the token that opens only this case. While it is empty, the requests that may hold it
    /// wait. With no token at all, the case has none.
    void setCaseToken(const QString &caseName, const std::optional<QString> &token);

    /// Takes over a connector's socket, which must have no parent and no unread input. Any thread
    /// may call this, with a socket that belongs to that thread.
    void adoptConnector(QLocalSocket *socket, const link::Greeting &greeting);

    /// Lists the live sessions, and then the most recently ended ones.
    QFuture<QList<SessionInfo>> sessions(QObject *context);

    /// Adds the sessions that ended under earlier hosts to that list, the most recent first.
    void addHistory(const QList<SessionInfo> &ended);
    /// Stops the case's parked REAs, and keeps its others for their present chats alone. It answers
    /// when those that are stopping have gone.
    Task<> resetCase(const QString &name, QObject *context);

    /// Has each server read its files again, where it is safe to signal it, and replaces the spare.
    QFuture<QList<SessionInfo>> reload(QObject *context);
    /// Makes a request in a session, unseen by its client, and waits as long as its server needs.
    Task<QByteArray> askServer(const QString &id, const QString &method, const QJsonObject &params,
                               QObject *context);

    // Each of these takes an id, or enough of its start to tell it from the others, and answers
    // with the session's state afterwards.
    Task<SessionDetail> sessionDetail(const QString &id, QObject *context);
    Task<SessionInfo> endSession(const QString &id, bool force, QObject *context);
    /// Stops the REA of a session in a case. Its chats stay, and get a new one at their next call.
    Task<SessionInfo> stopRea(const QString &id, bool force, QObject *context,
                              EndReason reason = EndReason::EndedByUser, const Text &detail = {});
    /// Ends a connector's session in such a way that its next request gets a fresh REA.
    Task<SessionInfo> restartSession(const QString &id, QObject *context);
    /// Cancels the call with this number, or every running call if `call` is empty.
    Task<SessionInfo> cancelCall(const QString &id, std::optional<quint64> call, QObject *context);
    Task<SessionInfo> keepAlive(const QString &id, bool kept, QObject *context);
    Task<SessionInfo> pauseSession(const QString &id, bool isPaused, QObject *context);

    /// Pauses or resumes every session, and those to come.
    Task<> pauseAll(bool isPaused, QObject *context);
    Task<Approval> answerApproval(const QString &id, Approval::Answer answer, QObject *context);
    /// Notes that a session is near its memory limit, or with an empty warning that it isn't.
    void setNearMemoryLimit(const QString &id, const Text &warning);
    void endSessionFor(const QString &id, EndReason reason, const Text &detail);

signals:
    /// Emitted when any session changes, but only a few times a second.
    void sessionsChanged(const QList<bridge::SessionInfo> &sessions);
    void refused(const bridge::RefusalReport &report);
    /// Emitted when an HTTP request waits for the main token, or for that of this case.
    void tokenNeeded(const QString &caseName);
    void startRecordChanged(const bridge::StartRecord &record);
    /// Emitted after `stop`, when no process is left.
    void stopped();

private:
    class Relay;

    template <typename Job>
    void post(Job job);
    /// Runs `job` on the bridge's thread. It gets a function to call with the answer, at once or
    /// later.
    template <typename T>
    QFuture<T> askLater(QObject *context, std::function<void(std::function<void(const T &)>)> job);
    /// Runs `job` on the bridge's thread, and answers with what it returns.
    template <typename T>
    QFuture<T> ask(QObject *context, std::function<T()> job);
    Task<SessionInfo> actOn(const QString &id, QObject *context,
                            std::function<Result<>(SessionRow &)> action);

    QThread m_thread;
    QObject m_inbox;          ///< Jobs for the bridge's thread are posted to this object.
    Relay *m_relay = nullptr; ///< Only the bridge's thread may use it.
};

} // namespace bridge
