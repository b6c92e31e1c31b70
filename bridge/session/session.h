#pragma once

#include "bridge/log/flood_guard.h"
#include "bridge/protocol/handshake.h"
#include "bridge/session/call_log.h"
#include "bridge/session/call_rate.h"
#include "bridge/session/held_messages.h"
#include "bridge/session/host_requests.h"
#include "bridge/session/idle_timer.h"
#include "bridge/session/open_requests.h"
#include "bridge/session/session_log.h"
#include "bridge/session/session_policy.h"
#include "bridge/session/slot_policy.h"
#include "bridge/session/stream_router.h"

namespace bridge {

class CallGate;
class CaseInstance;
class Instance;

/// Why a session never began.
struct SessionRefusal
{
    enum class Kind { TooManySessions, BridgeStopped };

    Kind kind = Kind::TooManySessions;
    Text cause; ///< The limit that was met, or why the bridge is stopped unless the user did that.
};

/// One client: who it is, its handshake, its streams, the ids of its requests, and its idle timer.
/// It relays to the Instance that is attached to it, and holds the client's messages while there is
/// none. The SessionRegistry owns it, so a transport must not keep a plain pointer to it.
class Session : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::Session)

public:
    /// `policy` and `scheduler` must outlive the session. The policy may change meanwhile.
    Session(Transport transport, const SessionPolicy &policy, Scheduler &scheduler,
            const Logger &logger, QObject *parent = nullptr);

    // What a transport calls.

    /// Call this once, after connecting to the signals. Either `refused` or `admitted` follows,
    /// possibly from within this call. Log lines about the start also carry `requestFields`.
    void start(const std::optional<Message> &initialize, const QJsonObject &requestFields = {});
    /// Has a session that was started lazily answer `initialize` as one from `start` would, through
    /// the signals `answered` and `startFailed`.
    void submitHandshake(const Message &initialize);
    /// Names the connector behind a session in a case. `hadWork` says whether an earlier session of
    /// that connector called a tool there.
    void setConnector(const QString &id, bool hadWork);
    /// Notes the case that the client would be in if it connected now. If that is another one, its
    /// rules hold here too.
    void noteNewCase(const QString &name);
    /// Sends the client the reply that the signal `answered` carried, on a stream that the client
    /// can resume like any other.
    void deliverAnswer(const QByteArray &answer, StreamSink *sink);
    bool hasIdInFlight(const QList<Message> &messages) const;
    /// Describes the limit that these messages would break, if there is one.
    std::optional<QString> exceededLimit(const QList<Message> &messages) const;
    /// Relays messages to REA. Replies go to `sink`, which is needed only if there are requests.
    void submit(const QList<Message> &messages, StreamSink *sink);
    /// Notes a sign of life from the client, which restarts the idle timer.
    void touch();
    /// Notes that the client will send nothing more. It still gets the replies that are due.
    void closeInput();
    /// Ends the session because the client has closed it or has left.
    void close(const QJsonObject &requestFields = {});
    StreamRouter &streams() { return m_streams; }

    // What the user can do.

    /// Cancels the call with this number, or all calls, and returns how many there were.
    qsizetype cancel(std::optional<quint64> call);
    /// A session that is kept alive has no idle timeout, and never loses its slot.
    void setKeptAlive(bool kept);
    /// A paused session's tool calls are held, unless REA has them already.
    void setPaused(bool isPaused);
    /// An empty warning says that the session is no longer near its memory limit.
    void setNearMemoryLimit(const Text &warning);
    /// Makes a request of the host's own. It isn't listed as a call, and leaves the idle timer
    /// alone.
    void ask(const QString &method, const QJsonObject &params, const HostRequests::Done &done);
    void end(EndReason reason, const Text &detail = {}, const QJsonObject &requestFields = {});

    // What the registry calls.

    /// Opens the session with no instance, in place of `start`. It then holds all its client's
    /// messages for a LazyStart. `first` is the client's first message, and `launch` says how its
    /// REA would be started.
    void startHolding(const Message &first, const LaunchRequest &launch,
                      const QJsonObject &requestFields = {});
    /// Replaces the ids of a session that hasn't been admitted yet.
    void setIds(const SessionIds &ids);
    /// Has `instance` serve this client. A new REA is first sent the client's handshake, and the
    /// client sees the answer only if it is still waiting for one.
    void attach(Instance &instance);
    /// Detaches the instance, and ends neither it nor the session. Requests in flight are cancelled
    /// and fail.
    void detach();
    /// Turns away a session that has no instance.
    void refuse(const SessionRefusal &refusal);
    void applyPolicy();

    // What the CaseCoordinator calls.

    /// Keeps the REA of a session that has just ended. The session is then listed as parked, until
    /// it is ended again or gives its REA up.
    void park();
    /// Finishes a parked session, and returns its REA.
    CaseInstance *giveUpParked();
    /// Attaches a REA that was parked, in place of the session's own.
    void takeOver(CaseInstance &instance);
    /// Whether the client has gone without closing the session, or is about to.
    bool hasClientLeft() const;
    bool isParked() const { return m_isParked; }
    const QString &caseName() const { return m_info.caseName; }
    CaseClient caseClient() const;
    /// Returns the attached instance if it is in a case and has work, and otherwise null.
    CaseInstance *caseWork() const;

    // What a LazyStart calls, while the session holds its client's messages.

    std::optional<Message> firstHeld() const;
    /// Sends the first held message to REA. With no REA, a notification is only noted.
    void relayFirstHeld();
    /// Gives the client `answer` to its first held request, as if REA had just written it.
    void answerFirstHeld(const Message &answer);
    void requestInstance() { emit needsInstance(); }
    /// Detaches an instance that has no call in flight, and returns it. Subscriptions stay open.
    Instance *releaseInstance();
    /// Relays what is held, and all that follows. The instance must be ready.
    void stopHolding();
    const Handshake &handshake() const { return m_handshake; }
    bool hasInputEnded() const { return m_input != Input::Open; }

    const SessionIds &ids() const { return m_ids; }
    const QString &id() const { return m_ids.session; }
    const Logger &logger() const { return m_logger; }
    Transport transport() const { return m_info.transport; }
    const QString &protocolVersion() const { return m_info.protocolVersion; }
    SessionState state() const;
    bool isOpen() const { return m_phase == Phase::Open; }
    bool hasCallsInFlight() const { return m_requests.callCount() > 0; }
    bool hasCalledTool() const { return m_info.hasCalledTool; }
    const std::optional<SessionEnd> &howItEnded() const { return m_info.end; }
    /// Returns the attached instance, or null if there is none.
    Instance *instance() const;
    ClientActivity activity() const;
    SessionInfo info() const;
    SessionDetail detail() const;

