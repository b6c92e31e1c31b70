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
        , second(std::make_unique<LazyChat>(registry, sample::stateless(0, "ping"),
                                            LaunchRequest{.caseName = "one"}))
    {
        second->next();
        Seat &seat = second->session->seat();
        emit seat.workBegan({});
        seat.workspace().assign(seat, *first->session->instance());
        second->send(call(1, "work"));
        seconds = received(rea);
    }

    void askQuestion() { rea.say(sample::lineWithId(7, R"("method":"elicitation/create")")); }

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
    answer(rea, seconds, R"("second")");
    CHECK(first->heard.messages.isEmpty());
    CHECK(parseJson(second->next())["params"]["progressToken"] == 1);
    CHECK(second->next() == sample::lineWithId(1, R"("result":"second")"));
    answer(rea, firsts, R"("first")");
    CHECK(first->next() == sample::lineWithId(1, R"("result":"first")"));
    CHECK(second->heard.messages.isEmpty());
}

TEST_CASE_METHOD(SharingWorld, "every session of a REA hears that a list has changed")
{
    rea.say(sample::notification());
    CHECK(first->next() == sample::notification());
    CHECK(second->next() == sample::notification());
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
    CHECK(first->next() == sample::result(1));
}

TEST_CASE_METHOD(SharingWorld, "a shared REA is parked only when its last session has left")
{
    first.reset();
    CHECK(states() == QStringList{"busy"});
    second.reset();
    CHECK(states() == QStringList{"parked"});
}

TEST_CASE_METHOD(SharingWorld, "a question is put only to the one session that it can be for")
{
    askQuestion();
    CHECK(received(rea).kind == Message::Kind::Error);

    answer(rea, firsts);
    first->next();
    askQuestion();
    CHECK(first->heard.messages.isEmpty());
    CHECK(second->next().contains("elicitation/create"));
    const Message agreement = sample::fromClient(sample::result(7));
    first->send(agreement);
    CHECK(rea.input.isEmpty());
    second->send(agreement);
    CHECK(rea.input == QByteArrayList{agreement.bytes});
}
