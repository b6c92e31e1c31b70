#include "unit/case_fixture.h"

using namespace bridge;

TEST_CASE("a REA in a case works in its client's folder only if that belongs to the case")
{
    const SessionConfig config{.cases = {{"outer", {"/work"}}}};
    CHECK(config.complete({.folder = "/tree/a", .caseName = "outer", .workspace = "/tree"}).folder
          == "/tree/a");
    CHECK(config.complete({.folder = "/work/a/b", .caseName = "outer"}).folder == "/work/a/b");
    CHECK(config.complete({.folder = "/elsewhere", .caseName = "outer"}).folder == "/work");
}

TEST_CASE_METHOD(CaseWorld,
                 "a REA is parked for its case's time, or without end if it is kept alive")
{
    const bool isKept = GENERATE(false, true);
    visit();
    firstSession().setKeptAlive(isKept);
    time.advance(1h - 1s);
    CHECK(states() == QStringList{"parked"});
    time.advance(1s);
    CHECK(reas[0]->isStopped == !isKept);
    CHECK(states() == QStringList{isKept ? "parked" : "stopping"});
}

TEST_CASE_METHOD(CaseWorld,
                 "a REA is parked when its client idles out, and not when the user ends it")
{
    const auto chat = join(call(1, "look"));
    answer(*reas[0], received(*reas[0]));
    SECTION("idle")
    {
        time.advance(config.idleTimeout);
        CHECK(states() == QStringList{"parked"});
    }
    SECTION("ended")
    {
        chat->session->end(
            GENERATE(EndReason::EndedByUser, EndReason::Restarted, EndReason::Shutdown));
        CHECK(reas[0]->isStopped);
    }
    SECTION("a case that never parks")
    {
        config.cases["one"].parkTime = 0s;
        registry.setConfig(config);
        chat->session->close();
        CHECK(reas[0]->isStopped);
    }
}

TEST_CASE_METHOD(CaseWorld, "nothing that was meant for one client reaches the next")
{
    auto first = join(call(1, "work"));
    FakeProcess &rea = *reas[0];
    const Message old = received(rea);
    CHECK(old.bytes == call(1, "work").bytes);
    first.reset();
    CHECK(received(rea).cancels == old.id);

    const auto second = join(call(1, "work"));
    const Message fresh = received(rea);
    CHECK(reas.size() == 1);
    CHECK(fresh.id != old.id);
    CHECK(fresh.progressToken != old.progressToken);
    reportProgress(rea, old);
    answer(rea, old, R"({"for":"first"})");
    second->send(sample::fromClient(sample::lineWithId(0, R"("result":{"action":"accept"})")));
    CHECK(second->heard.messages.isEmpty());
    CHECK(rea.input.isEmpty());

    reportProgress(rea, fresh);
    answer(rea, fresh);
    CHECK(parseJson(second->next())["params"]["progressToken"] == 1);
    CHECK(isResultOf(1, second->next()));
    second->send(call(2, "work"));
    CHECK(received(rea).bytes == call(2, "work").bytes);
    CHECK(journal == QStringList{"work session_ended", "work done", "work"});
}

TEST_CASE_METHOD(
    CaseWorld, "at the limit the longest parked REA is saved and stopped, however long that takes")
{
    config.cases["two"] = config.cases["one"];
    registry.setConfig(config);
    visit("work");
    time.advance(1s);
    join(call(1, "look"), {.caseName = "two"});
    REQUIRE(states() == QStringList{"parked", "parked"});

    const auto other = join(call(1, "look"), {});
    time.advance(15s);
    CHECK_FALSE(reas[0]->isStopped);
    finishSave();
    CHECK(endReasonOf(firstSession()) == "park_evicted");
    reas[0]->vanish();
    CHECK(reas.size() == 3);
    CHECK_FALSE(reas[1]->isStopped);
    CHECK(other->session->isOpen());
}

TEST_CASE_METHOD(CaseWorld, "a parked REA that is kept alive keeps its slot")
{
    config.slotLimits = {1};
    registry.setConfig(config);
    visit();
    firstSession().setKeptAlive(true);
    const auto other = join(call(1, "look"), {});
    CHECK(states() == QStringList{"parked"});
}

TEST_CASE_METHOD(CaseWorld,
                 "a reset stops the parked REA, and keeps an attached one from being parked")
{
    auto attached = join(call(1, "look"));
    found->fingerprint = "another build";
    visit();
    bool isDone = false;
    registry.workspaceOf("one")->reset(&registry, [&isDone] { isDone = true; });
    CHECK_FALSE(isDone);
    reas[1]->vanish();
    CHECK(isDone);
    CHECK_FALSE(reas[0]->isStopped);
    attached.reset();
    CHECK(reas[0]->isStopped);
}

TEST_CASE_METHOD(CaseWorld, "a new REA waits until one that writes a checkpoint has gone")
{
    found->shortestGrace = 30min;
    const auto first = join(call(1, "open"));
    answer(*reas[0], received(*reas[0]));
    first->session->end(EndReason::Restarted);
    finishSave();
    CHECK(reas[0]->grace == 30min);
    const auto second = join(call(1, "open"));
    CHECK(reas[1]->input.isEmpty());
    reas[0]->vanish();
    CHECK(received(*reas[1]).name == "open");
}
