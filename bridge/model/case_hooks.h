#pragma once

#include "bridge/model/agent_tools.h"
#include "bridge/model/evidence_keeper.h"
#include "bridge/model/reuse_keeper.h"
#include "bridge/model/sample_keeper.h"
#include "bridge/model/session_info.h"
#include "bridge/model/tool_catalog.h"

/// What the application supplies for a case, and for each REA that works in one. These parts know
/// REA's tools and the files on disk, which the bridge doesn't. They run on the bridge's thread,
/// and must not block it.
namespace bridge {

/// Opens one REA's target, and follows what else that REA holds and whether it still works.
class TargetKeeper
{
    Q_DISABLE_COPY_MOVE(TargetKeeper)

public:
    using Done = std::function<void(const Result<> &)>;

    TargetKeeper() = default;
    virtual ~TargetKeeper() = default;

    /// These two obey the client's rules. They fail with `Interrupted` if it leaves or is paused.
    virtual void open(const Sample &sample, const CaseClient &client, const Done &done) = 0;
    virtual void repeat(const Message &setUp, const CaseClient &client, const Done &done) = 0;
    virtual Target target() const = 0;

    /// Called with the last reply to a client's tool call, after the observer has seen it.
    virtual void noteReply(const Message &call, const Message &reply) = 0;
    /// Whether one of these results of `SampleKeeper::handlesIn` came from this REA.
    virtual bool gaveOut(const QStringList &handles) const = 0;
    /// Whether it holds something that no later REA could be given, such as a running program.
    virtual bool isIrreplaceable() const = 0;
    /// Notes that what only the engine held is lost, so that a client is told.
    virtual void noteEngineGone() = 0;

    /// Whether this error may mean that REA will fail every later call too.
    virtual bool isSuspect(const QString &tool, const Message &reply) const = 0;
    /// Makes sure of that. `done` is called later, with the cause or an empty text.
    virtual void examine(const Message &reply, const std::function<void(const Text &)> &done) = 0;
};

/// Records the names and comments that chats give to one REA's target. It prepares for a call by
/// giving REA those that it lacks.
class EditKeeper : public Preparer
{
public:
    /// Called with the last reply to a client's tool call, after the observer has seen it.
    virtual void noteReply(const Message &call, const Message &reply) = 0;
    /// Called when REA has been told to give up on a call.
    virtual void noteCancel(const Message &call) = 0;
    /// Called when REA has exited in good order, having saved its checkpoint.
    virtual void noteCheckpoint() = 0;
};

struct ReaHooks
{
    std::unique_ptr<ToolCatalog> tools;
    std::unique_ptr<TargetKeeper> target;
    std::unique_ptr<EvidenceKeeper> evidence;
    std::unique_ptr<EditKeeper> edits;
    std::unique_ptr<ReuseKeeper> reuse;
};

/// Writes one case's calls and events into the journal.
class CallRecorder
{
    Q_DISABLE_COPY_MOVE(CallRecorder)

public:
    /// Names a call's row. It is never 0.
    using Row = quint64;

    struct Start
    {
        /// The time in the call's `CallInfo`, by which its row can be found again.
        QDateTime time;
        CaseClient client;
        Target target;  ///< The sample whose REA gets the call.
        QString folder; ///< Relative paths in the call start from here.
        bool keepsReply = false;
    };

    CallRecorder() = default;
    virtual ~CallRecorder() = default;

    virtual Row begin(const Message &call, const Start &start) = 0;
    /// Adds what a REA has shown about the call: its target, and what its tool is like.
    virtual void amend(Row row, const Target &target, const ToolTraits &tool) = 0;
    /// Notes that later calls with this key may be given the call's reply. See `ReuseKeeper`.
    virtual void noteReusable(Row row, const QByteArray &key, bool isReused) = 0;
    /// `reply` is empty if the call got none.
    virtual void end(Row row, CallOutcome outcome, const QByteArray &reply,
                     const QString &errorCode, const Text &problem) = 0;
    virtual void noteEvent(QLatin1StringView event, const QString &detail, const CaseClient &client,
                           const Target &target) = 0;
};

struct CaseHooks
{
    std::unique_ptr<SampleKeeper> samples;
    std::unique_ptr<CallRecorder> recorder;
    std::unique_ptr<AgentTools> agentTools;
};

} // namespace bridge
