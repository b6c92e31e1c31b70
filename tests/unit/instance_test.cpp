#include "bridge/base/fixed_limits.h"
#include "unit/session_fixture.h"

using namespace bridge;

namespace {

/// An instance that has no session, and a record of what it emits.
struct NewInstance : SessionWorld, Caller
{
    NewInstance()
    {
        QObject::connect(&instance.calls(), &ReaCalls::received,
                         [this](const Message &message) { relayed.append(message.bytes); });
        QObject::connect(&instance, &Instance::gone, [this] { isGone = true; });
    }

    void onAccepted(Call &) override {}
    void makeRoom(qsizetype) override {}
    bool isListening(const Call &) const override { return true; }
    void onMessage(Call &, const Message &message) override { relayed.append(message.bytes); }
    void onEnd(Call &, const CallEnd &end) override
    {
        if (end.reply.isReply())
            relayed.append(end.reply.bytes);
    }

    CallPtr run(const Message &request)
    {
        auto call = std::make_shared<Call>();
        call->request = request;
        call->clientId = "client";
        call->caller = this;
        instance.calls().run(call);
        return call;
    }

    void shakeHands()
    {
        instance.prepare({sample::initialize()});
        process.say(sample::initializeResult());
        process.input.clear();
    }

    void askForTools()
    {
        instance.calls().ask("tools/list", {}, [this](const Result<QByteArray> &reply) {
            hostGot = reply ? QString(*reply) : reply.error().english();
        });
    }

    SessionInfo info() const
    {
        SessionInfo described{.state = SessionState::Idle};
        instance.describe(described);
        return described;
    }

    FakeRea rea{*this};
    Instance &instance = rea.instance;
    FakeProcess &process = *rea.process;
    QByteArrayList relayed;
    QString hostGot;
    bool isGone = false;
};

struct ReadyInstance : NewInstance
{
    ReadyInstance() { shakeHands(); }
};

struct StatelessInstance : NewInstance
{
    StatelessInstance() { instance.prepare({}); }
};

} // namespace

// Launch and handshake

TEST_CASE_METHOD(NewInstance, "an instance that is only launched is sent nothing")
{
    instance.process().launch();
    CHECK(process.launch.has_value());
    CHECK(process.input.isEmpty());
}

TEST_CASE_METHOD(NewInstance, "an unused instance has no start timeout")
{
    instance.process().launch();
    time.advance(24h);
    CHECK(endReasonOf(instance).isEmpty());
}

TEST_CASE_METHOD(NewInstance, "an instance sends the handshake once REA has been found")
{
    std::function<void(const Result<Launch> &)> finishSearch;
    config.resolveLaunch = [&](const auto &, QObject *, const auto &done) { finishSearch = done; };
    instance.prepare({sample::initialize()});
    CHECK(process.input.isEmpty());
    finishSearch(found);
    CHECK(process.input == QByteArrayList{sample::initialize().bytes});
}

TEST_CASE_METHOD(NewInstance, "an instance is ready once REA has accepted the handshake")
{
    instance.prepare({sample::initialize()});
    CHECK_FALSE(instance.isServing());
    process.say(sample::initializeResult());
    CHECK(instance.isServing());
}

TEST_CASE_METHOD(StatelessInstance, "an instance without a handshake is ready at its launch")
{
    CHECK(instance.isServing());
}

TEST_CASE_METHOD(ReadyInstance, "a ready instance isn't sent a second handshake")
{
    instance.prepare({sample::initialize()});
    CHECK(process.input.isEmpty());
}

TEST_CASE_METHOD(ReadyInstance, "an instance reports what server it is")
{
    CHECK(info().server.version == "3.1.0");
}

TEST_CASE_METHOD(NewInstance, "an instance ends when REA refuses the handshake")
{
    instance.prepare({sample::initialize()});
    process.say(sample::error(sample::initializeId));
    CHECK(endReasonOf(instance) == "initialize_refused");
}

TEST_CASE_METHOD(NewInstance, "an instance ends when initialize isn't answered in time")
{
    instance.prepare({sample::initialize()});
    time.advance(30s - 1ms);
    CHECK(endReasonOf(instance).isEmpty());
    time.advance(1ms);
    CHECK(endDetailOf(instance) == "REA didn't answer initialize within 30 s");
}

TEST_CASE_METHOD(ReadyInstance, "a call may take longer than the start timeout")
{
    run(sample::toolCall(1));
    time.advance(24h);
    CHECK(instance.isServing());
}

TEST_CASE_METHOD(StatelessInstance, "the start timeout holds for a stateless first request")
{
    time.advance(1h);
    run(sample::stateless(1));
    time.advance(30s);
    CHECK(endDetailOf(instance) == "REA didn't answer the first request within 30 s");
}

