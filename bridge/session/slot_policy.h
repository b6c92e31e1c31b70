#pragma once

#include "bridge/base/slot_limits.h"
#include "bridge/session/session_info.h"

#include <vector>

namespace bridge {

/// What the slot policy needs to know about one session's client.
struct ClientActivity
{
    SessionState state = SessionState::Idle;
    /// Whether it would get another REA by itself if it lost this one, as a connector does.
    bool canReconnect = false;
    bool hasCalledTool = false;
    bool isKeptAlive = false;
    bool isPlainHttp = false; ///< Its session is over HTTP, and in no case.
    bool hasRescuedCalls = false;
    bool isAwaitingReply = false; ///< It is connected, and waits for the reply to a call.
    Clock::time_point quietSince; ///< When it last sent a request or got a reply.
    /// When the client closed its standing stream (its GET), if it has sent nothing since.
    std::optional<Clock::time_point> standingLostAt;
    /// When the client left and its REA was parked. It stays set while that REA stops.
    std::optional<Clock::time_point> parkedSince;

    /// Whether an HTTP client seems to have gone without closing its session.
    bool isAbandoned(Clock::time_point now) const;
};

/// An instance. Each one takes a slot until the last of its processes is gone.
struct SlotHolder
{
    bool isStopping = false;
    bool isSpare = false;
    std::optional<ClientActivity> client; ///< It is empty if no session is attached.
};

/// A session that waits for its first instance.
struct SlotWaiter
{
    Clock::time_point since;
    bool fitsSpare = false;  ///< The spare was started with the folder and variables that it needs.
    bool hasEvicted = false; ///< A session has already been ended to make room for it.
    bool isPlainHttp = false;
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
        StopParked, ///< The holder's parked REA is saved and stopped for the waiter.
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
