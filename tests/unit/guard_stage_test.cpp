#include "unit/case_fixture.h"

using namespace bridge;

namespace {

/// A client that has made one call, in a case or in none. The guard must be the same in both.
struct GateWorld : CaseWorld
{
    explicit GateWorld(const QString &caseName)
    {
        config.recordGuardEvent = [this](const SessionInfo &, const GuardEvent &event) {
            events << (event.kind + ' ' + event.tool).trimmed();
        };
        registry.setConfig(config);
        chat = join(call(1, "look"), {.caseName = caseName});
        answer(rea(), received(rea()));
        chat->next();
    }

    FakeProcess &rea() const { return *reas.last(); }
    void setRules(const Rules &rules)
    {
        config.guard = config.cases["one"].guard = {{rules}};
        registry.setConfig(config);
    }
    QList<Approval> approvals() const { return registry.snapshot().first().approvals; }
    void decide(Approval::Answer given) { REQUIRE(registry.answer(approvals().at(0).id, given)); }

    /// Returns the tools that REA has been asked to run since the last look, and answers them.
    QStringList ran() const
    {
        QStringList names;
        for (const QByteArray &line : std::exchange(rea().input, {})) {
            if (const Message request = sample::fromClient(line); request.isToolCall()) {
                names << request.name;
                answer(rea(), request);
                chat->next();
            }
        }
        return names;
    }
    QString refusal() const
    {
        const QJsonValue result = parseJson(chat->next())["result"];
        CHECK(result["isError"] == true);
        CHECK(result["resultType"] == "complete");
        return result["content"][0]["text"].toString();
    }

    std::unique_ptr<LazyChat> chat;
    QStringList events;
};

QString anyCase()
{
    return GENERATE(as<QString>(), "", "one");
}

} // namespace

TEST_CASE("a tool's own rule wins over its classes', and the strictest class wins")
{
    const Rules rules{{"@run", Verdict::Ask}, {"@write", Verdict::Deny}, {"safe", Verdict::Allow}};
    CHECK(Ruling::forTool(rules, "safe").value_or(Ruling()).text() == "safe allow");
    CHECK_FALSE(Ruling::forTool(rules, "other"));
    CHECK(Ruling::strictest(rules, {"@run", "@write", "@network"}).text() == "@write deny");
    CHECK(Ruling::strictest(rules, {"@network"}).verdict == Verdict::Allow);
    CHECK(Ruling::forTool({{"@run", Verdict::Allow}, {"x", Verdict::Deny}}, "other"));
}

TEST_CASE("a call that names no possible tool gets the strictest rule of all")
{
    const Rules rules{{"@run", Verdict::Allow}, {"x", Verdict::Deny}};
    for (const char *name : {"", "@run"})
        CHECK(Ruling::forTool(rules, name).value_or(Ruling()).verdict == Verdict::Deny);
}

TEST_CASE("with no rule for a class, REA is asked nothing about its tools")
{
    GateWorld world("");
    world.setRules({{"run", Verdict::Deny}, {"@run", Verdict::Allow}});
    world.chat->send(world.call(2, "work"));
    CHECK(world.ran() == QStringList{"work"});
    CHECK(world.tools == nullptr);
}

TEST_CASE("a denied call never reaches REA, and the session goes on")
{
    GateWorld world(anyCase());
    world.setRules({{"@run", Verdict::Deny}});
    world.chat->send(world.call(2, "run"));
    CHECK(world.refusal().contains("rule \"@run deny\" refused"));
    world.chat->send(world.call(3, "work"));
    CHECK(world.ran() == QStringList{"work"});
    CHECK(world.firstSession().detail().calls.at(1).outcome == CallOutcome::Denied);
    CHECK(world.events == QStringList{"denied_by_rule run"});
}

TEST_CASE("a call that waits for approval holds up no other, and is approved once")
{
    GateWorld world(anyCase());
    world.setRules({{"@run", Verdict::Ask}});
    world.chat->send(world.call(2, "run"));
    world.chat->send(world.call(3, "work"));
    CHECK(world.ran() == QStringList{"work"});
    const QString first = world.approvals().at(0).id;
    world.decide(Approval::Answer::Approve);
    CHECK(world.ran() == QStringList{"run"});

    world.chat->send(world.call(4, "run"));
    CHECK_FALSE(world.registry.answer(first, Approval::Answer::Approve));
    world.decide(Approval::Answer::Refuse);
    CHECK(world.refusal().contains("the user refused it"));
    CHECK(world.ran().isEmpty());
    CHECK(world.events
          == QStringList{"approval_asked run", "approved run", "approval_asked run",
                         "refused_by_user run"});
}

TEST_CASE("two minutes of silence refuse each call, counted from its own question")
{
    GateWorld world(anyCase());
    world.setRules({{"run", Verdict::Ask}});
    world.chat->send(world.call(2, "run"));
    world.time.advance(1min);
    world.chat->send(world.call(3, "run"));
    world.time.advance(59s);
    CHECK(world.approvals().size() == 2);
    world.time.advance(1s);
    CHECK(world.refusal().contains("nobody approved it"));
    CHECK(world.approvals().size() == 1);
    world.time.advance(1min);
    CHECK(world.refusal().contains("nobody approved it"));
    CHECK(world.ran().isEmpty());
}

