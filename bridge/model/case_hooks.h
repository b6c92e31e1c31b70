#pragma once

#include "bridge/model/evidence_keeper.h"
#include "bridge/model/session_info.h"
#include "bridge/model/tool_catalog.h"

#include <functional>
#include <memory>

/// What the application supplies for each REA that works in a case. These parts know REA's tools
/// and the files on disk, which the bridge doesn't. They run on the bridge's thread, and must not
/// block it.
namespace bridge {

/// The client that a REA in a case is working for.
struct CaseClient
{
    QString sessionId;
    QString name;
    /// Identifies a connector through all its sessions. It is empty for a client over HTTP.
    QString connectorId;
    bool hadWork = false; ///< An earlier session of this connector called a tool in this case.
};

/// Saves one REA's target, and opens again the one that an earlier REA of the case has saved.
class TargetSaver
{
    Q_DISABLE_COPY_MOVE(TargetSaver)

public:
    struct Plan
    {
        bool startsEmpty = false;
        /// The ids of the case's other living REAs. What they have saved isn't restored.
        QStringList livingIds;
        QString connectorId; ///< A target that this connector opened is preferred to a later one.
    };

    /// Each text is empty if there is nothing to say.
    struct Outcome
    {
        QString restored;
        Notice missing;
        bool isMissingKnown = false; ///< An earlier client has been told what is missing.
    };

    using Done = std::function<void(const Outcome &)>;

    TargetSaver() = default;
    virtual ~TargetSaver() = default;

    /// This is called once, before the other functions.
    virtual void restore(const Plan &plan, const Done &done) = 0;
    /// Called with the last reply to a client's tool call, after the observer has seen it.
    virtual void noteReply(const Message &call, const Message &reply, const CaseClient &client) = 0;
};

/// Writes one REA's calls and events into the journal.
class CallRecorder
{
    Q_DISABLE_COPY_MOVE(CallRecorder)

public:
    /// Names a call's row. It is never 0.
    using Row = quint64;

    CallRecorder() = default;
    virtual ~CallRecorder() = default;

    /// `startedAt` is the time in the call's `CallInfo`, by which its record can be found again.
    virtual Row begin(const Message &call, const QDateTime &startedAt,
                      const CaseClient &client) = 0;
    /// Called when a call that had to wait reaches REA, which may have another target by then.
    virtual void noteRelayed(Row row) = 0;
    /// `reply` is empty if the call got none.
    virtual void end(Row row, CallOutcome outcome, const QByteArray &reply,
                     const QString &errorCode) = 0;
    virtual void noteEvent(QLatin1StringView event, const QString &detail,
                           const CaseClient &client) = 0;
};

struct CaseHooks
{
    std::unique_ptr<ToolCatalog> tools;
    std::unique_ptr<TargetSaver> target;
    std::unique_ptr<EvidenceKeeper> evidence;
    std::unique_ptr<CallRecorder> recorder;
};

} // namespace bridge
