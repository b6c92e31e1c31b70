#pragma once

#include "bridge/call/stage.h"
#include "bridge/workspace/seat.h"

namespace bridge {

/// Fixes which sample each request of a chat is about, and changes the chat's sample when a call
/// that opens or closes one has succeeded. The chat's later requests wait for such a call.
class SampleStage : public Stage
{
public:
    explicit SampleStage(Seat &seat)
        : Stage(Call::State::Gated)
        , m_seat(seat)
    {
    }

private:
    bool concerns(const Call &call) const override;
    Step take(Call &call) override;
    void beforeEnd(const Call &call, CallEnd &end) override;
    void onEnd(const Call &call, const CallEnd &end) override;
    Purpose purposeOf(const Message &request) const;
    /// Returns the sample that a call names without opening it, if its chat would follow that.
    QString fileToFollow(const Call &call) const;
    void identify(Call &call);
    /// Turns the call into a move if this file belongs to another case.
    void findCaseOf(Call &call, const QString &file);
    void planMove(Call &call, const QString &otherCase);
    void settle(Route &route);

    Seat &m_seat;
    quint64 m_changing = 0; ///< The place of the open call that may change the sample, or 0.
};

/// Answers the calls that no REA is sent, once the guard has let them pass.
class StandInStage : public Stage
{
public:
    explicit StandInStage(Seat &seat)
        : Stage(Call::State::Queued)
        , m_seat(seat)
    {
    }

private:
    bool concerns(const Call &call) const override;
    Step take(Call &call) override;
    void onEnd(const Call &call, const CallEnd &end) override;

    Seat &m_seat;
};

} // namespace bridge
