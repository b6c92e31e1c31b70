#include "unit/case_fixture.h"

using namespace bridge;

namespace {

/// A chat starts on a sample, which its new REA must open before the chat's first call.
struct RestoreWorld : CaseWorld
{
    RestoreWorld() { firstSample = {"/one/sample", "sample"}; }

    void setRules(const Rules &rules)
    {
        config.cases["one"].guard = {{rules}};
        registry.setConfig(config);
    }

    /// Returns the call with which the bridge opens the sample.
    Message arrive()
    {
        chat = join(call(1, "work"));
        Message open = received(*reas[0]);
        REQUIRE(open.name == "open");
        return open;
    }

    void refuse(const Message &open) { answer(*reas[0], open, R"({"isError":true})"); }
    QList<Approval> approvals() const { return registry.snapshot().first().approvals; }

    std::unique_ptr<LazyChat> chat;
};

} // namespace

TEST_CASE_METHOD(RestoreWorld, "calls wait in their order until the sample is open again")
{
    const Message open = arrive();
    chat->send(call(2, "look"));
    CHECK(reas[0]->input.isEmpty());
    answer(*reas[0], open);
    CHECK(chat->heard.messages.isEmpty());
    CHECK(reas[0]->input == QByteArrayList{call(1, "work").bytes, call(2, "look").bytes});
}

TEST_CASE_METHOD(RestoreWorld, "calls that wait for a restore count toward the input limit")
{
    arrive();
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
    const Message open = arrive();
    CHECK(approvals().isEmpty());
    refuse(open);
    CHECK(chat->next().contains(
        "wasn't run. The target /one/sample wasn't opened again: It is gone."));
    CHECK(approvals().isEmpty());
}

TEST_CASE_METHOD(RestoreWorld, "a restore's call obeys the session's rules")
{
    setRules({{"open", Verdict::Ask}});
    chat = join(call(1, "work"));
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
        CHECK(chat->next().contains("the user refused it"));
        CHECK(reas[0]->input.isEmpty());
    }
    SECTION("ended")
    {
        chat->session->end(EndReason::EndedByUser);
        CHECK(reas[0]->input.isEmpty());
    }
    CHECK(approvals().isEmpty());
}

TEST_CASE_METHOD(RestoreWorld, "no REA is started for a sample during a pause")
{
    registry.setAllPaused(true);
    chat = join(call(1, "work"));
    CHECK(reas.isEmpty());
    registry.setAllPaused(false);
    answerLists(*reas.at(0));
    CHECK(received(*reas[0]).name == "open");
}

TEST_CASE_METHOD(RestoreWorld,
                 "if the chat that was asked about a restore leaves, the next is asked")
{
    setRules({{"open", Verdict::Ask}});
    chat = join(call(1, "work"));
    const auto next = join(call(1, "look"));
    chat.reset();
    CHECK(reas[0]->input.isEmpty());
    const QList<Approval> asked = next->session->info().approvals;
    REQUIRE(asked.size() == 1);
    registry.answer(asked.first().id, Approval::Answer::Approve);
    CHECK(received(*reas[0]).name == "open");
}

TEST_CASE_METHOD(RestoreWorld, "a loss counts as told only once a client has been sent it")
{
    const Message open = arrive();
    chat->send(sample::cancellation(1));
    refuse(open);
    CHECK(timesTold == 0);
    chat->send(call(2, "work"));
    // The sample is tried again, because no call was waiting to be told.
    refuse(received(*reas[0]));
    CHECK(chat->next().contains("It is gone. The next call will be run."));
    CHECK(timesTold == 1);
    chat->send(call(3, "work"));
    CHECK(received(*reas[0]).name == "work");
}
