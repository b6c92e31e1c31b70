#pragma once

#include "bridge/call/stage.h"
#include "bridge/workspace/seat.h"

namespace bridge {

class CaseWork;

/// Answers a query from the reply that the case has stored for it, so that no engine is needed.
class ReuseStage : public Stage
{
public:
    explicit ReuseStage(Seat &seat)
        : Stage(Call::State::Queued)
        , m_seat(seat)
    {
    }

private:
    bool concerns(const Call &call) const override;
    Step take(Call &call) override;
    /// Whether a call that may change this one's answer has yet to end.
    bool isBehindChange(const Call &call, const CaseWork &work) const;
    void lookUp(Call &call, CaseWork &work);

    Seat &m_seat;
    quint64 m_place = 0; ///< The place of the call that is being looked up.
    QPointer<CaseWork> m_work;
    std::optional<ReuseKeeper::Found> m_found; ///< It is set while that call moves on.
};

} // namespace bridge
