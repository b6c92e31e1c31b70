#include "unit/case_fixture.h"

using namespace bridge;

namespace {

/// A client has given up on a call that REA has worked on for 20 seconds.
struct RescueWorld : CaseWorld
{
    RescueWorld()
        : chat(join(call(1, "slow", R"({"a":1,"b":"x"})")))
        , rea(*reas[0])
        , slow(received(rea))
    {
        time.advance(20s);
        chat->send(sample::cancellation(1));
    }

    static Message retry(int id) { return call(id, "slow", R"({ "b":"\u0078", "a":1.0 })"); }

    std::unique_ptr<LazyChat> chat;
    FakeProcess &rea;
    Message slow;
};

} // namespace

TEST_CASE_METHOD(CaseWorld, "a cancel reaches REA unless the call is safe to finish")
{
    QByteArray tool = "slow";
    SECTION("not safe")
    {
        tool = "work";
    }
    SECTION("rescue is off")
    {
        config.cases["one"].rescueAfter = 0s;
    }
    registry.setConfig(config);
    const auto chat = join(call(1, tool));
    received(*reas[0]);
    chat->send(sample::cancellation(1));
    CHECK(received(*reas[0]).bytes == sample::cancellation(1).bytes);
    CHECK(journal == QStringList{tool + " cancelled_by_client"});
}

TEST_CASE_METHOD(RescueWorld, "a retry joins the rescued call, progress included")
{
    CHECK(chat->session->info().state == SessionState::Busy);
    CHECK(chat->session->detail().calls.last().isRescued);
    reportProgress(rea, slow);
    CHECK(chat->heard.messages.isEmpty());

    chat->send(retry(2));
    CHECK(rea.input.isEmpty());
    CHECK(chat->session->info().rescuedCalls.isEmpty());
    reportProgress(rea, slow);
    answer(rea, slow);
    CHECK(parseJson(chat->next())["params"]["progressToken"] == 2);
    CHECK(isResultOf(2, chat->next()));
    CHECK(journal == QStringList{"slow done", "slow done"});
}

TEST_CASE_METHOD(RescueWorld, "a retry that gives up too leaves the call on offer")
{
    chat->send(retry(2));
    chat->send(sample::cancellation(2));
    answer(rea, slow);
    chat->send(retry(3));
    CHECK(rea.input.isEmpty());
    CHECK(isResultOf(3, chat->next()));
    CHECK(journal == QStringList{"slow done", "slow cancelled_by_client", "slow done"});
}

TEST_CASE_METHOD(RescueWorld, "the held reply goes to one retry, from the same client or the next")
{
    answer(rea, slow);
    CHECK(chat->heard.messages.isEmpty());
    chat->send(call(7, "look"));
    answer(rea, received(rea));
    chat.reset();
    time.advance(30min - 1s);
    chat = join(retry(1));
    CHECK(isResultOf(1, chat->next()));
    CHECK(rea.input.isEmpty());
    chat->send(retry(2));
    CHECK(received(rea).name == "slow");
}

TEST_CASE_METHOD(RescueWorld, "a call is run afresh once the offer has ended, or if it differs")
{
    Message next = retry(9);
    chat->session->setKeptAlive(true);
    SECTION("other arguments")
    {
        next = call(9, "slow", R"({"a":2,"b":"x"})");
    }
    SECTION("after 30 minutes")
    {
        answer(rea, slow);
        time.advance(30min);
    }
    SECTION("after a call that isn't read-only")
    {
        chat->send(call(2, "work"));
        received(rea);
    }
    SECTION("after such a call while a retry had joined")
    {
        chat->send(retry(2));
        chat->send(call(3, "work"));
        received(rea);
        chat->send(sample::cancellation(2));
    }
    chat->send(next);
    CHECK(received(rea).bytes == next.bytes);
}

TEST_CASE_METHOD(RescueWorld, "the user's cancel reaches a rescued call, parked or joined")
{
    SECTION("rescued")
    {
        CHECK(chat->session->cancel(1) == 1);
    }
    SECTION("parked")
    {
        chat.reset();
        CHECK(firstSession().cancel(std::nullopt) == 1);
    }
    SECTION("joined")
    {
        chat->send(retry(2));
        CHECK(chat->session->cancel(std::nullopt) == 1);
    }
    CHECK(received(rea).cancels == slow.id);
    CHECK(journal.first() == "slow cancelled_by_user");
}

TEST_CASE_METHOD(RescueWorld, "a parked REA's time starts when its rescued call has ended")
{
    chat.reset();
    time.advance(2h);
    CHECK(states() == QStringList{"parked"});
    answer(rea, slow);
    time.advance(1h);
    CHECK(states() == QStringList{"stopping"});
}

TEST_CASE_METHOD(
    CaseWorld, "a script that closes its input gets its reply, and a client that quits is rescued")
{
    const auto chat = join(call(1, "slow"));
    const Message slow = received(*reas[0]);
    SECTION("the script")
    {
        chat->session->closeInput();
        time.advance(1min);
        answer(*reas[0], slow);
        CHECK(isResultOf(1, chat->next()));
        time.advance(0s);
    }
    SECTION("the client")
    {
        time.advance(1min);
        chat->session->closeInput();
        CHECK(firstSession().info().rescuedCalls.size() == 1);
    }
    CHECK(states() == QStringList{"parked"});
    CHECK(reas[0]->input.isEmpty());
    CHECK_FALSE(reas[0]->isInputClosed);
}

TEST_CASE_METHOD(
    CaseWorld, "a call is offered if others merely ran beside it, and not if one has overtaken it")
{
    const auto chat = join(call(1, "slow"));
    FakeProcess &rea = *reas[0];
    received(rea);
    bool isOffered = false;
    SECTION("another slow call")
    {
        chat->send(call(2, "slow", R"({"a":1})"));
        received(rea);
        isOffered = true;
    }
    SECTION("one that has finished")
    {
        chat->send(call(2, "slow", R"({"a":1})"));
        answer(rea, received(rea));
    }
    chat->send(sample::cancellation(1));
    CHECK(rea.input.isEmpty());
    chat->send(call(3, "slow"));
    CHECK(rea.input.isEmpty() == isOffered);
}
