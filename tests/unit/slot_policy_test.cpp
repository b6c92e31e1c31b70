#include "bridge/registry/slot_policy.h"
#include "support/basics.h"

using namespace bridge;

namespace {

using Action = SlotDecision::Action;

struct SlotTable
{
    SlotHolder httpClient(bool hasCalledTool = false) const
    {
        return {.client = ClientActivity{.hasCalledTool = hasCalledTool, .quietSince = now - 1min}};
    }

    SlotHolder abandonedFor(Clock::duration time, bool hasCalledTool = false) const
    {
        return {.client =
                    ClientActivity{.hasCalledTool = hasCalledTool, .standingLostAt = now - time}};
    }

    SlotHolder connectorQuietFor(Clock::duration time,
                                 SessionState state = SessionState::Idle) const
    {
        return {.client =
                    ClientActivity{.state = state, .canReconnect = true, .quietSince = now - time}};
    }

    static SlotHolder with(SlotHolder holder, bool ClientActivity::*flag)
    {
        ClientActivity client = holder.client.value_or(ClientActivity());
        client.*flag = true;
        holder.client = client;
        return holder;
    }

    /// Gives every slot to these holders, and adds one waiter.
    void fill(const std::vector<SlotHolder> &holders, Clock::duration waited = {})
    {
        snapshot.limits = {static_cast<int>(holders.size())};
        snapshot.holders = holders;
        snapshot.waiters = {{.since = now - waited}};
    }

    /// Has the default limits, with plain HTTP clients in all four of their slots.
    void fillPlainHttp()
    {
        snapshot.limits = {4, false};
        snapshot.holders.assign(4, with(httpClient(), &ClientActivity::isPlainHttp));
    }

    SlotHolder parkedFor(Clock::duration time) const
    {
        return {.desk = DeskActivity{.isParked = true, .lastUsed = now - time}};
    }

    SlotHolder idleDeskFor(Clock::duration time) const
    {
        return {.desk = DeskActivity{.lastUsed = now - time}};
    }

    static SlotHolder with(SlotHolder holder, bool DeskActivity::*flag)
    {
        DeskActivity desk = holder.desk.value_or(DeskActivity());
        desk.*flag = true;
        holder.desk = desk;
        return holder;
    }

    SlotDecision decision() const { return SlotPolicy::decide(snapshot, now); }
    Action action() const { return decision().action; }

    const Clock::time_point now{24h};
    const SlotHolder spare{.isSpare = true};
    const SlotHolder stopping{.isStopping = true};
    SlotSnapshot snapshot{.limits = {2}, .startTimeout = 30s};
};

} // namespace

// Who gets an instance

TEST_CASE_METHOD(SlotTable, "a waiter gets a new instance when a slot is free")
{
    snapshot.holders = {httpClient()};
    snapshot.waiters = {{now}, {now}};
    CHECK(decision() == SlotDecision{Action::StartInstance, 0});
}

TEST_CASE_METHOD(SlotTable, "a waiter gets a spare that fits it")
{
    snapshot.holders = {spare};
    snapshot.waiters = {{.since = now, .fitsSpare = true}};
    CHECK(action() == Action::GiveSpare);
}

TEST_CASE_METHOD(SlotTable, "a spare that doesn't fit the first waiter is killed")
{
    snapshot.holders = {spare};
    snapshot.waiters = {{.since = now}, {.since = now, .fitsSpare = true}};
    CHECK(action() == Action::KillSpare);
}

TEST_CASE_METHOD(SlotTable, "a waiter is refused at once when no slot can come free")
{
    fill({httpClient()});
    CHECK(action() == Action::Refuse);
}

TEST_CASE_METHOD(SlotTable, "a waiter waits five seconds for a stopping instance")
{
    fill({stopping}, 5s - 1ms);
    CHECK(action() == Action::None);
    fill({stopping}, 5s);
    CHECK(action() == Action::Refuse);
}

TEST_CASE_METHOD(SlotTable, "a waiter waits on while a connector's REA is starting")
{
    fill({connectorQuietFor(1h, SessionState::Starting)}, 29s);
    CHECK(action() == Action::None);
}

