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

/// Whether the holder is a REA in a case that may be stopped once it has nothing to do.
bool isReplaceable(const SlotHolder &holder)
{
    return holder.desk && !holder.desk->isSpared;
}

/// What taking a slot costs, with the least first.
enum class Loss { AbandonedUnused, UnusedConnector, ParkedRea, IdleRea, AbandonedAnalysis };

/// Returns what is lost with the holder's slot, and since when it has been unused. Returns nothing
/// if its slot may not be taken now.
std::optional<std::pair<Loss, Clock::time_point>> costOf(const SlotHolder &holder,
                                                         Clock::time_point now)
{
    if (holder.isStopping)
        return std::nullopt;
    if (const std::optional<DeskActivity> &desk = holder.desk) {
        if (desk->isSpared || desk->isWorking
            || (!desk->isParked && now - desk->lastUsed <= quietBeforeYield))
            return std::nullopt;
        return std::pair(desk->isParked ? Loss::ParkedRea : Loss::IdleRea, desk->lastUsed);
    }
    if (!holder.client || holder.client->isKeptAlive)
        return std::nullopt;
    const ClientActivity &client = *holder.client;
    if (canYield(holder) && client.state == SessionState::Idle
        && now - client.quietSince > quietBeforeYield)
        return std::pair(Loss::UnusedConnector, client.quietSince);
    if (!client.isAbandoned(now))
        return std::nullopt;
    return std::pair(client.hasCalledTool ? Loss::AbandonedAnalysis : Loss::AbandonedUnused,
                     client.standingLostAt.value_or(now));
}

/// Finds the holder that loses least. Among equals, the one that has been unused longest goes
/// first.
std::optional<size_t> cheapestToEvict(const SlotSnapshot &snapshot, Clock::time_point now)
{
    std::optional<size_t> cheapest;
    std::pair<Loss, Clock::time_point> lowestCost;
    for (size_t index = 0; index < snapshot.holders.size(); ++index) {
        const auto cost = costOf(snapshot.holders[index], now);
        if (cost && (!cheapest || *cost < lowestCost)) {
            cheapest = index;
            lowestCost = *cost;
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
        // A desk waits for a slot that is sure to come, rather than cost a second REA its analysis.
        const bool hasWaitedTooLong =
            !waiter.isDesk && !waiter.hasEvicted && now - lastProgress > waitForStoppingProcess;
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
    const auto any = [&snapshot](const auto &isWanted) {
        return std::any_of(snapshot.holders.begin(), snapshot.holders.end(), isWanted);
    };
    const bool maySlotComeFree =
        slotsSoonFree(snapshot) > 0 || any(canYield) || any([](const SlotHolder &holder) {
            return isReplaceable(holder) && !holder.desk->isWorking;
        });
    // A REA in a case is saved before it stops, which may take a while.
    const bool isDeskStopping =
        any([](const SlotHolder &holder) { return holder.isStopping && holder.desk; });
    const bool isQueueMoving = areSlotsRotating(snapshot, now) || isDeskStopping;
    for (size_t place = 0; place < snapshot.waiters.size(); ++place) {
        if (snapshot.waiters[place].isDesk && (isDeskStopping || any(isReplaceable)))
            continue;
        const Clock::duration waited = now - snapshot.waiters[place].since;
        const bool mayWait = waited < limits::slotWait
                                 ? maySlotComeFree
                                 : waited < snapshot.startTimeout && isQueueMoving;
        if (!mayWait)
            return place;
    }
    return std::nullopt;
}

/// Returns how the holder's slot is taken for the waiter. A REA in a case is spared for a moment if
/// an unused connector, which loses nothing, may be about to yield.
Action evictionOf(const SlotSnapshot &snapshot, const SlotHolder &holder, const SlotWaiter &waiter,
                  Clock::time_point now)
{
    constexpr auto waitForYield = limits::slotWait - 1s;
    if (!holder.desk)
        return canYield(holder) ? Action::Yield : Action::Reclaim;
    const bool mayYieldSoon =
        now - waiter.since < waitForYield
        && std::any_of(snapshot.holders.begin(), snapshot.holders.end(), canYield);
    return mayYieldSoon ? Action::None : Action::StopDesk;
}

/// Finds the parked REA to stop if too many are parked. One that is spared or working doesn't
/// count.
std::optional<size_t> surplusParked(const SlotSnapshot &snapshot)
{
    std::vector<std::pair<Clock::time_point, size_t>> parked;
    for (size_t index = 0; index < snapshot.holders.size(); ++index) {
        const SlotHolder &holder = snapshot.holders[index];
        const DeskActivity desk = holder.desk.value_or(DeskActivity());
        if (desk.isParked && !holder.isStopping && !desk.isSpared && !desk.isWorking)
            parked.emplace_back(desk.lastUsed, index);
    }
    // Under the user's own limit, a parked REA is stopped only when its slot is needed.
    if (snapshot.limits.isSetByUser || std::ssize(parked) <= limits::parkedReas)
        return std::nullopt;
    return std::min_element(parked.begin(), parked.end())->second;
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
