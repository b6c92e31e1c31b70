#pragma once

#include "bridge/base/scheduler.h"
#include "bridge/call/call.h"

#include <QJsonObject>

namespace bridge {

/// Lets one REA's calls go on when nobody waits for them any more, and gives each result to
/// one retry. A rescued call is *on offer* until another call may have changed what it would
/// answer.
class Rescues
{
public:
    /// `tools` and `scheduler` must outlive this.
    Rescues(const ToolCatalog &tools, Scheduler &scheduler);

    /// These two must be told of every tool call that a client makes of this REA.
    void noteSent(Call &call);
    /// The reply of a call that took less than `slow` is held for only that long.
    void noteEnd(const Call &call, const CallEnd &end, std::chrono::seconds slow);

    /// Whether the call could go on without its client.
    bool canRescue(const Call &call) const;
    /// Marks a running call as rescued, and offers it to a retry if its answer still holds.
    void rescue(Call &call);
    /// Returns the call on offer that has the same tool and arguments, or null if there is none.
    CallPtr offerFor(const Call &retry) const;
    /// Gives a retry the reply that is held for such a call, or has it join that call.
    void give(const Call &offered, Call &retry);
    void withdraw(const Call &offered) { take(offered); }
    /// How many rescued calls are running.
    qsizetype count() const { return m_count; }

private:
    struct Offer
    {
        CallPtr call;
        QJsonObject parameters;     ///< The call's `params`, without what differs between retries.
        std::optional<CallEnd> end; ///< It is empty while REA is still working.
        Clock::time_point expires = Clock::time_point::max();
    };

    Offer take(const Call &offered);
    void dropExpired();

    const ToolCatalog &m_tools;
    const Scheduler &m_scheduler;
    QList<Offer> m_offers;
    std::unique_ptr<Timer> m_expiry;
    qsizetype m_count = 0;
    quint64 m_lastTurn = 0;
    quint64 m_lastWrite = 0; ///< The turn of the last call that isn't read-only.
    /// The calls before this turn may have been answered from a state that is gone.
    quint64 m_staleBefore = 0;
};

} // namespace bridge