TEST_CASE_METHOD(SlotTable, "a waiter waits on while connectors keep yielding")
{
    fill({stopping}, 29s);
    snapshot.lastYieldAt = now - 1s;
    CHECK(action() == Action::None);
}

TEST_CASE_METHOD(SlotTable, "no waiter waits longer than the start timeout")
{
    fill({connectorQuietFor(1h, SessionState::Starting)}, 30s);
    CHECK(action() == Action::Refuse);
}

TEST_CASE_METHOD(SlotTable, "a waiter stops waiting for a connector whose request hangs")
{
    fill({connectorQuietFor(5s, SessionState::Busy)}, 5s);
    CHECK(action() == Action::Refuse);
}

// The spare

TEST_CASE_METHOD(SlotTable, "a spare is started only if one is wanted")
{
    CHECK(action() == Action::None);
    snapshot.wantsSpare = true;
    CHECK(action() == Action::StartSpare);
}

TEST_CASE_METHOD(SlotTable, "a second spare is never started")
{
    snapshot.wantsSpare = true;
    snapshot.holders = {spare};
    CHECK(action() == Action::None);
}

TEST_CASE_METHOD(SlotTable, "nobody loses a slot for the spare")
{
    snapshot.wantsSpare = true;
    snapshot.holders = {abandonedFor(1h), connectorQuietFor(1h)};
    CHECK(action() == Action::None);
}

TEST_CASE_METHOD(SlotTable, "the spare is stopped when the limit is lowered below it")
{
    snapshot.holders = {httpClient(), httpClient(), spare};
    CHECK(action() == Action::StopSpare);
}

// Who keeps an instance, and who loses it

TEST_CASE_METHOD(SlotTable, "a session is abandoned three seconds after its stream closed")
{
    fill({abandonedFor(3s)});
    CHECK(action() == Action::Refuse);
    fill({abandonedFor(3s + 1ms)});
    CHECK(action() == Action::Reclaim);
}

TEST_CASE_METHOD(SlotTable, "a client that waits for a reply keeps its instance")
{
    fill({with(abandonedFor(1h), &ClientActivity::isAwaitingReply)});
    CHECK(action() == Action::Refuse);
}

TEST_CASE_METHOD(SlotTable, "a session that is kept alive keeps its instance")
{
    fill({with(abandonedFor(1h), &ClientActivity::isKeptAlive),
          with(connectorQuietFor(1h), &ClientActivity::isKeptAlive)});
    CHECK(action() == Action::Refuse);
}

TEST_CASE_METHOD(SlotTable, "an instance with no session keeps its slot")
{
    fill({SlotHolder()});
    CHECK(action() == Action::Refuse);
}

TEST_CASE_METHOD(SlotTable, "an unused connector yields, but not just after a reply")
{
    fill({connectorQuietFor(300ms)});
    CHECK(action() == Action::None);
    fill({connectorQuietFor(301ms)});
    CHECK(action() == Action::Yield);
}

TEST_CASE_METHOD(SlotTable, "a connector that has called a tool never yields")
{
    fill({with(connectorQuietFor(1h), &ClientActivity::hasCalledTool)});
    CHECK(action() == Action::Refuse);
}

TEST_CASE_METHOD(SlotTable, "a connector with a request in flight doesn't yield")
{
    fill({connectorQuietFor(1s, SessionState::Busy)});
    CHECK(action() == Action::None);
}

TEST_CASE_METHOD(SlotTable, "an abandoned session with no analysis goes before an unused connector")
{
    fill({connectorQuietFor(1h), abandonedFor(4s)});
    CHECK(decision() == SlotDecision{Action::Reclaim, 0, 1});
}

TEST_CASE_METHOD(SlotTable, "an unused connector goes before an abandoned session with analysis")
{
    fill({abandonedFor(1h, true), connectorQuietFor(1s)});
    CHECK(decision() == SlotDecision{Action::Yield, 0, 1});
}

TEST_CASE_METHOD(SlotTable, "of two abandoned sessions the longer abandoned goes first")
{
    fill({abandonedFor(1min), abandonedFor(2min)});
    CHECK(decision().holder == 1);
}

