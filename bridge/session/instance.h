#pragma once

#include "bridge/protocol/handshake.h"
#include "bridge/session/call_gate.h"
#include "bridge/session/cancel_watch.h"
#include "bridge/session/host_requests.h"
#include "bridge/session/rea_output.h"
#include "bridge/session/reloader.h"
#include "bridge/session/sandbox_hints.h"
#include "bridge/session/session_policy.h"

namespace bridge {

/// One REA, from its launch until the last of its processes is gone. It takes and gives JSON-RPC
/// messages, and doesn't know where they come from or go to. It works the same with no Session.
class Instance : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::Instance)

public:
    /// `policy` and `scheduler` must outlive the instance. The policy may change meanwhile.
    Instance(LaunchRequest request, std::unique_ptr<ChildProcess> child,
             const SessionPolicy &policy, Scheduler &scheduler, const Logger &logger,
             QObject *parent = nullptr);

    /// Starts REA and sends it nothing. A second call has no effect.
    void launch();
    /// Makes REA ready for a client: launches it if need be, and sends it the client's handshake.
    /// Either `ready` or `ended` follows. A REA that is ready already isn't sent another handshake.
    /// Log lines about the start also carry `logFields`.
    void prepare(const Handshake &handshake, const QJsonObject &logFields = {});

    /// Relays one of the client's messages, but not a tool call. The instance must be ready.
    virtual void send(const Message &message);
    /// Relays a tool call if the gate lets it pass. `info` is how the session lists it.
    virtual void call(const Message &request, const CallInfo &info);
    /// Tells REA to give up on a request. A reply that comes all the same is dropped.
    virtual void cancel(const RpcId &id, const char *reason);
    /// Notes the request that the client will send next. The host's own requests can then go ahead
    /// of it, in the protocol that it chooses.
    void expect(const Message &request);
    /// Makes a request of the host's own. The instance must be ready.
    void ask(const QString &method, const QJsonObject &params, const HostRequests::Done &done);
    /// Calls a tool for the host. The observer sees the call if it succeeds, as it may open a
    /// target.
    void callTool(const QString &tool, const QJsonObject &arguments,
                  const HostRequests::Done &done);
    /// Closes REA's stdin, and goes on relaying what it writes. Once no call is left to answer,
    /// REA has the grace period to exit.
    void closeInput();
    /// Asks REA to read its files again, as soon as it is known that this REA supports that.
    void reload();

    /// Stops REA gracefully, and relays nothing more. `gone` follows. Only the first reason counts.
    virtual void end(EndReason reason, const Text &detail = {});
    /// Skips what is left of the grace period after `end`.
    void kill();

    bool isReady() const { return m_phase == Phase::Ready; }
    virtual bool isStopping() const
    {
        return m_phase == Phase::Draining || m_phase == Phase::Ended;
    }
    /// Whether REA has written any message yet.
    bool hasSentMessage() const { return m_hasSentMessage; }
    qsizetype callsInFlight() const { return m_callsInFlight; }
    qint64 unreadInput() const { return m_child->unreadInput() + m_gate.heldBytes(); }
    CallGate &gate() { return m_gate; }
    qint64 pid() const { return m_child->pid(); }
    const LaunchRequest &request() const { return m_request; }
    /// The fingerprint of the launch. It is empty until REA has been found.
    const QByteArray &fingerprint() const { return m_fingerprint; }
    SandboxMode sandbox() const { return m_sandbox.mode; }
    const Logger &logger() const { return m_logger; }
    /// A problem that was known before the launch, and that is expected to keep REA from starting.
    /// It is empty if there was none.
    const Text &obstacle() const { return m_obstacle; }
    const std::optional<SessionEnd> &howItEnded() const { return m_end; }
    QStringList lastErrorLines() const { return m_output.lastErrorLines(); }
    /// Whether it was started with settings that have changed since.
    bool hasOldLaunch() const { return m_launchSettings != m_policy.launchSettingsFor(m_request); }
    /// Whether REA saves something as it exits, and was given extra time for that.
    bool savesAtExit() const { return m_savesAtExit; }
    PeerInfo server() const { return m_reloader.server().value_or(PeerInfo()); }
    /// The observer's facts, or an empty value if there is no observer.
    std::any observed() const { return m_observer ? m_observer->facts() : std::any(); }
    /// Fills in the fields of a session's snapshot that are about its REA.
    virtual void describe(SessionInfo &info) const;

