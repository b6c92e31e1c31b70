#pragma once

#include "bridge/call/stage.h"
#include "bridge/workspace/seat.h"
#include "bridge/workspace/workspace.h"

namespace bridge {

/// Holds a message until the session's own REA is ready. The later stages find that REA in
/// `Call::instance`. In a case, the first tool call begins the session's Chat instead, and from
/// then on the SampleStage and the DeskStage find each request's REA.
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
        const bool beginsWork = !m_seat.chat() && m_seat.workspace().isCase()
                                && m_seat.context().config.isCaseWork(call.request);
        if (beginsWork && !m_seat.isWaiting())
            m_seat.beginWork();
        if (m_seat.chat()) {
            call.instance = call.request.isRequest() ? nullptr : m_seat.ownRea();
            return Step::Pass;
        }
        // A REA may become ready within this call. The message still waits, so that the earlier
        // stages see it again with that REA, and can ask for its lists first.
        call.instance = m_seat.ownRea();
        m_seat.requestInstance();
        return call.instance ? Step::Pass : Step::Wait;
    }

    Seat &m_seat;
};

} // namespace bridge
