#include "unit/case_fixture.h"

using namespace bridge;

namespace {

/// A client's first call waits for a restore, which the test plays.
struct RestoreWorld : CaseWorld
{
    RestoreWorld()
    {
        isRestoreSlow = true;
        chat = join(call(1, "work"));
        instance = chat->session->instance();
    }

    void setRules(const Rules &rules)
    {
        config.cases["one"].guard = {{rules}};
        registry.setConfig(config);
    }

    /// Has the restore open its target, as the user's rules allow.
    void reopen()
    {
        instance->calls().askUnderRules("tools/call", {{"name", "open"}},
                                        [this](const Result<QByteArray> &reply) {
                                            reopened = reply ? "done" : reply.error().english();
                                        });
    }

    QList<Approval> approvals() const { return registry.snapshot().first().approvals; }

    std::unique_ptr<LazyChat> chat;
    Instance *instance = nullptr;
    QString reopened;
};

} // namespace

TEST_CASE_METHOD(RestoreWorld, "calls wait for a restore in their order, and its own calls don't")
{
    chat->send(call(2, "look"));
    reopen();
    answer(*reas[0], received(*reas[0]));
    CHECK(reopened == "done");
    CHECK(chat->heard.messages.isEmpty());
    finishRestore({});
    CHECK(reas[0]->input == QByteArrayList{call(1, "work").bytes, call(2, "look").bytes});
}

TEST_CASE_METHOD(RestoreWorld, "calls that wait for a restore count toward the input limit")
{
    Message large = call(2, "work");
    large.bytes += QByteArray(limits::unreadInputBytes / 2, ' ');
    ClientCalls &calls = chat->session->calls();
    REQUIRE_FALSE(calls.exceededLimit({large}));
    chat->send(large);
    CHECK(calls.exceededLimit({large}) == "REA isn't reading its input; retry later");
    chat->send(sample::cancellation(2));
    CHECK_FALSE(calls.exceededLimit({large}));
}

TEST_CASE_METHOD(RestoreWorld, "a loss is told before the user is asked about the call")
{
    setRules({{"work", Verdict::Ask}});
    CHECK(approvals().isEmpty());
    finishRestore({.missing = {QString("It is gone.")}});
    CHECK(chat->next().contains("This call wasn't run. It is gone."));
    CHECK(approvals().isEmpty());
}

TEST_CASE_METHOD(RestoreWorld, "a restore's call obeys the session's rules")
{
    setRules({{"open", Verdict::Ask}});
    reopen();
    REQUIRE(approvals().size() == 1);
    CHECK(approvals().first().isRestore);
    CHECK(reas[0]->input.isEmpty());
    SECTION("approved")
    {
        registry.answer(approvals().first().id, Approval::Answer::Approve);
        CHECK(received(*reas[0]).name == "open");
    }
    SECTION("refused")
    {
        registry.answer(approvals().first().id, Approval::Answer::Refuse);
        CHECK(reopened.contains("the user refused it"));
        CHECK(reas[0]->input.isEmpty());
    }
    SECTION("ended")
    {
        chat->session->end(EndReason::EndedByUser);
        CHECK(reopened == "The session ended before REA answered.");
    }
    CHECK(approvals().isEmpty());
}

TEST_CASE_METHOD(RestoreWorld, "a restore goes on in a parked REA, but not during a pause")
{
    const bool isPaused = GENERATE(false, true);
    registry.setAllPaused(isPaused);
    chat.reset();
    reopen();
    CHECK(reas[0]->input.isEmpty() == isPaused);
    registry.setAllPaused(false);
    CHECK(received(*reas[0]).name == "open");
}

TEST_CASE_METHOD(RestoreWorld, "under rules, the restore of a parked REA waits for its next client")
{
    setRules({{"open", Verdict::Ask}});
    reopen();
    chat.reset();
    CHECK(reas[0]->input.isEmpty());
    chat = join(call(1, "work"));
    REQUIRE(approvals().size() == 1);
    registry.answer(approvals().first().id, Approval::Answer::Approve);
    CHECK(received(*reas[0]).name == "open");
}

TEST_CASE_METHOD(RestoreWorld, "a loss counts as told only once a client has been sent it")
{
    int told = 0;
    SECTION("not if the call was cancelled")
    {
        chat->send(sample::cancellation(1));
    }
    SECTION("not if the client has left")
    {
        chat.reset();
    }
    finishRestore({.missing = {QString("It is gone."), [&told] { ++told; }}});
    CHECK(told == 0);
    if (chat)
        chat->send(call(2, "work"));
    else
        chat = join(call(2, "work"));
    CHECK(chat->next().contains("It is gone. The next call will be run."));
    CHECK(told == 1);
    chat->send(call(3, "work"));
    CHECK(received(*reas[0]).name == "work");
}
