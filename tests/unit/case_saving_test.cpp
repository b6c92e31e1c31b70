#include "unit/case_fixture.h"

using namespace bridge;

namespace {

/// A client has made one call that may have added Evidence.
struct SavingWorld : CaseWorld
{
    SavingWorld()
        : chat(join(call(1, "work")))
        , rea(*reas[0])
    {
        answer(rea, received(rea));
    }

    std::unique_ptr<LazyChat> chat;
    FakeProcess &rea;
};

} // namespace

TEST_CASE_METHOD(SavingWorld,
                 "a call doesn't record Evidence that an earlier one is about to clear")
{
    chat->send(call(2, "clear"));
    finishSave();
    const Message clearing = received(rea);
    chat->send(call(3, "look"));
    chat->send(call(4, "work"));
    CHECK(received(rea).name == "look");
    answer(rea, clearing);
    CHECK(received(rea).name == "work");
}

TEST_CASE_METHOD(SavingWorld,
                 "a call that needs Evidence is given it only after a clearing call has ended")
{
    chat->send(call(2, "clear"));
    finishSave();
    chat->send(call(3, "compare"));
    CHECK(saves.isEmpty());
    answer(rea, received(rea));
    CHECK(rea.input.isEmpty());
    finishSave();
    CHECK(received(rea).name == "compare");
}

TEST_CASE_METHOD(SavingWorld, "a call that would clear the Evidence waits for a rescued call too")
{
    chat->send(call(2, "slow"));
    const Message slow = received(rea);
    time.advance(20s);
    chat->send(sample::cancellation(2));
    chat->send(call(3, "clear"));
    CHECK(saves.isEmpty());
    answer(rea, slow);
    finishSave();
    CHECK(received(rea).name == "clear");
}

TEST_CASE_METHOD(SavingWorld, "a chat can't reset the case while another works in it")
{
    auto other = join(call(1, "look"));
    answer(rea, received(rea));
    chat->heard.messages.clear();
    chat->send(call(2, "reset"));
    CHECK(chat->next().contains("Another chat is working in this case"));
    other.reset();
    chat->send(call(3, "reset"));
    finishSave();
    CHECK(received(rea).name == "reset");
}

TEST_CASE_METHOD(SavingWorld,
                 "a call that would clear the Evidence waits for earlier calls and one save")
{
    chat->send(call(2, "work"));
    chat->send(call(3, "clear"));
    chat->send(call(4, "work"));
    CHECK(saves.isEmpty());
    answer(rea, received(rea));
    CHECK(rea.input.isEmpty());
    time.advance(1h - 1s);
    CHECK(rea.input.isEmpty());
    SECTION("that succeeds")
    {
        finishSave();
        CHECK(rea.input == QByteArrayList{call(3, "clear").bytes});
        answer(rea, received(rea));
    }
    SECTION("and isn't run if that fails")
    {
        chat->heard.messages.clear();
        finishSave("No room.");
        CHECK(chat->next().contains("This call wasn't run. No room."));
        CHECK(timesTold == 1);
    }
    CHECK(rea.input == QByteArrayList{call(4, "work").bytes});
}

TEST_CASE_METHOD(SavingWorld, "a call that is cancelled while it waits for a save is never run")
{
    chat->send(call(2, "clear"));
    chat->send(sample::cancellation(2));
    finishSave(GENERATE("", "No room."));
    CHECK(rea.input.isEmpty());
    CHECK(timesTold == 0);
    CHECK(journal.last() == "clear cancelled_by_client");
}

TEST_CASE_METHOD(SavingWorld, "REA is saved before it is stopped, but isn't waited for without end")
{
    registry.endAll(EndReason::Shutdown, false);
    CHECK_FALSE(rea.isStopped);
    SECTION("saved")
    {
        finishSave();
    }
    SECTION("hanging")
    {
        time.advance(limits::saveWait);
    }
    SECTION("dying")
    {
        rea.exit(1);
    }
    CHECK(timesStopped == 1);
    CHECK(rea.isStopped);
    CHECK(endReasonOf(firstSession()) == "shutdown");
}

TEST_CASE_METHOD(SavingWorld, "what only a stopped REA held counts as lost while it still saves")
{
    CHECK_FALSE(target->isEngineGone);
    REQUIRE(firstSession().stopRea(EndReason::EndedByUser, {}));
    CHECK(saves.size() == 1);
    CHECK(target->isEngineGone);
}

TEST_CASE_METHOD(SavingWorld, "a forced stop doesn't wait for a save")
{
    registry.endAll(EndReason::Shutdown, true);
    CHECK(rea.isKilled);
}

TEST_CASE_METHOD(SavingWorld, "a question from REA doesn't hold up its last save")
{
    chat->session->end(EndReason::EndedByUser);
    rea.say(sample::lineWithId(0, R"("method":"elicitation/create")"));
    CHECK(received(rea).kind == Message::Kind::Error);
}
