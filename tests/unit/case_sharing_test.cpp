#include "unit/case_fixture.h"

using namespace bridge;

namespace {

/// Two sessions have the same REA, and each has a call with the id 1 running in it.
struct SharingWorld : CaseWorld
{
    SharingWorld()
        : first(join(call(1, "work")))
        , rea(*reas[0])
        , firsts(received(rea))
        , second(join(call(1, "work")))
        , seconds(received(rea))
    {
    }

    std::unique_ptr<LazyChat> first;
    FakeProcess &rea;
    Message firsts;
    std::unique_ptr<LazyChat> second;
    Message seconds;
};

} // namespace

TEST_CASE_METHOD(SharingWorld, "sessions that share a REA each get their own progress and reply")
{
    reportProgress(rea, seconds);
    answer(rea, seconds, R"({"for":"second"})");
    CHECK(first->heard.messages.isEmpty());
    CHECK(parseJson(second->next())["params"]["progressToken"] == 1);
    const QByteArray reply = second->next();
    CHECK(isResultOf(1, reply));
    CHECK(parseJson(reply)["result"]["for"] == "second");
    answer(rea, firsts, R"({"for":"first"})");
    CHECK(parseJson(first->next())["result"]["for"] == "first");
    CHECK(second->heard.messages.isEmpty());
}

TEST_CASE_METHOD(SharingWorld, "a list's change reaches each subscriber under its own id")
{
    const auto listen = [](LazyChat &chat, int id) {
        chat.send(sample::request(id, "subscriptions/listen",
                                  R"({"notifications":{"toolsListChanged":true}})"));
        CHECK(chat.next().contains("acknowledged"));
    };
    const QByteArray change = sample::line(R"("method":"notifications/tools/list_changed")");
    listen(*first, 5);
    rea.say(change);
    CHECK(first->next().contains(R"(subscriptionId":5})"));
    CHECK(second->heard.messages.isEmpty());
    listen(*second, 6);
    rea.say(change);
    CHECK(first->next().contains(R"(subscriptionId":5})"));
    CHECK(second->next().contains(R"(subscriptionId":6})"));
    CHECK(rea.input.isEmpty());
}

TEST_CASE_METHOD(SharingWorld, "a session's cancel or end leaves the other's call alone")
{
    if (GENERATE(true, false))
        second->send(sample::cancellation(1));
    else
        second->session->end(EndReason::EndedByUser);
    CHECK(received(rea).cancels == seconds.id);
    CHECK_FALSE(rea.isStopped);
    answer(rea, firsts);
    CHECK(isResultOf(1, first->next()));
}

TEST_CASE_METHOD(SharingWorld, "a shared REA is parked only when its last session has left")
{
    first.reset();
    CHECK(states() == QStringList{"busy"});
    second.reset();
    CHECK(states() == QStringList{"parked"});
}

TEST_CASE_METHOD(SharingWorld, "a shared REA's question is put to nobody, and answered by nobody")
{
    rea.say(sample::lineWithId(7, R"("method":"elicitation/create")"));
    CHECK(received(rea).kind == Message::Kind::Error);
    CHECK(first->heard.messages.isEmpty());
    CHECK(second->heard.messages.isEmpty());
    first->send(sample::fromClient(sample::result(7)));
    CHECK(rea.input.isEmpty());
}