signals:
    /// Emitted by `start` and `requestInstance`. The registry responds with `attach` or `refuse`.
    void needsInstance();
    /// Emitted when an instance is attached, before it is prepared.
    void attached(bridge::Instance &instance);
    /// Emitted after `startHolding`, when the client has sent more or its input has ended.
    void holding();
    /// Emitted when the session can't have an instance. It ends straight afterwards.
    void refused(const bridge::SessionRefusal &refusal);
    /// Emitted when the session is first listed. Its ids are final from then on.
    void admitted();
    /// Emitted with the reply to `initialize`: REA's own, or an error if the session was ended
    /// first.
    void answered(const QByteArray &answer);
    /// Emitted instead of `answered` if REA couldn't be started.
    void startFailed(const bridge::Text &why);
    void changed();
    /// Emitted as the session ends, before the requests in flight are answered with errors.
    void ending(const bridge::SessionEnd &end);
    /// Emitted as the last signal that concerns the client, however the session has ended. A parked
    /// session emits it again when its parking ends.
    void finished();

private:
    enum class Phase {
        Unlisted, ///< It hasn't been admitted, and so is neither listed nor logged.
        Starting, ///< Its first instance isn't ready yet.
        Open,
        Draining, ///< The client's input has ended, and every call has been answered.
        Ended,
    };
    enum class Input { Open, ClosesAfterHeld, Closed };

    void admit();
    void onReady(const std::optional<Message> &answer);
    void onRefusedHandshake(const Message &answer);
    void open();
    bool isReaReady() const;
    bool canRelay() const { return isReaReady() && !m_isHolding; }
    void relayHeld();
    void relay(const Message &message, StreamRouter::StreamId stream);
    quint64 track(const Message &request, StreamRouter::StreamId stream);
    void onReceived(const Message &message);
    void onReplied(const Message &reply, const QString &errorCode);
    void noteNegotiated(const Message &reply);
    void finishRequest(const RpcId &id, CallOutcome outcome, const QByteArray &reply,
                       const QString &errorCode = {});
    void answerHandshake(const Message &reply);
    void recordUnsent(const Message &call) const;
    void guard(CallGate &gate);
    void giveRulesTo(CallGate &gate) const;
    void countCall();
    void record(const GuardEvent &event) const;
    void endParking(EndReason reason, const Text &detail);
    bool ensureRoom(qsizetype incoming);
    void updateIdleTimer();
    void onIdleTimeout();
    void noteChange();

    const SessionPolicy &m_policy;
    Scheduler &m_scheduler;
    SessionIds m_ids;
    Logger m_logger;
    QJsonObject m_startFields;
    std::optional<FloodGuard> m_dropWarnings;
    SessionInfo m_info; ///< Only the fields that are about the client are kept here.
    Phase m_phase = Phase::Unlisted;
    Input m_input = Input::Open;
    bool m_isHolding = false; ///< A LazyStart decides what becomes of each message.
    QPointer<Instance> m_instance;
    CaseClient m_caseClient;
    bool m_isParked = false;
    bool m_isScript = false; ///< Its client closed the input straight after its last request.
    std::optional<Clock::time_point> m_parkedAt; ///< It stays set when the parking has ended.

    Handshake m_handshake;
    quint64 m_initializeCall = 0;
    RpcId m_owedAnswer; ///< The id from `submitHandshake`, until that request has been answered.
    bool m_hasNegotiated = false; ///< REA has accepted an `initialize`.

    StreamRouter m_streams;
    HeldMessages m_held;
    CallLog m_calls;
    OpenRequests m_requests;
    CallRate m_rate;

    IdleTimer m_idleTimer;
    Clock::time_point m_quietSince;
    std::optional<Clock::time_point> m_standingLostAt;
};

} // namespace bridge
