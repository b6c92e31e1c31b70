#include "bridge/session/slot_policy.h"

#include "bridge/base/fixed_limits.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace bridge {
namespace {

using Action = SlotDecision::Action;

/// A session must be quiet for this long before it yields its slot, because a client that was just
/// answered usually has its next request on the way.
constexpr auto quietBeforeYield = 300ms;
/// A stopping process may use its whole grace period, so a waiter counts on it only for this long.
constexpr auto waitForStoppingProcess = 2s;

/// How many slots will be free once the stopping instances are gone. It is negative if the limit
/// has been lowered below the number that run.
qsizetype slotsSoonFree(const SlotSnapshot &snapshot)
{
    return snapshot.maxSessions
           - std::count_if(snapshot.holders.begin(), snapshot.holders.end(),
                           [](const SlotHolder &holder) { return !holder.isStopping; });
}

/// Whether the holder's client could get another REA later without noticing.
bool canYield(const SlotHolder &holder)
{
    return !holder.isStopping && holder.client && holder.client->canReconnect
           && !holder.client->hasCalledTool && !holder.client->isKeptAlive;
}

bool isParked(const SlotHolder &holder)
{
    return holder.client && holder.client->parkedSince;
}

/// Returns since when the holder's session has been unused, parked or abandoned, or nothing if its
/// slot may not be taken now.
std::optional<Clock::time_point> evictableSince(const SlotHolder &holder, Clock::time_point now)
{
    if (holder.isStopping || !holder.client || holder.client->isKeptAlive)
        return std::nullopt;
    const ClientActivity &client = *holder.client;
    if (canYield(holder) && client.state == SessionState::Idle
        && now - client.quietSince > quietBeforeYield)
        return client.quietSince;
    if (client.parkedSince)
        return client.parkedSince;
    return client.isAbandoned(now) ? client.standingLostAt : std::nullopt;
}

/// Finds the holder that loses least: an abandoned session that called no tool, else an unused
/// connector, else a parked REA, else an abandoned session with analysis in it. Among equals, the
/// oldest goes first.
std::optional<size_t> cheapestToEvict(const SlotSnapshot &snapshot, Clock::time_point now)
{
    std::optional<size_t> cheapest;
    std::tuple<bool, bool, bool, Clock::time_point> lowestCost;
    for (size_t index = 0; index < snapshot.holders.size(); ++index) {
        const SlotHolder &holder = snapshot.holders[index];
        const std::optional<Clock::time_point> since = evictableSince(holder, now);
        if (!since || !holder.client)
            continue;
        const std::tuple cost(holder.client->hasCalledTool, canYield(holder), !isParked(holder),
                              *since);
        if (!cheapest || cost < lowestCost) {
            cheapest = index;
            lowestCost = cost;
        }
    }
    return cheapest;
}

/// Finds the first waiter for whom no slot is about to be free.
std::optional<size_t> firstNeedingEviction(const SlotSnapshot &snapshot, Clock::time_point now)
{
    const qsizetype soonFree = slotsSoonFree(snapshot);
    for (qsizetype place = 0; place < std::ssize(snapshot.waiters); ++place) {
        const SlotWaiter &waiter = snapshot.waiters[place];
        const Clock::time_point lastProgress =
            std::max(waiter.since, snapshot.lastYieldAt.value_or(waiter.since));
        const bool hasWaitedTooLong =
            !waiter.hasEvicted && now - lastProgress > waitForStoppingProcess;
        if (soonFree <= place || hasWaitedTooLong)
            return place;
    }
    return std::nullopt;
}

/// Whether slots are passing from one connector to the next. That happens when many chats start
/// together: each holds a slot only for as long as its REA needs to start.
bool areSlotsRotating(const SlotSnapshot &snapshot, Clock::time_point now)
{
    const auto isTakingTurn = [now](const SlotHolder &holder) {
        return holder.client && canYield(holder)
               && (holder.client->state == SessionState::Starting
                   || now - holder.client->quietSince < limits::slotWait);
    };
    return (snapshot.lastYieldAt && now - *snapshot.lastYieldAt < limits::slotWait)
           || std::any_of(snapshot.holders.begin(), snapshot.holders.end(), isTakingTurn);
}

/// Finds the first waiter that has no hope of a slot in the time that it may wait.
std::optional<size_t> firstToRefuse(const SlotSnapshot &snapshot, Clock::time_point now)
{
    const bool maySlotComeFree =
        slotsSoonFree(snapshot) > 0
        || std::any_of(snapshot.holders.begin(), snapshot.holders.end(), canYield);
    // A parked REA is saved before it stops, which may take a while.
    const bool isQueueMoving = areSlotsRotating(snapshot, now)
                               || std::any_of(snapshot.holders.begin(), snapshot.holders.end(),
                                              [](const SlotHolder &holder) {
                                                  return holder.isStopping && isParked(holder);
                                              });
    for (size_t place = 0; place < snapshot.waiters.size(); ++place) {
        const Clock::duration waited = now - snapshot.waiters[place].since;
        const bool mayWait = waited < limits::slotWait
                                 ? maySlotComeFree
                                 : waited < snapshot.startTimeout && isQueueMoving;
        if (!mayWait)
            return place;
    }
    return std::nullopt;
}

/// Returns how the holder's slot is taken for the waiter. A parked REA is spared for a moment if an
/// unused connector, which loses nothing, may be about to yield.
Action evictionOf(const SlotSnapshot &snapshot, const SlotHolder &holder, const SlotWaiter &waiter,
                  Clock::time_point now)
{
    constexpr auto waitForYield = limits::slotWait - 1s;
    if (!isParked(holder))
        return canYield(holder) ? Action::Yield : Action::Reclaim;
    const bool mayYieldSoon =
        now - waiter.since < waitForYield
        && std::any_of(snapshot.holders.begin(), snapshot.holders.end(), canYield);
    return mayYieldSoon ? Action::None : Action::StopParked;
}

} // namespace

bool ClientActivity::isAbandoned(Clock::time_point now) const
{
    return standingLostAt && !isAwaitingReply && now - *standingLostAt > limits::abandonedAfter;
}

SlotDecision SlotPolicy::decide(const SlotSnapshot &snapshot, Clock::time_point now)
{
    const bool hasSpare = std::any_of(snapshot.holders.begin(), snapshot.holders.end(),
                                      [](const SlotHolder &holder) { return holder.isSpare; });
    const bool hasFreeSlot = std::ssize(snapshot.holders) < snapshot.maxSessions;

    if (hasSpare && slotsSoonFree(snapshot) < 0)
        return {Action::StopSpare};
    if (snapshot.waiters.empty())
        return {snapshot.wantsSpare && !hasSpare && hasFreeSlot ? Action::StartSpare
                                                                : Action::None};
    if (hasSpare)
        return {snapshot.waiters.front().fitsSpare ? Action::GiveSpare : Action::KillSpare};
    if (hasFreeSlot)
        return {Action::StartInstance};

    const std::optional<size_t> waiter = firstNeedingEviction(snapshot, now);
    const std::optional<size_t> holder = cheapestToEvict(snapshot, now);
    if (waiter && holder)
        return {evictionOf(snapshot, snapshot.holders[*holder], snapshot.waiters[*waiter], now),
                *waiter, *holder};
    if (const std::optional<size_t> hopeless = firstToRefuse(snapshot, now))
        return {Action::Refuse, *hopeless};
    return {};
}

} // namespace bridge
