#pragma once

#include "bridge/call/stage.h"
#include "bridge/workspace/seat.h"

namespace bridge {

/// Finds the desk for each request of a chat, and keeps the request waiting until that desk's REA
/// has the sample open. Requests for other desks overtake it. If the chat has lost something, this
/// stage answers its next tool call with that news, in place of running it.
class DeskStage : public Stage
{
    DECLARE_TR_TEXT(bridge::DeskStage)

public:
    explicit DeskStage(Seat &seat)
        : Stage(Call::State::Gated)
        , m_seat(seat)
    {
    }

private:
    bool concerns(const Call &call) const override { return call.route != nullptr; }
    Step take(Call &call) override;
    void beforeEnd(const Call &call, CallEnd &end) override;
    void onEnd(const Call &call, const CallEnd &end) override;

    /// Returns the desk that is known to be the call's, with no look at the disk, or null.
    Desk *deskAtHand(const Call &call) const;
    /// Returns null until it is known how REA would be launched now.
    Desk *findDesk(Call &call);
    void bind(Call &call, Desk &desk) const;
    /// Answers a tool call with the news, if there is any. Returns whether it has.
    bool tell(Call &call, const Notice &news) const;

    Seat &m_seat;
};

/// Sends a call that the guard has let pass without a REA back to the DeskStage, to get one.
class AdmissionStage : public Stage
{
public:
    AdmissionStage()
        : Stage(Call::State::Gated)
    {
    }

private:
    bool concerns(const Call &call) const override;
    Step take(Call &call) override;
};

} // namespace bridge