TEST_CASE("approval for the session covers one tool, and yields to a rule that denies")
{
    GateWorld world(anyCase());
    world.setRules({{"run", Verdict::Ask}, {"work", Verdict::Ask}});
    world.chat->send(world.call(2, "run"));
    world.decide(Approval::Answer::ApproveForSession);
    world.chat->send(world.call(3, "run"));
    world.chat->send(world.call(4, "work"));
    CHECK(world.ran() == QStringList{"run", "run"});
    world.setRules({{"run", Verdict::Deny}, {"work", Verdict::Ask}});
    world.chat->send(world.call(5, "run"));
    CHECK(world.refusal().contains("run deny"));
}

TEST_CASE("the next client of a parked REA inherits neither approvals nor waiting calls")
{
    GateWorld world("one");
    world.setRules({{"run", Verdict::Ask}, {"work", Verdict::Ask}});
    world.chat->send(world.call(2, "run"));
    world.decide(Approval::Answer::ApproveForSession);
    world.ran();
    world.chat->send(world.call(3, "work"));
    world.chat.reset();
    CHECK(world.approvals().isEmpty());
    CHECK(world.journal.last() == "work session_ended");

    world.chat = world.join(world.call(1, "run"));
    CHECK(world.reas.size() == 1);
    CHECK(world.ran().isEmpty());
    CHECK(world.approvals().size() == 1);
}

TEST_CASE("a changed rule decides the calls that are waiting")
{
    GateWorld world(anyCase());
    world.setRules({{"run", Verdict::Ask}, {"work", Verdict::Ask}});
    world.chat->send(world.call(2, "run"));
    world.chat->send(world.call(3, "work"));
    world.setRules({{"run", Verdict::Deny}});
    CHECK(world.refusal().contains("run deny"));
    CHECK(world.ran() == QStringList{"work"});
    CHECK(world.approvals().isEmpty());
}

TEST_CASE("a rule also stops a call that was queued behind a save before the rule was set")
{
    GateWorld world("one");
    world.chat->send(world.call(2, "work"));
    world.ran();
    world.chat->send(world.call(3, "clear"));
    world.chat->send(world.call(4, "run"));
    world.setRules({{"@run", Verdict::Deny}});
    world.finishSave();
    CHECK(world.refusal().contains("@run deny"));
    CHECK(world.ran() == QStringList{"clear"});
    CHECK(world.journal.last() == "run denied");
}

TEST_CASE("a call that is approved during a save has its Evidence saved before that is cleared")
{
    GateWorld world("one");
    world.chat->send(world.call(2, "work"));
    world.ran();
    world.setRules({{"run", Verdict::Ask}});
    world.chat->send(world.call(3, "run"));
    world.chat->send(world.call(4, "clear"));
    world.decide(Approval::Answer::Approve);
    world.finishSave();
    CHECK(world.ran() == QStringList{"run"});
    CHECK(world.rea().input.isEmpty());
    world.finishSave();
    CHECK(world.ran() == QStringList{"clear"});
}

TEST_CASE("a cancelled call can't be approved any more")
{
    GateWorld world(anyCase());
    world.setRules({{"run", Verdict::Ask}});
    world.chat->send(world.call(2, "run"));
    const QString id = world.approvals().at(0).id;
    if (GENERATE(true, false))
        world.chat->send(sample::cancellation(2));
    else
        CHECK(world.firstSession().cancel(std::nullopt) == 1);
    CHECK_FALSE(world.registry.answer(id, Approval::Answer::Approve));
    world.setRules({});
    CHECK(world.ran().isEmpty());
    CHECK(world.states() == QStringList{"idle"});
}

TEST_CASE("calls keep their order while REA is asked about a tool")
{
    GateWorld world(anyCase());
    world.setRules({{"@run", Verdict::Deny}});
    world.chat->send(world.call(2, "mystery"));
    world.chat->send(world.call(3, "work"));
    CHECK(world.ran().isEmpty());
    world.tools->knowsMystery = true;
    emit world.tools->learned();
    CHECK(world.ran() == QStringList{"mystery", "work"});
}

TEST_CASE("while REA is asked about a tool, a later call is still refused at once")
{
    GateWorld world(anyCase());
    world.setRules({{"@run", Verdict::Deny}});
    world.chat->send(world.call(2, "mystery"));
    world.chat->send(world.call(3, "work"));
    world.chat->send(world.call(4, "run"));
    CHECK(world.refusal().contains("@run deny"));
    CHECK(world.ran().isEmpty());
    world.chat->send(sample::cancellation(2));
    CHECK(world.ran() == QStringList{"work"});
}

