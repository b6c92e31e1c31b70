#pragma once

#include "bridge/call/stage.h"
#include "bridge/workspace/seat.h"

namespace bridge {

/// Adds the case's `AgentTools` to what REA says that it offers, and answers their calls once the
/// guard has let them pass. A call that only carries a query becomes that query, and goes through
/// the stages again.
class AgentToolStage : public Stage
{
public:
    explicit AgentToolStage(Seat &seat);

private:
    bool concerns(const Call &call) const override;
    Step take(Call &call) override;
    void beforeEnd(const Call &call, CallEnd &end) override;

    void becomeQuery(const CallPtr &call, const AgentTools::Query &query);
    void announceChange();

    Seat &m_seat;
    /// Whether the client's last list had the tools. It is missing until the client has been given
    /// one.
    std::optional<bool> m_wereListed;
};

/// Refuses a query about a named sample if its tool is in a class or changes the analysis. It comes
/// before the guard, so that the user isn't asked about a call that will be refused anyway.
class ReadOnlyStage : public Stage
{
public:
    ReadOnlyStage()
        : Stage(Call::State::Gated)
    {
    }

private:
    bool concerns(const Call &call) const override;
    Step take(Call &call) override;
};

} // namespace bridge
