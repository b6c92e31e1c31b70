#include "bridge/registry/slot_policy.h"

#include "bridge/base/fixed_limits.h"

#include <algorithm>
#include <functional>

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
    return snapshot.limits.all()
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

/// Finds the parked REA to stop if too many are parked. One that is kept alive doesn't count, and
/// one that still works on a rescued call goes last.
std::optional<size_t> surplusParked(const SlotSnapshot &snapshot)
{
    std::vector<std::tuple<bool, Clock::time_point, size_t>> parked;
    for (size_t index = 0; index < snapshot.holders.size(); ++index) {
        const SlotHolder &holder = snapshot.holders[index];
        const ClientActivity client = holder.client.value_or(ClientActivity());
        if (client.parkedSince && !holder.isStopping && !client.isKeptAlive)
            parked.emplace_back(client.hasRescuedCalls, *client.parkedSince, index);
    }
    // Under the user's own limit, a parked REA is stopped only when its slot is needed.
    if (snapshot.limits.isSetByUser || std::ssize(parked) <= limits::parkedReas)
        return std::nullopt;
    return std::get<size_t>(*std::min_element(parked.begin(), parked.end()));
}

/// Decides for waiters that all compete for the same slots.
SlotDecision decideAmongEquals(const SlotSnapshot &snapshot, Clock::time_point now)
{
    const bool hasSpare = std::any_of(snapshot.holders.begin(), snapshot.holders.end(),
                                      [](const SlotHolder &holder) { return holder.isSpare; });
    const bool hasFreeSlot = std::ssize(snapshot.holders) < snapshot.limits.all();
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

/// Removes the items that aren't `wanted`, and returns the places that the others had.
template <typename Item, typename Wanted>
std::vector<size_t> keepOnly(std::vector<Item> &items, Wanted wanted)
{
    std::vector<size_t> places;
    for (size_t place = 0; place < items.size(); ++place) {
        if (wanted(items[place]))
            places.push_back(place);
    }
    std::erase_if(items, std::not_fn(wanted));
    return places;
}

bool holdsPlainHttp(const SlotHolder &holder)
{
    return holder.client && holder.client->isPlainHttp;
}

/// Decides for the plain HTTP waiters when all their slots are taken. Only another plain HTTP
/// session can make room for them.
SlotDecision decideForPlainHttp(SlotSnapshot snapshot, Clock::time_point now)
{
    const std::vector<size_t> holders = keepOnly(snapshot.holders, holdsPlainHttp);
    const std::vector<size_t> waiters =
        keepOnly(snapshot.waiters, std::mem_fn(&SlotWaiter::isPlainHttp));
    snapshot.limits = {snapshot.limits.maxSessions};
    snapshot.lastYieldAt.reset();
    const SlotDecision decision = decideAmongEquals(snapshot, now);
    if (decision.action == Action::None)
        return {};
    return {decision.action == Action::Refuse ? Action::RefusePlainHttp : decision.action,
            waiters.at(decision.waiter), holders.at(decision.holder)};
}

} // namespace

SlotDecision SlotPolicy::decide(const SlotSnapshot &snapshot, Clock::time_point now)
{
    if (const std::optional<size_t> surplus = surplusParked(snapshot))
        return {.action = Action::TrimParked, .holder = *surplus};
    if (snapshot.limits.isSetByUser
        || std::count_if(snapshot.holders.begin(), snapshot.holders.end(), holdsPlainHttp)
               < snapshot.limits.maxSessions)
        return decideAmongEquals(snapshot, now);

    // The waiters that plain HTTP's own limit holds back must hold up no other.
    SlotSnapshot others = snapshot;
    const std::vector<size_t> places =
        keepOnly(others.waiters, std::not_fn(std::mem_fn(&SlotWaiter::isPlainHttp)));
    SlotDecision decision = decideAmongEquals(others, now);
    if (decision.action == Action::None)
        return decideForPlainHttp(snapshot, now);
    if (!places.empty())
        decision.waiter = places.at(decision.waiter);
    return decision;
}

} // namespace bridge
