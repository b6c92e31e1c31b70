#pragma once

#include "bridge/call/stage.h"
#include "bridge/workspace/seat.h"

#include <QSet>

namespace bridge {

/// Enforces one session's rules and its pause. It lets each tool call pass, refuses it or asks the
/// user. Calls pass in the order in which they came, except that none waits for another's approval.
/// With no case, no rule, no sandbox and no pause, it is off.
class GuardStage : public Stage
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::GuardStage)

public:
    explicit GuardStage(Seat &seat);

    /// The rules and the pause apply to the calls that are waiting, too.
    void enforce(const GuardConfig &guard, bool isPaused);
    /// Refuses the client's waiting calls, so that none can run with nobody there to see its
    /// result.
    void refuseAbandoned();
    /// Answers the approval with this id and returns it. Returns nothing if no call waits for it.
    std::optional<Approval> answer(const QString &approvalId, Approval::Answer answer);
    /// Logs something that the guard has done or noticed, and adds it to the journal.
    void record(const GuardEvent &event) const;
    /// Fills in the fields of a snapshot that are about the waiting calls.
    void describe(SessionInfo &info) const;

signals:
    /// Emitted when something that `describe` reports may have changed.
    void changed();

private:
    bool concerns(const Call &call) const override { return call.request.method == u"tools/call"; }
    Step take(Call &call) override;
    void onEnd(const Call &call, const CallEnd &end) override;
    void onSettled() override;

    /// Returns nothing while the tool's classes are unknown.
    std::optional<Ruling> rulingFor(const Call &call) const;
    std::optional<QStringList> classesOf(const Call &call) const;
    Instance *judgingRea(const Call &call) const;
    Text whyDenied(const Ruling &ruling) const;
    bool claimContinuation(const Message &call);
    /// Asks the user, unless REA's own policy would refuse the call whatever the answer. Gives
    /// whether the call must wait.
    bool askIfWorthIt(Call &call, const Ruling &ruling);
    void ask(Call &call, const Ruling &ruling);
    void refuse(Call &call, QLatin1StringView code, const Text &why, const QString &rule) const;
    void onApprovalTimeout();

    Seat &m_seat;
    GuardConfig m_guard;
    bool m_isPaused = false;
    /// The place of the first call that waits for REA to describe its tool, or 0. Later calls are
    /// judged meanwhile, but none passes.
    quint64 m_firstUnknown = 0;
    QSet<QString> m_granted; ///< The tools that the user has approved for the whole session.
    /// In the stateless revision, REA asks a question in its reply, and the client answers by
    /// making the same call again. These are the parameters with which it may do so after an
    /// approved call, and needs no second approval.
    QList<QJsonObject> m_continuations;
    std::unique_ptr<Timer> m_timeout;
};

} // namespace bridge
