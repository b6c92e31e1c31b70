#pragma once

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

/// Saves one REA's target and Evidence, and restores what earlier REAs of the case have saved.
class StateSaver
{
    Q_DISABLE_COPY_MOVE(StateSaver)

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
        Text restored;
        Text missing;
        bool isMissingKnown = false; ///< An earlier client has been told all that is missing.
    };

    StateSaver() = default;
    virtual ~StateSaver() = default;

    /// This is called once, before the other functions.
    virtual void restore(const Plan &plan, const std::function<void(const Outcome &)> &done) = 0;
    /// Called with the last reply to a client's tool call, after the observer has seen it.
    virtual void noteReply(const Message &call, const Message &reply, const CaseClient &client) = 0;
    /// Saves the Evidence. `done` gets the reason for a failure, or else an empty text. Only one
    /// save runs at a time.
    virtual void save(const std::function<void(const Text &problem)> &done) = 0;
    /// Notes that the running save is taking so long that it may never finish.
    virtual void noteOverdue(const Text &problem) = 0;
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
    std::unique_ptr<StateSaver> saver;
    std::unique_ptr<CallRecorder> recorder;
};

} // namespace bridge
