#pragma once

#include "bridge/base/slot_limits.h"
#include "bridge/model/client_activity.h"

#include <vector>

namespace bridge {

/// An instance. Each one takes a slot until the last of its processes is gone.
struct SlotHolder
{
    bool isStopping = false;
    bool isSpare = false;
    std::optional<ClientActivity> client; ///< It is set for a REA that is a session's own.
    std::optional<DeskActivity> desk;     ///< It is set for a REA that works in a case.
};

/// A session or a desk that waits for its instance.
struct SlotWaiter
{
    Clock::time_point since;
    bool fitsSpare = false;  ///< The spare was started with the folder and variables that it needs.
    bool hasEvicted = false; ///< A session has already been ended to make room for it.
    bool isPlainHttp = false;
    bool isDesk = false; ///< It waits for as long as a REA in a case is working.
};

struct SlotSnapshot
{
    SlotLimits limits;
    std::chrono::seconds startTimeout{};
    bool wantsSpare = false; ///< A spare may be started now, if there is none.
    std::vector<SlotHolder> holders;
    std::vector<SlotWaiter> waiters; ///< The one that has waited longest is first.
    std::optional<Clock::time_point> lastYieldAt;
};

struct SlotDecision
{
    enum class Action {
        None,
        GiveSpare,     ///< The waiter gets the spare.
        StartInstance, ///< The waiter gets a new instance.
        KillSpare,     ///< The spare doesn't fit the waiter, who may need its slot at once.
        StopSpare,     ///< The spare is over a limit that has been lowered.
        StartSpare,
        Yield,      ///< The holder's unused session ends for the waiter. Its client won't notice.
        Reclaim,    ///< The holder's abandoned session ends for the waiter.
        StopDesk,   ///< The holder's parked or idle REA in a case is saved and stopped for the
                    ///< waiter.
        TrimParked, ///< The holder's parked REA is saved and stopped, because too many are parked.
        Refuse,     ///< The waiter is turned away, because every slot is taken.
        RefusePlainHttp, ///< The waiter is turned away, because plain HTTP has all that it may.
    };

    Action action = Action::None;
    size_t waiter = 0; ///< An index into the snapshot, for the actions that name a waiter.
    size_t holder = 0; ///< An index into the snapshot's holders, for the actions that end one.

    friend bool operator==(const SlotDecision &, const SlotDecision &) = default;
};

/// Decides who gets, keeps and loses an instance. It has no state and no effects.
struct SlotPolicy
{
    /// Gives the next thing to do. The caller does that, and asks again with a new snapshot until
    /// the answer is `None`. While sessions wait, the passing of time alone can change the answer.
    static SlotDecision decide(const SlotSnapshot &snapshot, Clock::time_point now);
};

} // namespace bridge