TEST_CASE_METHOD(SlotTable, "nobody is evicted for a waiter whose slot is about to be free")
{
    fill({stopping, abandonedFor(1h)}, 2s);
    CHECK(action() == Action::None);
}

TEST_CASE_METHOD(SlotTable, "a second waiter can't count on the first one's slot")
{
    fill({stopping, abandonedFor(1h)});
    snapshot.waiters.push_back({now});
    CHECK(decision() == SlotDecision{Action::Reclaim, 1, 1});
}

TEST_CASE_METHOD(SlotTable, "a process that is slow to stop costs one eviction, and no more")
{
    fill({stopping, abandonedFor(1h)}, 2s + 1ms);
    CHECK(action() == Action::Reclaim);
    snapshot.waiters.front().hasEvicted = true;
    CHECK(action() == Action::None);
}

// The REAs of cases

TEST_CASE_METHOD(SlotTable, "the least recently used parked REA goes first, and then an idle one")
{
    fill({idleDeskFor(9h), parkedFor(1h), parkedFor(2h), idleDeskFor(1h)});
    CHECK(decision() == SlotDecision{Action::StopDesk, 0, 2});
    fill({idleDeskFor(1h), idleDeskFor(9h), with(parkedFor(10h), &DeskActivity::isSpared)});
    CHECK(decision() == SlotDecision{Action::StopDesk, 0, 1});
}

TEST_CASE_METHOD(SlotTable, "a chat in a case waits for a working REA, but not for a spared one")
{
    const SlotHolder working = with(idleDeskFor(1h), &DeskActivity::isWorking);
    fill({working}, 1h);
    snapshot.waiters[0].isDesk = true;
    CHECK(action() == Action::None);
    snapshot.holders = {with(working, &DeskActivity::isSpared)};
    CHECK(action() == Action::Refuse);
}

// The default limits

TEST_CASE_METHOD(SlotTable,
                 "by default a fifth plain HTTP client is refused, and no connector pays for it")
{
    fillPlainHttp();
    snapshot.holders.insert(snapshot.holders.begin(),
                            {connectorQuietFor(1h), parkedFor(1h), spare});
    snapshot.waiters = {{.since = now, .fitsSpare = true, .isPlainHttp = true}};
    CHECK(action() == Action::RefusePlainHttp);
    snapshot.holders.back() = with(abandonedFor(1h), &ClientActivity::isPlainHttp);
    CHECK(decision() == SlotDecision{Action::Reclaim, 0, 6});
}

TEST_CASE_METHOD(SlotTable, "by default a connector doesn't wait behind a plain HTTP client")
{
    fillPlainHttp();
    snapshot.waiters = {{.since = now, .isPlainHttp = true}, {.since = now}};
    CHECK(decision() == SlotDecision{Action::StartInstance, 1});
}

TEST_CASE_METHOD(SlotTable, "by default 64 REAs can run, and no more")
{
    snapshot.limits = {4, false};
    snapshot.holders.assign(63, with(connectorQuietFor(1h), &ClientActivity::hasCalledTool));
    snapshot.waiters = {{.since = now, .isPlainHttp = GENERATE(false, true)}};
    CHECK(action() == Action::StartInstance);
    snapshot.holders.push_back(snapshot.holders.front());
    CHECK(action() == Action::Refuse);
}

TEST_CASE_METHOD(SlotTable,
                 "by default a fifth parked REA stops the oldest that isn't kept or working")
{
    snapshot.limits = {4, false};
    snapshot.holders = {with(parkedFor(9h), &DeskActivity::isSpared),
                        with(parkedFor(8h), &DeskActivity::isWorking), parkedFor(1h), parkedFor(3h),
                        parkedFor(2h)};
    snapshot.holders.push_back(parkedFor(1min));
    CHECK(action() == Action::None);
    snapshot.holders.push_back(parkedFor(0h));
    CHECK(decision() == SlotDecision{Action::TrimParked, 0, 3});
    snapshot.limits = {8};
    CHECK(action() == Action::None);
}
