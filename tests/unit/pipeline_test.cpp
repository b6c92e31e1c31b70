#include "bridge/call/pipeline.h"
#include "support/catch.h"
#include "unit/messages.h"

#include <random>

using namespace bridge;

namespace {

/// Does with each tool call what the test has set for its id, and passes any other.
struct ScriptedStage : Stage
{
    using Stage::setOn;
    using Stage::Stage;

    Step take(Call &call) override
    {
        return steps.value(call.request.id.token.toInt(), Step::Pass);
    }

    QHash<int, Step> steps;
};

struct LastStage : Stage
{
    using Stage::Stage;

    bool concerns(const Call &) const override { return true; }
    Step take(Call &call) override
    {
        if (call.request.isRequest()) {
            call.moveTo(Call::State::Running);
            sent.append(call.request.id.token.toInt());
        } else {
            call.finish({});
        }
        return Step::Pass;
    }

    QList<int> sent;
};

struct ThreeStages : Caller
{
    void onAccepted(Call &) override {}
    void makeRoom(qsizetype) override {}
    bool isListening(const Call &) const override { return true; }
    void onMessage(Call &, const Message &) override {}
    void onEnd(Call &call, const CallEnd &end) override
    {
        if (call.request.isRequest())
            ended << QString(call.request.id.token) + ' ' + nameOf(end.outcome);
    }

    void add(const Message &message)
    {
        const auto call = std::make_shared<Call>();
        call->request = message;
        call->clientId = "client";
        pipeline.add(call);
    }

    Pipeline pipeline{*this};
    ScriptedStage &early = pipeline.append<ScriptedStage>(Call::State::Gated);
    ScriptedStage &late = pipeline.append<ScriptedStage>(Call::State::Queued);
    LastStage &last = pipeline.append<LastStage>(Call::State::Queued);
    QStringList ended;
};

} // namespace

TEST_CASE_METHOD(ThreeStages, "a held call holds up only the later calls that concern its stage")
{
    late.steps[1] = Stage::Step::Wait;
    add(sample::toolCall(1));
    add(sample::toolCall(2));
    add(sample::request(3));
    CHECK(last.sent == QList{3});
    late.steps.clear();
    pipeline.wake();
    CHECK(last.sent == QList{3, 1, 2});
}

TEST_CASE_METHOD(ThreeStages, "a call that has waited is judged by the earlier stages again")
{
    late.steps[1] = Stage::Step::Wait;
    add(sample::toolCall(1));
    add(sample::toolCall(2));
    late.steps.clear();
    early.steps[1] = Stage::Step::SetAside;
    pipeline.wake();
    CHECK(last.sent == QList{2});
    early.setOn(false);
    pipeline.wake();
    CHECK(last.sent == QList{2, 1});
}

TEST_CASE_METHOD(ThreeStages, "cancelling a held call lets those behind it go on")
{
    early.steps[1] = Stage::Step::Wait;
    add(sample::toolCall(1));
    add(sample::toolCall(2));
    add(sample::cancellation(1));
    CHECK(ended == QStringList{"1 cancelled_by_client"});
    CHECK(last.sent == QList{2});
}

TEST_CASE("whatever the stages do, each call is sent at most once and ends exactly once")
{
    constexpr int calls = 40;
    std::mt19937 random(GENERATE(range(0U, 50U)));
    const auto below = [&random](int limit) { return int(random() % limit); };
    ThreeStages world;
    for (int id = 1; id <= calls; ++id) {
        (below(2) ? world.early : world.late).steps[id] = Stage::Step(below(3));
        world.add(sample::toolCall(id));
        const int other = 1 + below(id);
        if (below(4) == 0)
            world.add(sample::cancellation(other));
        else
            (below(2) ? world.early : world.late).steps.remove(other);
        world.pipeline.wake();
    }
    world.pipeline.close();

    QSet<QString> endedIds;
    for (const QString &entry : world.ended)
        endedIds << entry.section(' ', 0, 0);
    CHECK(world.ended.size() == calls);
    CHECK(endedIds.size() == calls);
    CHECK(QSet(world.last.sent.begin(), world.last.sent.end()).size() == world.last.sent.size());
    CHECK(world.pipeline.requests().isEmpty());
    CHECK(world.pipeline.waitingBytesWith({}) == 0);
}
