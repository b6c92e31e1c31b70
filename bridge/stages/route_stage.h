#pragma once

#include "bridge/call/stage.h"
#include "bridge/workspace/seat.h"
#include "bridge/workspace/workspace.h"

namespace bridge {

/// Asks the workspace which REA gets a message, and holds it until that REA is ready. The later
/// stages find that REA in `Call::instance`.
class RouteStage : public Stage
{
public:
    explicit RouteStage(Seat &seat)
        : Stage(Call::State::Held)
        , m_seat(seat)
    {
    }

private:
    bool concerns(const Call &call) const override { return !call.isOwn(); }

    Step take(Call &call) override
    {
        call.instance = m_seat.workspace().route(m_seat, call.request);
        return call.instance ? Step::Pass : Step::Wait;
    }

    Seat &m_seat;
};

} // namespace bridge
