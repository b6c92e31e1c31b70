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
    rea.say(sample::lineWithId(0, R"("method":"elicitation/create")"));
    first.reset();
    REQUIRE(rea.input.size() == 2);
    CHECK(sample::fromClient(rea.input.takeFirst()).cancels == old.id);
    CHECK(received(rea).kind == Message::Kind::Error);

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
    CHECK(second->next() == sample::result(1));
    second->send(call(2, "work"));
    CHECK(received(rea).bytes == call(2, "work").bytes);
    CHECK(journal == QStringList{"work session_ended", "work done", "work"});
}

TEST_CASE_METHOD(CaseWorld, "a question that may belong to an earlier client's call is refused")
{
    auto first = join(call(1, "slow"));
    FakeProcess &rea = *reas[0];
    const Message slow = received(rea);
    time.advance(20s);
    first.reset();
    const auto second = join(call(2, "work"));
    received(rea);
    rea.say(sample::lineWithId(0, R"("method":"elicitation/create")"));
    CHECK(received(rea).kind == Message::Kind::Error);
    CHECK(second->heard.messages.isEmpty());

    answer(rea, slow);
    rea.say(sample::lineWithId(1, R"("method":"elicitation/create")"));
    CHECK(second->next().contains("elicitation/create"));
}

TEST_CASE_METHOD(CaseWorld,
                 "a subscription's notifications carry the id that its own client gave it")
{
    const auto notify = [this](const RpcId &id) {
        reas[0]->say(sample::line(R"("method":"notifications/resources/updated","params":{"_meta":)"
                                  R"({"io.modelcontextprotocol/subscriptionId":)"
                                  + id.token + "}}"));
    };
    auto first = join(call(1, "look"));
    answer(*reas[0], received(*reas[0]));
    first->send(sample::stateless(5, "subscriptions/listen"));
    const Message old = received(*reas[0]);
    first.reset();
    CHECK(received(*reas[0]).cancels == old.id);

    const auto second = join(call(2, "look"));
    received(*reas[0]);
    second->send(sample::stateless(5, "subscriptions/listen"));
    notify(old.id);
    CHECK(second->heard.messages.isEmpty());
    notify(received(*reas[0]).id);
    CHECK(second->next().contains(R"(subscriptionId":5})"));
}

TEST_CASE_METHOD(CaseWorld,
                 "a parked REA that would differ is saved and stopped before a new one restores")
{
    LaunchRequest launch{.caseName = "one"};
    QByteArray capabilities = "{}";
    auto first = join(call(1, "work"));
    SECTION("folder")
    {
        launch.folder = "/one/below";
    }
    SECTION("environment or build")
    {
        found->fingerprint = "another";
    }
    SECTION("capabilities")
    {
        capabilities = R"({"elicitation":{}})";
    }
    SECTION("an accepted question")
    {
        reas[0]->say(sample::lineWithId(0, R"("method":"elicitation/create")"));
        first->send(sample::fromClient(sample::lineWithId(0, R"("result":{"action":"accept"})")));
    }
    SECTION("an accepted question in the stateless revision")
    {
        first->send(sample::request(
            2, "tools/call", R"({"name":"work","inputResponses":{"a":{"action":"accept"}}})"));
    }
    reas[0]->say(sample::result(1));
    first.reset();

    const auto second = join(call(1, "work", "{}", capabilities), launch);
    REQUIRE(reas.size() == 2);
    CHECK(reas[1]->input.isEmpty());
    CHECK_FALSE(reas[0]->isStopped);
    finishSave();
    CHECK(reas[0]->isStopped);
    CHECK_FALSE(plans.at(1).startsEmpty);
    CHECK(received(*reas[1]).name == "work");
}

TEST_CASE_METHOD(CaseWorld, "a declined question doesn't keep a REA from being handed over")
{
    auto first = join(call(1, "work"));
    reas[0]->say(sample::lineWithId(0, R"("method":"elicitation/create")"));
    first->send(sample::fromClient(sample::lineWithId(0, R"("result":{"action":"decline"})")));
    first.reset();
    const auto second = join(call(1, "work"));
    CHECK(reas.size() == 1);
}

TEST_CASE_METHOD(CaseWorld,
                 "a second client gets an empty REA, and each connector gets its own one back")
{
    const auto joinAs = [this](const QString &connector, bool hadWork) {
        const qsizetype before = reas.size();
        auto chat = std::make_unique<LazyChat>(registry, sample::stateless(0, "ping"),
                                               LaunchRequest{.caseName = "one"});
        chat->next();
        chat->session->setConnector(connector, hadWork);
        chat->send(call(1, "look"));
        if (reas.size() > before)
            answerLists(*reas.last());
        return chat;
    };
    auto a = joinAs("a", false);
    auto b = joinAs("b", false);
    CHECK_FALSE(plans.at(0).startsEmpty);
    CHECK(plans.at(1).startsEmpty);
    a.reset();
    time.advance(1s);
    b.reset();
    reas[0]->input.clear();
    reas[1]->input.clear();

    a = joinAs("a", true);
    CHECK(received(*reas[0]).name == "look");
    // A client that had work, and can only get another's REA, is told so once.
    const auto c = joinAs("c", true);
    CHECK(c->next().contains("wasn't run"));
    c->send(call(2, "look"));
    CHECK(received(*reas[1]).name == "look");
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
    const auto first = join(call(1, "look"));
    first->session->end(EndReason::Restarted);
    CHECK(reas[0]->grace == 30min);
    const auto second = join(call(1, "look"));
    CHECK(reas[1]->input.isEmpty());
    reas[0]->vanish();
    CHECK(received(*reas[1]).name == "look");
}
