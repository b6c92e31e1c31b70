#pragma once

#include "bridge/base/clock.h"
#include "bridge/base/text.h"
#include "bridge/process/exit_status.h"
#include "bridge/process/sandbox_mode.h"
#include "bridge/protocol/end_reason.h"
#include "bridge/protocol/message.h"

#include <QDateTime>
#include <QStringList>

#include <any>

/// Sessions and their calls at one moment, as values that may cross threads.
namespace bridge {

enum class SessionState {
    Starting,
    Idle,
    Busy,
    Waiting, ///< It is open, but has no REA and takes no slot.
    Parked,  ///< It is a REA that no chat uses, and that lives on for its case's next one.
    Stopping,
    Ended,
};

enum class CallOutcome {
    Running,
    Done,
    ToolError,
    ProtocolError,
    CancelledByClient,
    CancelledByUser,
    Denied, ///< The guard kept it from REA.
    SessionEnded,
};

enum class Transport { Http, Stdio };

/// Returns the start of a session's id, by which people and commands name the session.
inline QString shortIdOf(const QString &sessionId)
{
    return sessionId.left(8);
}

/// The outcome of the last request for a server to read its files again.
enum class Reload { NotAsked, Pending, Signalled, NeedsRestart, NotNeeded };

/// The stable names that logs and JSON output use.
QLatin1StringView nameOf(SessionState state);
QLatin1StringView nameOf(CallOutcome outcome);
QLatin1StringView nameOf(Transport transport);
QLatin1StringView nameOf(Reload reload);

struct CallInfo
{
    quint64 number = 0; ///< Each session numbers its calls from 1.
    QString method;
    QString tool;
    QDateTime startedAt;
    Clock::time_point began;
    std::optional<Clock::time_point> finished;
    qsizetype requestBytes = 0;
    qsizetype replyBytes = 0;
    CallOutcome outcome = CallOutcome::Running;
    std::optional<Progress> progress;
    QString errorCode;      ///< The server's own code, if the observer found one.
    bool isRescued = false; ///< Its client has given up on it, and REA goes on with it.

    static CallInfo startedBy(const Message &request, quint64 number, Clock::time_point now);

    const QString &name() const { return tool.isEmpty() ? method : tool; }
    /// For a call that still runs, this is the time so far.
    std::chrono::milliseconds duration() const;
};

/// A tool call that waits for the user's answer.
struct Approval
{
    enum class Answer { Approve, ApproveForSession, Refuse };

    QString id;
    QString tool;
    QByteArray request;     ///< The whole `tools/call`, as REA would get it.
    QString rule;           ///< The rule that holds it, such as "@run ask".
    bool isRestore = false; ///< The host makes it, to restore a case.
    QStringList classes;    ///< Those of the call, if they are known.
    QDateTime askedAt;
    Clock::time_point deadline;
};

/// Something that the guard has done or noticed in a session.
struct GuardEvent
{
    QLatin1StringView kind;
    QString tool;
    QString detail; ///< It holds nothing that a client sent, so it may be logged.
};

struct SessionEnd
{
    EndReason reason = EndReason::Shutdown;
    Text detail; ///< The words that the client and the log were given.
    QDateTime at;

    /// An empty `detail` is replaced by the usual words for the reason.
    static SessionEnd now(EndReason reason, const Text &detail = {});
};

struct SessionInfo
{
    QString id;
    quint64 revision = 0; ///< It rises with every change to the session or its SessionDetail.
    Transport transport = Transport::Http;
    qint64 pid = 0;
    qint64 treeRootPid = 0;    ///< The root of its process tree, while it has one.
    QStringList sharesReaWith; ///< The ids of the other sessions that use its REA.
    /// The first session of its REA, which stands for that REA's slot and memory. It is empty if
    /// that is this one.
    QString reaCountedUnder;
    QString caseName;         ///< It is empty for a session in no case.
    QString folder;           ///< REA's working folder.
    QStringList ownVariables; ///< The names of the variables that its client gave REA.
    PeerInfo client;
    PeerInfo server;
    QString protocolVersion;
    SessionState state = SessionState::Starting;
    QDateTime startedAt;
    qsizetype requestsInFlight = 0;
    std::optional<CallInfo> currentCall;
    QList<CallInfo> rescuedCalls;
    bool isRestoring = false; ///< Its REA is being given its sample, edits or Evidence.
    Text saveProblem;         ///< Why its Evidence can't be saved just now, if it can't.
    QList<Approval> approvals;
    qsizetype heldCalls = 0; ///< The calls that the guard holds, for approval or for a pause.
    bool isPaused = false;
    bool isRunaway = false; ///< It has called tools too fast within the last minute.
    Text memoryWarning;     ///< It is empty unless the session is near its memory limit.
    SandboxMode sandbox = SandboxMode::Off;
    /// A folder that both the host and a sandboxed REA can write to. It is empty with no sandbox.
    QString sharedFolder;
    /// Whether REA is still computing after a call was cancelled. If so, the state is `Busy`
    /// although no call is running.
    bool isComputingAfterCancel = false;
    bool hasCalledTool = false;
    bool keptAlive = false;
    std::optional<Clock::time_point> idleDeadline;
    std::optional<SessionEnd> end;
    std::optional<ExitStatus> exit;
    /// Whether REA's exit ended the session. If so, `end` already says how REA exited.
    bool wasEndedByExit = false;
    bool hasOldLaunch = false; ///< It was started with settings that have changed since.
    /// Whether its client would be in another case if it connected now.
    bool hasOldCase = false;
    QString newCaseName;            ///< That other case, or an empty string if it would be in none.
    bool isFromEarlierHost = false; ///< It ended before this host started.
    Reload reload = Reload::NotAsked;
    std::any observed;

    bool isLive() const { return state != SessionState::Ended; }
    bool hasRea() const { return isLive() && state != SessionState::Waiting; }
    bool takesSlot() const
    {
        return hasRea() && reaCountedUnder.isEmpty() && (caseName.isEmpty() || pid != 0);
    }
    bool isPlainHttp() const { return transport == Transport::Http && caseName.isEmpty(); }
    bool needsRestart() const
    {
        return !end && state != SessionState::Parked
               && (hasOldLaunch || hasOldCase || reload == Reload::NeedsRestart);
    }
    /// Whether ending it now would cut a call short, or throw analysis away.
    bool holdsWork() const { return !end && (hasCalledTool || state == SessionState::Busy); }
    QString shortId() const { return shortIdOf(id); }
    std::optional<std::chrono::seconds> timeToIdle() const;
};

/// What the latest starts of REA have shown.
struct StartRecord
{
    /// Why the last start failed, if no problem was known beforehand. The next successful start
    /// clears it.
    Text unexpectedFailure;
    /// The problem that was expected to make the last start fail, if REA started all the same.
    Text falseAlarm;

    friend bool operator==(const StartRecord &, const StartRecord &) = default;
};

struct SessionDetail
{
    SessionInfo info;
    QList<CallInfo> calls;
    QStringList errorLines; ///< The last lines of REA's stderr, redacted.
};

} // namespace bridge