TEST_CASE("a pause holds new calls in order, for as long as it takes, and asks about none")
{
    GateWorld world(anyCase());
    world.setRules({{"run", Verdict::Ask}});
    world.chat->send(world.call(2, "run"));
    world.registry.setPaused(world.firstSession(), true);
    world.decide(Approval::Answer::Approve);
    world.chat->send(world.call(3, "work"));
    world.chat->send(world.call(4, "run"));
    world.chat->send(world.call(5, "look"));
    world.time.advance(5min);
    CHECK(world.ran().isEmpty());
    CHECK(world.approvals().isEmpty());

    world.registry.setAllPaused(false);
    CHECK(world.ran() == QStringList{"run", "work", "look"});
    CHECK(world.approvals().size() == 1);
}

TEST_CASE("a pause of all sessions holds a session that opens later")
{
    CaseWorld world;
    world.registry.setAllPaused(true);
    const auto chat = world.join(world.call(1, "look"));
    CHECK(world.reas.isEmpty());
    world.registry.setPaused(world.firstSession(), false);
    world.answerLists(*world.reas.at(0));
    CHECK(world.received(*world.reas[0]).name == "look");
}

TEST_CASE("REA's input stays open for a call that waits after the client's input has ended")
{
    GateWorld world("");
    world.setRules({{"run", Verdict::Ask}});
    world.chat->send(world.call(2, "run"));
    world.chat->session->closeInput();
    CHECK_FALSE(world.rea().isInputClosed);
    world.decide(Approval::Answer::Approve);
    CHECK(world.rea().isInputClosed);
    CHECK(world.ran() == QStringList{"run"});
}

TEST_CASE("a client that quits takes its question with it")
{
    GateWorld world(anyCase());
    world.setRules({{"run", Verdict::Ask}});
    world.chat->send(world.call(2, "run"));
    const QString id = world.approvals().at(0).id;
    world.time.advance(10s);
    world.chat->session->closeInput();
    CHECK_FALSE(world.registry.answer(id, Approval::Answer::Approve));
    CHECK(world.ran().isEmpty());
    CHECK(world.events.last() == "client_left run");
}

TEST_CASE("a call with no id is relayed only outside a case, and while nothing is guarded")
{
    const QString caseName = anyCase();
    GateWorld world(caseName);
    const Message call =
        sample::fromClient(R"({"jsonrpc":"2.0","method":"tools/call","params":{"name":"run"}})");
    world.chat->send(call);
    CHECK(std::exchange(world.rea().input, {}).isEmpty() == !caseName.isEmpty());
    world.setRules({{"run", Verdict::Deny}});
    world.chat->send(call);
    CHECK(world.rea().input.isEmpty());
}

TEST_CASE("a session is a runaway above 300 calls a minute, and is reported once")
{
    GateWorld world("");
    world.time.advance(1min);
    int id = 1;
    const auto callEvery = [&](std::chrono::milliseconds gap, int times) {
        for (int each = 0; each < times; ++each) {
            world.time.advance(gap);
            world.chat->send(world.call(++id, "look"));
            world.ran();
        }
    };
    callEvery(200ms, 700);
    CHECK(world.events.isEmpty());
    callEvery(199ms, 700);
    CHECK(world.events == QStringList{"runaway"});
    CHECK(world.registry.snapshot().first().isRunaway);
    world.time.advance(1min);
    CHECK_FALSE(world.registry.snapshot().first().isRunaway);
}

TEST_CASE("a call that comes back with its input responses is approved once, and no other is")
{
    GateWorld world(anyCase());
    world.setRules({{"@run", Verdict::Ask}});
    const auto again = [&world](int id, const QByteArray &arguments, const QByteArray &state) {
        world.chat->send(world.call(
            id, "run", arguments + R"(,"inputResponses":{},"requestState":")" + state + '"'));
    };
    const auto askClient = [&world](const QByteArray &state) {
        world.answer(world.rea(), world.received(world.rea()),
                     R"({"resultType":"input_required","requestState":")" + state + "\"}");
        world.chat->next();
    };
    world.chat->send(world.call(2, "run", R"({"a":1,"b":2})"));
    world.decide(Approval::Answer::Approve);
    askClient("first");

    again(3, R"({"a":1,"b":3})", "first");
    again(4, R"({"a":1,"b":2})", "invented");
    world.chat->send(world.call(5, "run", R"({"a":1,"b":2})"));
    CHECK(world.approvals().size() == 3);

    again(6, R"({"b":2, "a":1})", "first");
    askClient("second");
    again(7, R"({"a":1,"b":2})", "second");
    CHECK(world.ran() == QStringList{"run"});
    again(8, R"({"a":1,"b":2})", "second");
    CHECK(world.ran().isEmpty());
    CHECK(world.approvals().size() == 4);
}

TEST_CASE("a REA that was started before its sandbox was set gets no call that is in a class")
{
    GateWorld world(anyCase());
    world.config.guard = world.config.cases["one"].guard = {.ruleSets = {{{"run", Verdict::Allow}}},
                                                            .sandbox = SandboxMode::Offline};
    world.registry.setConfig(world.config);
    world.chat->send(world.call(2, "run"));
    CHECK(world.refusal().contains("restart this session"));
    world.chat->send(world.call(3, "work"));
    CHECK(world.ran() == QStringList{"work"});
}