TEST_CASE_METHOD(StatelessInstance, "cancelling the first request stops the start timeout")
{
    instance.calls().cancelForClient(*run(sample::stateless(1)), sample::cancellation(1));
    time.advance(1h);
    CHECK(instance.isServing());
}

TEST_CASE_METHOD(StatelessInstance, "a first request that calls a tool follows a quick probe")
{
    run(sample::stateless(1, "tools/call"));
    REQUIRE(process.input.size() == 2);
    CHECK(parseJson(process.input.first())["method"] == "server/discover");
}

TEST_CASE_METHOD(NewInstance, "an instance whose REA isn't found ends with that error")
{
    found = failure(ErrorCode::ProgramMissing, QString("No REA."));
    instance.process().launch();
    CHECK(endDetailOf(instance) == "No REA.");
    CHECK_FALSE(process.launch.has_value());
}

TEST_CASE_METHOD(NewInstance, "a failed start is explained by the end of stderr")
{
    instance.prepare({sample::initialize()});
    emit process.errorOutput("Bad option\n    at main.js:1\n");
    process.exit(2);
    CHECK(endDetailOf(instance) == "REA exited with code 2. Bad option");
}

TEST_CASE_METHOD(NewInstance, "a failed start is explained by the obstacle if one was known")
{
    found->obstacle = QString("Node.js is too old.");
    instance.prepare({sample::initialize()});
    emit process.errorOutput("SyntaxError\n");
    process.exit(1);
    CHECK(endDetailOf(instance) == "REA exited with code 1. Node.js is too old.");
}

TEST_CASE_METHOD(NewInstance, "what an unused REA writes is kept for its first client")
{
    instance.process().launch();
    process.say(sample::notification());
    CHECK(relayed.isEmpty());
    instance.prepare({});
    CHECK(relayed == QByteArrayList{sample::notification()});
}

TEST_CASE_METHOD(NewInstance, "only so many messages of an unused REA are kept")
{
    instance.process().launch();
    for (int count = 0; count <= limits::keptMessages; ++count)
        process.say(sample::notification());
    instance.prepare({});
    CHECK(relayed.size() == limits::keptMessages);
}

// Requests in flight

TEST_CASE_METHOD(ReadyInstance, "an instance relays a request without copying it")
{
    const Message call = sample::toolCall(1);
    run(call);
    CHECK(process.input.value(0).isSharedWith(call.bytes));
}

TEST_CASE_METHOD(ReadyInstance, "outside a case, a large request isn't kept once REA has it")
{
    Message large = sample::toolCall(1);
    large.bytes += QByteArray(limits::smallMessage, ' ');
    CHECK(run(large)->request.bytes.isEmpty());
    CHECK(process.input == QByteArrayList{large.bytes});
}

TEST_CASE_METHOD(ReadyInstance, "an instance with no session keeps count of its calls")
{
    run(sample::toolCall(1));
    CHECK(instance.calls().running().clientCount() == 1);
    process.say(sample::result(1));
    CHECK(instance.calls().running().clientCount() == 0);
}

TEST_CASE_METHOD(ReadyInstance, "a subscription doesn't keep REA running once its input is closed")
{
    run(sample::stateless(1, "subscriptions/listen"));
    instance.closeInput();
    CHECK(process.isStopped);
}

TEST_CASE_METHOD(ReadyInstance, "only the first reply to a request is relayed")
{
    run(sample::request(1));
    process.say(sample::result(1));
    process.say(sample::error(1));
    CHECK(relayed == QByteArrayList{sample::result(1)});
}

TEST_CASE_METHOD(ReadyInstance, "a reply to a cancelled request is dropped")
{
    instance.calls().cancelForClient(*run(sample::toolCall(1)), sample::cancellation(1));
    process.say(sample::result(1));
    CHECK(relayed.isEmpty());
}

TEST_CASE_METHOD(ReadyInstance, "a line that isn't JSON-RPC is skipped and logged")
{
    process.say("hello");
    CHECK(relayed.isEmpty());
    CHECK(logged("skipped a stdout line that isn't JSON-RPC")["bytes"] == 5);
}

TEST_CASE_METHOD(ReadyInstance, "a REA that computes on after a cancel is shown as busy")
{
    instance.calls().cancelForUser(*run(sample::toolCall(1)));
    process.isComputing = true;
    time.advance(1s);
    CHECK(info().state == SessionState::Busy);
    process.isComputing = false;
    time.advance(3s);
    CHECK(info().state == SessionState::Idle);
}

// The host's own requests

TEST_CASE_METHOD(ReadyInstance, "the reply to a request of the host goes to the host alone")
{
    askForTools();
    const QByteArray id = parseJson(process.input.value(0))["id"].toString().toUtf8();
    const QByteArray reply = sample::line(R"("result":{},"id":")" + id + '"');
    process.say(reply);
    CHECK(hostGot == QString(reply));
    CHECK(relayed.isEmpty());
}