signals:
    /// Emitted when something that `describe` or `lastErrorLines` reports has changed.
    void changed();
    /// Emitted at REA's first message.
    void firstMessageReceived();
    /// Emitted when REA can take the client's messages. `answer` is REA's answer to `initialize`,
    /// if `prepare` has sent one.
    void ready(const std::optional<bridge::Message> &answer);
    /// Emitted when REA answers `initialize` with an error, just before the instance ends for that
    /// reason.
    void refusedHandshake(const bridge::Message &answer);

    /// Emitted while a message is still arriving, with its size so far.
    void receiving(qsizetype bytes);
    /// Emitted for each request or notification from REA.
    void received(const bridge::Message &message);
    /// Emitted for the reply to a request from `send`. `errorCode` is REA's own, if the observer
    /// found one.
    void replied(const bridge::Message &reply, const QString &errorCode);

    /// Emitted when REA's input is closed and no call is left to answer.
    void draining();
    void ended(const bridge::SessionEnd &end);
    /// Emitted after `ended`, when none of its processes is left.
    void gone();

protected:
    /// These two emit `received` and `replied`.
    virtual void passOn(const Message &message) { emit received(message); }
    virtual void passOnReply(const Message &reply, const QString &errorCode)
    {
        emit replied(reply, errorCode);
    }
    bool hasExited() const { return m_exit.has_value(); }
    virtual ToolCatalog &toolCatalog();
    /// Builds the client's reply to a call that the gate has refused.
    static Message denialOf(const Message &request, const CallGate::Decision &decision);

private:
    enum class Phase {
        Unused,    ///< Nobody has called `prepare` yet.
        Preparing, ///< It waits for the launch, or for the answer to `initialize`.
        Ready,
        Draining,
        Ended,
    };

    struct Request
    {
        QString tool; ///< The tool's name. It is empty unless the method is `tools/call`.
        bool isSubscription = false;
        /// A tool call's bytes. They are kept only in a sandbox, to explain an error.
        QByteArray call;
    };

    void startProcess(const Result<Launch> &launch);
    void sendHandshake();
    void becomeReady(const std::optional<Message> &answer);
    void awaitStart();
    void onStartTimeout();
    void onProcessDone(const ExitStatus &status);

    SandboxHints sandboxHints() const
    {
        return {m_sandbox, m_request.folder, m_child->temporaryFolder()};
    }
    void onGateChanged();
    void proveStart();
    void track(const Message &request);
    std::optional<Request> untrack(const RpcId &id, bool isCancelled);
    void drainIfDone();

    void onReceiving(qsizetype bytes);
    void onMessage(const Message &message);
    void keepForFirstClient(const Message &message);
    void onReply(const Message &reply);

    const LaunchRequest m_request;
    const SessionPolicy &m_policy;
    Scheduler &m_scheduler;
    Logger m_logger;
    Logger m_startLogger;
    std::unique_ptr<ChildProcess> m_child;
    ReaOutput m_output;
    Reloader m_reloader;
    CancelWatch m_cancelWatch;
    HostRequests m_hostRequests;
    std::unique_ptr<SessionObserver> m_observer;
    std::unique_ptr<ToolCatalog> m_catalog;
    CallGate m_gate;

    Phase m_phase = Phase::Unused;
    bool m_isLaunchRequested = false;
    bool m_isLaunched = false;
    bool m_savesAtExit = false;
    SandboxCommand m_sandbox;
    QStringList m_launchSettings;
    QByteArray m_fingerprint;
    Text m_obstacle;
    Handshake m_handshake;
    HandshakeReplay m_replay;
    std::unique_ptr<Timer> m_startTimer;
    std::chrono::seconds m_startTimeout{};

    bool m_hasSentMessage = false;
    std::deque<Message> m_earlyMessages; ///< What REA wrote while it was unused.
    qint64 m_earlyBytes = 0;
    QHash<RpcId, Request> m_inFlight;
    qsizetype m_callsInFlight = 0; ///< The requests in flight that aren't subscriptions.
    bool m_isInputClosed = false;
    bool m_closesInputAfterGate = false; ///< The input must stay open for the calls that are held.

    std::optional<SessionEnd> m_end;
    bool m_wasEndedByExit = false;
    std::optional<ExitStatus> m_exit;
};

} // namespace bridge
