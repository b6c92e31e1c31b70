#pragma once

#include "bridge/log/flood_guard.h"
#include "bridge/model/idle_timer.h"
#include "bridge/model/session_log.h"
#include "bridge/session/call_rate.h"
#include "bridge/session/client_calls.h"
#include "bridge/stages/stages.h"

namespace bridge {

/// Why a session never began.
struct SessionRefusal
{
    enum class Kind { TooManySessions, BridgeStopped };

    Kind kind = Kind::TooManySessions;
    Text cause; ///< The limit that was met, or why the bridge is stopped unless the user did that.
};

/// One client, from its handshake to its end: who it is, whether it is still there, and what the
/// user has set for it. Its messages go through its ClientCalls, and its Seat says which REA serves
/// it. The SessionRegistry owns it, so a transport must not keep a plain pointer to it.
class Session : public SessionRow
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::Session)

public:
    /// `request` says how the client wants its REA started. The workspace must outlive the session.
    Session(Transport transport, Workspace &workspace, const LaunchRequest &request,
            QObject *parent = nullptr);

    // What a transport calls.

    /// Call this once, after connecting to the signals. Either `refused` or `admitted` follows,
    /// possibly from within this call. Log lines about the start also carry `requestFields`.
    void start(const std::optional<Message> &initialize, const QJsonObject &requestFields = {});
    /// Has a session that was started lazily answer `initialize` as one from `start` would, through
    /// the signals `answered` and `startFailed`.
    void submitHandshake(const Message &initialize);
    /// Notes the case that the client would be in if it connected now. If that is another one, its
    /// rules hold here too.
    void noteNewCase(const QString &name);
    ClientCalls &calls() { return m_calls; }
    const ClientCalls &calls() const { return m_calls; }
    /// Notes a sign of life from the client, which restarts the idle timer.
    void touch();
    /// Notes that the client will send nothing more. It still gets the replies that are due.
    void closeInput();
    /// Ends the session because the client has closed it or has left.
    void close(const QJsonObject &requestFields = {});

    // What the registry calls.

    /// Opens the session with no REA, in place of `start`. `first` is the client's first message.
    void startLazily(const Message &first, ListingCache &cache, const QJsonObject &requestFields);
    /// Replaces the ids of a session that hasn't been admitted yet.
    void setIds(const SessionIds &ids);
    /// Turns away a session that has asked for a REA.
    void refuse(const SessionRefusal &refusal);
    Seat &seat() { return m_seat; }
    /// The session must have been started.
    GuardStage &guard() const { return *m_stages.guard; }

    const SessionIds &ids() const { return m_ids; }
    const Logger &logger() const override { return m_seat.client().logger; }
    Transport transport() const { return m_info.transport; }
    const QString &protocolVersion() const { return m_info.protocolVersion; }
    bool isOpen() const { return m_state == State::Open; }
    bool hasCalledTool() const { return m_info.hasCalledTool; }
    const std::optional<SessionEnd> &howItEnded() const { return m_info.end; }

    ClientActivity activity() const override;
    Instance *instance() const override { return m_seat.instance(); }
    Desk *desk() const override;
    SessionInfo clientInfo() const override;
    quint64 nextCallNumber() override { return m_calls.nextNumber(); }
    QString connectorId() const override { return m_seat.client().identity.connectorId; }
    void end(EndReason reason, const Text &detail = {}) override { finish(reason, detail, {}); }
    void setPaused(bool isPaused) override;
    void ask(const QString &method, const QJsonObject &params, const Call::Callback &done) override;
    void applySettings() override;

signals:
    /// Emitted when the session can't have a REA. It ends straight afterwards.
    void refused(const bridge::SessionRefusal &refusal);
    /// Emitted when the session is first listed. Its ids are final from then on.
    void admitted();
    /// Emitted with the reply to `initialize`: REA's own, or an error if the session was ended
    /// first.
    void answered(const QByteArray &answer);
    /// Emitted instead of `answered` if REA couldn't be started.
    void startFailed(const bridge::Text &why);
    /// Emitted as the session ends, before the requests in flight are answered with errors.
    void ending(const bridge::SessionEnd &end);

private:
    /// The state only moves forward, and may skip steps.
    enum class State {
        Unlisted, ///< It hasn't been admitted, and so is neither listed nor logged.
        Opening,  ///< Its first REA isn't ready yet.
        Open,
        Closing, ///< It takes no more messages, and every call has been answered.
        Ended,
    };
    enum class Input {
        Open,
        Ending, ///< The client's input has ended, and some of its messages are still held.
        Closed,
    };

    void addStages(ListingCache *cache, const QJsonObject &requestFields);
    void noteClient(const PeerInfo &client);
    void admit();
    void onReady(const std::optional<Message> &answer);
    void onRefusedHandshake(const Message &answer);
    void open();
    void onAccepted(const Message &message);
    void onCallEnded(const Message &request, const Message &reply);
    void noteNegotiated(const Message &reply);
    void answerHandshake(const Message &reply);

    void onSettled();
    bool hasClientLeft() const;
    void updateIdleTimer();
    void onIdleTimeout();
    void finish(EndReason reason, const Text &detail, const QJsonObject &requestFields);

    bool isLazy() const { return m_stages.lists && m_stages.lists->isOn(); }
    bool canRelay() const { return isOpen() && (m_seat.chat() || (m_seat.isReady() && !isLazy())); }
    SessionState state() const;
    QList<CallInfo> clientCalls() const override { return m_calls.all(); }
    qsizetype cancelAwaited(std::optional<quint64> number) override
    {
        return m_calls.cancel(number);
    }

    const SessionConfig &m_config;
    Scheduler &m_scheduler;
    SessionIds m_ids;
    QJsonObject m_startFields;
    State m_state = State::Unlisted;
    Input m_input = Input::Open;
    bool m_isScript = false; ///< Its client closed the input straight after its last request.

    RpcId m_owedAnswer; ///< The id of the `initialize` that the signal `answered` must answer.
    bool m_hasNegotiated = false; ///< REA has accepted an `initialize`.

    Seat m_seat;
    ClientCalls m_calls;
    Stages m_stages;
    std::optional<FloodGuard> m_dropWarnings;
    CallRate m_rate;

    IdleTimer m_idleTimer;
    Clock::time_point m_quietSince;
    std::optional<Clock::time_point> m_standingLostAt;
};

} // namespace bridge