TEST_CASE_METHOD(StatelessInstance, "the host can't ask before the client has chosen the protocol")
{
    askForTools();
    CHECK(hostGot.startsWith("Its client has yet to make a request"));
    CHECK(process.input.isEmpty());
}

TEST_CASE_METHOD(StatelessInstance, "the host's requests carry a stateless client's _meta")
{
    run(sample::stateless(1));
    askForTools();
    CHECK(parseJson(process.input.last())["params"]["_meta"]
          == parseJson(sample::stateless(1).bytes)["params"]["_meta"]);
}

TEST_CASE_METHOD(ReadyInstance, "the host's requests fail when the instance ends")
{
    askForTools();
    process.exit(1);
    CHECK(hostGot == "REA ended before it answered: REA exited with code 1.");
}

// Reloading

TEST_CASE_METHOD(NewInstance, "a reload waits until the server has said what it is")
{
    instance.process().launch();
    instance.process().reload();
    CHECK(process.reloads == 0);
    shakeHands();
    CHECK(process.reloads == 1);
}

TEST_CASE_METHOD(NewInstance, "a server behind a wrapper is never asked to reload")
{
    process.hasChildren = true;
    shakeHands();
    instance.process().reload();
    CHECK(process.reloads == 0);
    CHECK(info().reload == Reload::NeedsRestart);
}

TEST_CASE_METHOD(ReadyInstance, "a reload that the server says has failed calls for a restart")
{
    config.reportsFailedReload = [](QByteArrayView text) { return text.contains("kept the old"); };
    instance.process().reload();
    emit process.errorOutput("kept th");
    emit process.errorOutput("e old\n");
    CHECK(info().reload == Reload::NeedsRestart);
}

TEST_CASE_METHOD(ReadyInstance, "an instance knows that its launch settings are out of date")
{
    CHECK_FALSE(info().hasOldLaunch);
    config.launchSettings.append("new");
    CHECK(info().hasOldLaunch);
}

// Ending

TEST_CASE_METHOD(ReadyInstance, "an instance ends when its REA exits")
{
    process.exit(3);
    CHECK(endReasonOf(instance) == "rea_exited");
    CHECK(endDetailOf(instance) == "REA exited with code 3");
}

TEST_CASE_METHOD(ReadyInstance, "a snapshot says whether REA's exit is what ended the instance")
{
    const bool isStoppedFirst = GENERATE(false, true);
    if (isStoppedFirst)
        instance.end(EndReason::IdleTimeout);
    process.exit(3);

    bridge::SessionInfo info;
    instance.describe(info);
    CHECK(info.exit.has_value());
    CHECK(info.wasEndedByExit == !isStoppedFirst);
}

TEST_CASE_METHOD(ReadyInstance, "a last reply without a line feed is relayed when REA exits")
{
    run(sample::request(1));
    emit process.output(sample::result(1));
    process.exit(0);
    CHECK(relayed == QByteArrayList{sample::result(1)});
}

TEST_CASE_METHOD(ReadyInstance,
                 "after its input is closed REA is stopped only once it has answered")
{
    run(sample::toolCall(1));
    instance.closeInput();
    CHECK(process.isInputClosed);
    CHECK_FALSE(process.isStopped);
    process.say(sample::result(1));
    CHECK(process.isStopped);
}

TEST_CASE_METHOD(ReadyInstance, "an exit after the input was closed is the client's doing")
{
    instance.closeInput();
    process.exit(0);
    CHECK(endReasonOf(instance) == "closed_by_client");
}

TEST_CASE_METHOD(ReadyInstance, "ending an instance stops REA without force")
{
    instance.end(EndReason::Shutdown);
    CHECK(process.isStopped);
    CHECK_FALSE(process.isKilled);
}

TEST_CASE_METHOD(ReadyInstance, "an ended instance relays nothing more")
{
    instance.end(EndReason::Shutdown);
    process.say(sample::notification());
    CHECK(relayed.isEmpty());
}

TEST_CASE_METHOD(ReadyInstance, "an instance keeps the first reason for its end")
{
    instance.end(EndReason::Shutdown);
    process.exit(1);
    CHECK(endReasonOf(instance) == "shutdown");
}

TEST_CASE_METHOD(ReadyInstance, "an instance is gone only once REA's descendants are")
{
    process.exit(0);
    time.advance(1h);
    CHECK_FALSE(isGone);
    emit process.gone();
    CHECK(isGone);
}

TEST_CASE_METHOD(NewInstance, "an instance that ends while REA is being looked for starts nothing")
{
    config.resolveLaunch = [this](const auto &, QObject *owner, const auto &done) {
        time.callAfter(1s, owner, [this, done] { done(found); });
    };
    instance.process().launch();
    instance.end(EndReason::Shutdown);
    time.advance(1s);
    CHECK_FALSE(process.launch.has_value());
    CHECK(isGone);
}
