#pragma once

#include "bridge/instance/case_work.h"
#include "bridge/instance/rea_calls.h"
#include "bridge/instance/rea_process.h"
#include "bridge/model/session_log.h"
#include "bridge/protocol/handshake.h"

namespace bridge {

/// One REA, from its launch until the last of its processes is gone. It joins that REA's process,
/// its calls and its work in a case, and takes them through their start and their end. It knows no
/// session, and works the same with none.
class Instance : public QObject
{
    Q_OBJECT

public:
    /// The state only moves forward, and may skip steps.
    enum class State {
        Starting,  ///< Nobody has called `prepare` yet.
        Preparing, ///< It waits for the launch, or for the answer to `initialize`.
        Serving,
        Saving,   ///< It has been told to end, and saves its case's Evidence first.
        Draining, ///< Its input is closed and every call is answered, so REA should exit.
        Stopping, ///< Nothing more is relayed.
        Gone,
    };

    /// `ids` are the instance's own, and every log line of this REA carries them.
    Instance(const SessionIds &ids, const LaunchRequest &request,
             std::unique_ptr<ChildProcess> child, const Context &context,
             QObject *parent = nullptr);

    /// Launches REA if need be, and sends it the client's handshake. Either `ready` or `ended`
    /// follows. Only the first call has an effect. Log lines about the start carry `logFields`.
    void prepare(const Handshake &handshake, const QJsonObject &logFields = {});
    /// Notes the request that a client will send next. If REA has been silent so far, it must now
    /// show within the start timeout that it has started.
    void expect(const Message &request);
    /// Readies a REA in a case for its first tool call. CaseWork explains the arguments.
    CaseWork &beginWork(const QString &id, const QByteArray &listedTools);
    /// An empty warning says that this REA is no longer near its memory limit.
    void setNearMemoryLimit(const Text &warning);
    /// Closes REA's stdin, and goes on relaying what it writes. Once no call is left to answer,
    /// REA has the grace period to exit.
    void closeInput();
    /// Stops REA gracefully, after a last save if it has work in a case. A second call doesn't wait
    /// for that save. Only the first reason counts.
    void end(EndReason reason, const Text &detail = {});

    State state() const { return m_state; }
    bool isServing() const { return m_state == State::Serving; }
    bool isStopping() const { return m_state > State::Serving; }
    /// Whether REA has written any message yet.
    bool hasSentMessage() const { return m_hasSentMessage; }
    /// Why it was told to end. It is empty until then.
    const std::optional<SessionEnd> &howItEnded() const { return m_end; }
    /// Fills in the fields of a snapshot that are about this REA.
    void describe(SessionInfo &info) const;

    const SessionIds &ids() const { return m_ids; }
    const Context &context() const { return m_context; }
    const Logger &logger() const { return m_context.logger; }
    const LaunchRequest &request() const { return m_process.request(); }
    ReaProcess &process() { return m_process; }
    ReaCalls &calls() { return m_calls; }
    /// Returns null before `beginWork`.
    CaseWork *work() const { return m_work.get(); }
    /// Says what REA's tools are like. Outside a case, REA is first asked when this is called.
    ToolCatalog &tools();

signals:
    /// Emitted when the state, or something that `describe` reports, has changed.
    void changed();
    /// Emitted when something has happened that a call may be waiting for.
    void unblocked();
    void firstMessageReceived();
    /// Emitted when it begins to serve. `answer` is REA's answer to `initialize`, if it got one.
    void ready(const std::optional<bridge::Message> &answer);
    /// Emitted when REA answers `initialize` with an error, just before the instance ends for that
    /// reason.
    void refusedHandshake(const bridge::Message &answer);
    void draining();
    /// Emitted when it stops relaying, which is after the last save.
    void ended(const bridge::SessionEnd &end);
    /// Emitted after `ended`, when none of its processes is left.
    void gone();

private:
    void moveTo(State next);
    void sendHandshake();
    void becomeReady(const std::optional<Message> &answer);
    void awaitStart();
    void onStartTimeout();
    void onMessage(const Message &message);
    void keepForFirstClient(const Message &message);
    void onCallReleased(const Call &call);
    void drainIfDone();
    void onExit(const ExitStatus &status);
    void onGone();

    const SessionIds m_ids;
    const Context m_context;
    Logger m_startLogger;
    State m_state = State::Starting;
    ReaProcess m_process;
    ReaCalls m_calls;
    std::unique_ptr<ToolCatalog> m_tools; ///< A REA with work has its catalog there instead.
    std::unique_ptr<CaseWork> m_work;

    Handshake m_handshake;
    HandshakeReplay m_replay;
    std::unique_ptr<Timer> m_startTimer;
    std::chrono::seconds m_startTimeout{};
    bool m_hasSentMessage = false;
    std::deque<Message> m_earlyMessages; ///< What REA wrote before it had a client.
    qint64 m_earlyBytes = 0;

    bool m_isInputClosed = false;
    std::optional<SessionEnd> m_end;
    bool m_wasEndedByExit = false;
    Text m_memoryWarning;
};

} // namespace bridge
