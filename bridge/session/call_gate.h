#pragma once

#include "bridge/base/scheduler.h"
#include "bridge/protocol/rules.h"
#include "bridge/session/approved_calls.h"
#include "bridge/session/session_info.h"
#include "bridge/session/session_policy.h"

#include <QObject>
#include <QSet>

#include <list>

namespace bridge {

class ToolCatalog;

/// Stands between one REA and its tool calls. It lets each pass, refuses it or asks the user, as
/// the rules say, and holds them all during a pause. Calls pass in the order in which they came,
/// except that none waits for another's approval.
class CallGate : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::CallGate)

public:
    struct Decision
    {
        bool isApproved = false; ///< The user has been asked, and has agreed.
        Text refusal;            ///< It is empty if the call may run.
        QString code;            ///< The stable name of the refusal.
    };
    using Done = std::function<void(const Decision &)>;

    /// `findCatalog` is called only when a tool's classes are needed.
    CallGate(Scheduler &scheduler, std::function<ToolCatalog &()> findCatalog);

    /// The guard and the pause apply to the calls that are held, too. `actual` is the sandbox that
    /// REA has. If the guard asks for a tighter one, every call that is in a class is refused.
    void enforce(const GuardPolicy &guard, SandboxMode actual);
    void setPaused(bool isPaused);
    /// Forgets all that the user has approved, because another session begins.
    void forgetGrants();
    /// Whether this call only continues one that the user has approved. Ask once for each call.
    bool continuesApproved(const Message &call) { return m_approved.claimContinuation(call); }

    /// Whether every call would pass at once.
    bool isOpen() const { return !m_isRestricted && !m_isPaused && m_held.empty(); }
    /// Whether this call would pass at once.
    bool lets(const Message &call, bool isApproved);
    /// Decides about a call, and calls `done`, perhaps from within this function. A call that has
    /// no id is one of the host's own, made to restore a case.
    void submit(const Message &call, bool isApproved, const Done &done);
    /// Notes that one of the client's requests has ended. `reply` is empty if it got none.
    void noteEnded(const RpcId &id, const QByteArray &reply);
    /// These two drop held calls, and don't call their callbacks.
    void withdraw(const RpcId &id);
    void clear();
    /// Refuses the client's held calls, so that none can run with nobody there to see its result.
    void refuseAbandoned();

    QList<Approval> approvals() const;
    /// Does nothing unless a call waits for the approval with this id.
    void answer(const QString &approvalId, Approval::Answer answer);
    qsizetype heldCount() const { return std::ssize(m_held); }
    qint64 heldBytes() const;

signals:
    /// Emitted when a held call has passed or gone, or has begun to wait for approval.
    void changed();
    /// Emitted for each thing that the journal should have, such as a refusal.
    void noted(const bridge::GuardEvent &event);

private:
    struct Held
    {
        Message call;
        Done done;
        Decision decision;
        std::optional<Approval> approval; ///< It is set while the user is being asked.
    };

    /// Returns nothing while the tool's classes are unknown.
    std::optional<Ruling> rulingFor(const Message &call, bool isApproved);
    Text whyDenied(const Ruling &ruling) const;
    ToolCatalog &catalog();
    void review();
    /// Applies the rules to a call, and returns whether it is ready to be passed or refused.
    bool judge(Held &held, bool &isQueueBlocked);
    void ask(Held &held, const Ruling &ruling);
    void refuse(Held &held, QLatin1StringView code, const Text &why, const QString &rule);
    void onApprovalTimeout();
    void scheduleTimeout();

    Scheduler &m_scheduler;
    std::function<ToolCatalog &()> m_findCatalog;
    ToolCatalog *m_catalog = nullptr;
    QList<Rules> m_ruleSets;
    Text m_problem;
    bool m_lacksSandbox = false;
    bool m_isRestricted = false;
    bool m_isPaused = false;
    QSet<QString> m_granted;
    ApprovedCalls m_approved;
    std::list<Held> m_held;
    std::unique_ptr<Timer> m_timeout;
};

} // namespace bridge
