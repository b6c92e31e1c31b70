
#include "support/guard.h"

#include <QRegularExpression>

namespace {

QStringList ruleTexts(const QJsonValue &rules)
{
    QStringList texts;
    for (const QJsonValue rule : rules.toArray())
        texts << QString("%1 %2 %3")
                     .arg(rule["name"].toString(), rule["verdict"].toString(),
                          rule["case"].toString())
                     .trimmed();
    return texts;
}

} // namespace

TEST_CASE("a rule holds at once over HTTP, in a batch, through a connector and for call")
{
    TestHost host(withReaTools());
    McpSession http(host.endpoint, initialize("2025-03-26"));
    TestChat chat(host, host.path());
    StdioClient stateless(host, {"--lazy"});
    const qint64 pid = chat.pid();
    report(host, {"rule", "set", "@run", "deny"});

    CHECK(isDenial(chat.ask(toolCall(runner, "a"))));
    CHECK(chat.pid() == pid);
    CHECK(isDenial(stateless.ask(statelessRpc("tools/call", {{"name", runner}}))));
    const QJsonValue batch = http.post('[' + toolCall(runner, 1) + ',' + toolCall("echo", 2) + ']',
                                       {{"accept", "application/json"}})
                                 .json();
    REQUIRE(batch.toArray().size() == 2);
    for (const QJsonValue reply : batch.toArray())
        CHECK(isDenial(reply) == (reply["id"] == 1));
    const CommandResult script = host.cli({"call", runner});
    CHECK(script.code == 1);
    CHECK(script.out.contains("@run deny"));
    CHECK(host.notes("analysing") == 0);

    report(host, {"rule", "unset", "@run"});
    CHECK(chat.call(runner)["evidence_id"].isString());
    const QJsonValue events = report(host, {"journal", "--events"});
    CHECK(column(events, "kind").count("denied_by_rule") == 4);
    CHECK(column(events, "kind").count("rules_changed") == 2);
    CHECK(column(events, "arguments").join("").isEmpty());
}

TEST_CASE(
    "a tool's classes come from its effects, from the table for REA 3, or from its annotations")
{
    const QString version = GENERATE(as<QString>(), "6.10.1", "3.1.0");
    TestHost host(withReaTools(version));
    report(host, {"rule", "set", "@run", "deny"});
    TestChat chat(host, host.path());
    const auto deniedAmong = [&chat](QStringList tools) {
        tools.removeIf(
            [&chat](const QString &tool) { return !isDenial(chat.ask(toolCall(tool, 1))); });
        return tools;
    };
    CAPTURE(version);
    CHECK(deniedAmong({runner, "inspect_macho", "analyze_function", "unlisted"})
          == QStringList{runner, "unlisted"});
    report(host, {"rule", "preset", "unrestricted"});
    report(host, {"rule", "set", "@write", "deny"});
    CHECK(deniedAmong({"export_evidence_bundle", "inspect_macho"})
          == QStringList{"export_evidence_bundle"});
}

TEST_CASE("static-only lets a chat open, analyse and close with no question, and nothing more")
{
    TestHost host(withReaTools(GENERATE("6.10.1", "3.1.0")));
    writeFile(host.path("sample"), "x");
    TestChat chat(host, host.path());
    // With a target open, REA 6 reports the engine's effects as the tools'.
    chat.call("open_binary", {{"path", "sample"}});
    report(host, {"rule", "preset", "static-only"});
    for (const char *tool : {"open_binary", "analyze_function", "inspect_macho", "close_binary"})
        CHECK(chat.ask(toolCall(tool, 1, {{"path", "sample"}}))["result"]["isError"] == false);
    CHECK(isDenial(chat.ask(toolCall("start_frida_session", 1))));
    chat.send(toolCall("close_binary", 2, {{"snapshot_path", host.path("out")}}));
    CHECK(nextApproval(host)["rule"] == "@write ask");
    report(host, {"rule", "set", "@write", "deny"});
    CHECK(isDenial(chat.next()));
}

TEST_CASE("a REA that fails to report its effects still can't write under a rule against that")
{
    TestHost host(withReaTools("6.10.1", {{"$DEMO_NO_STATUS", "1"}}));
    report(host, {"rule", "set", "@write", "deny"});
    TestChat chat(host, host.path());
    CHECK(isDenial(chat.ask(toolCall("export_evidence_bundle", 1))));
    CHECK_FALSE(isDenial(chat.ask(toolCall("analyze_function", 2))));
}

TEST_CASE("a chat that was open before its folder became a case obeys the stricter of both rules")
{
    TestHost host(withReaTools());
    report(host, {"rule", "set", runner, "allow"});
    report(host, {"rule", "set", "inspect_macho", "deny"});
    writeFile(host.path("work/sample"), "x");
    TestChat chat(host, host.path("work"));
    CHECK(chat.call(runner)["evidence_id"].isString());
    report(host, {"case", "add", "late", host.path("work")});
    report(host, {"rule", "set", "--case", "late", runner, "deny"});
    report(host, {"rule", "set", "--case", "late", "inspect_macho", "allow"});
    CHECK(isDenial(chat.ask(toolCall(runner, 1))));
    CHECK(isDenial(chat.ask(toolCall("inspect_macho", 2))));
    CHECK(sessionOf(host)["case"].isNull());
}

TEST_CASE("a new case asks before it runs anything, and the command line answers")
{
    TestHost host(withReaTools());
    TestChat chat(host, addCase(host));
    chat.send(R"({"jsonrpc":"2.0","id":"r","method":"tools/call","params":{"name":"echo",)"
              R"("name":"capture_process\u005fscenario","arguments":{"subject":"shown",)"
              R"("subject":"r\u006d\u001b[2J","api_key":"k"}}})");
    const QJsonValue asked = nextApproval(host);
    CHECK(asked["tool"] == runner);
    CHECK(asked["case"] == "one");
    CHECK(asked["client"] == "tester");
    CHECK(asked["arguments"] == QJsonObject{{"subject", "rm\x1b[2J"}, {"api_key", "k"}});
    CHECK(host.cli({"approvals"}).out.contains(R"("subject": "rm\u001b[2J")"));
    CHECK(host.notes("analysing") == 0);
    CHECK_FALSE(host.logged({{"msg", "guard event"}, {"event", "approval_asked"}}).isEmpty());
    CHECK_FALSE(readFile(host.path("stdout")).contains("scenario"));

    report(host, {"refuse", asked["id"].toString()});
    CHECK(isDenial(chat.next()));
    CHECK(host.cli({"approve", asked["id"].toString()}).code == 1);
    chat.send(rpc("tools/call", 2, {{"name", runner}}));
    report(host, {"approve", nextApproval(host)["id"].toString(), "--session"});
    CHECK(chat.next()["result"]["isError"] == false);
    CHECK(chat.call(runner)["evidence_id"].isString());

    const QJsonValue calls = report(host, {"journal", "--case", "one"});
    CHECK(column(calls, "outcome") == QStringList{"denied", "done", "done"});
    CHECK(calls[0]["error_code"] == "refused_by_user");
    const QStringList kinds = column(report(host, {"journal", "--events"}), "kind");
    CHECK(kinds.count("approval_asked") == 2);
    CHECK(kinds.contains("refused_by_user"));
    CHECK(kinds.contains("approved_for_session"));
}

TEST_CASE("a script is told that its call waits for approval")
{
    const TestHost host(withReaTools());
    addCase(host);
    QProcess script;
    script.setProcessEnvironment(host.environment);
    script.start(BRIDGE_PROGRAM, {"call", runner, "--case", "one"});
    QByteArray told;
    CHECK(
        eventually([&] { return (told += script.readAllStandardError()).contains("approvals"); }));
    report(host, {"approve", nextApproval(host)["id"].toString()});
    REQUIRE(eventually([&] { return script.state() == QProcess::NotRunning; }));
    CHECK(script.exitCode() == 0);
}

TEST_CASE("a restore obeys the rules, and saving doesn't need them")
{
    TestHost host(withReaTools());
    const QString folder = addCase(host);
    {
        TestChat chat(host, folder);
        chat.call("open_binary", {{"path", "sample"}});
        chat.analyze("kept");
        report(host, {"rule", "set", "@write", "deny"});
    }
    host.restart();
    CHECK(savedSubjects(host) == QStringList{"kept"});

    report(host, {"rule", "set", "open_binary", "deny"});
    {
        TestChat chat(host, folder);
        CHECK(errorOf(chat.ask(toolCall("echo", 1))).contains("open_binary deny"));
        CHECK(chat.target().isEmpty());
        CHECK(chat.subjects() == QStringList{"kept"});
    }
    host.restart();

    report(host, {"rule", "unset", "open_binary"});
    report(host, {"rule", "set", "--case", "one", "open_binary", "ask"});
    TestChat chat(host, folder);
    chat.send(toolCall("binary_session", 1));
    const QJsonValue asked = nextApproval(host);
    CHECK(asked["restore"] == true);
    CHECK(asked["arguments"]["path"] == folder + "/sample");
    report(host, {"approve", asked["id"].toString()});
    CHECK(chat.next()["result"]["structuredContent"]["result"]["open"] == true);
}

TEST_CASE("a paused connector stays paused in its next session, and others go on")
{
    TestHost host(withReaTools());
    TestChat chat(host, host.path());
    const QString id = sessionOf(host)["id"].toString();
    TestChat other(host, host.path());
    report(host, {"pause", id});
    other.analyze("free");
    report(host, {"restart", id});
    REQUIRE(statesBecome(host, {"idle"}));

    chat.send(rpc("tools/call", "held", {{"name", "analyze_function"}}));
    REQUIRE(
        eventually([&] { return column(report(host, {"sessions"}), "held_calls").contains("1"); }));
    CHECK(chat.ask(rpc("ping", "p"))["id"] == "p");
    CHECK(host.notes("analysing") == 1);
    report(host, {"pause"});
    CHECK(report(host, {"status"})["paused"] == true);
    report(host, {"resume"});
    QJsonValue reply = chat.next();
    while (reply["method"].isString())
        reply = chat.next();
    CHECK(reply["id"] == "held");
    CHECK(host.notes("analysing") == 2);
}

TEST_CASE("a pause of all sessions outlasts the host")
{
    TestHost host(withReaTools());
    const auto restart = [&host] {
        host.cli({"stop"});
        host.exitCode();
        host.start();
    };
    report(host, {"pause"});
    restart();
    CHECK(host.cli({"status"}).out.contains("rea-bridge resume"));
    TestChat chat(host, host.path());
    chat.send(toolCall("analyze_function", 1));
    REQUIRE(eventually([&] { return report(host, {"sessions"})[0]["held_calls"] == 1; }));
    CHECK(host.notes("analysing") == 0);
    report(host, {"resume"});
    restart();
    CHECK(report(host, {"status"})["paused"] == false);
}

TEST_CASE("rules are kept with no host, and are listed as they are enforced")
{
    const Sandbox box;
    addCase(box);
    report(box, {"rule", "preset", "static-only"});
    report(box, {"rule", "set", "--case", "one", "a.b", "DENY"});
    CHECK(ruleTexts(report(box, {"rule", "list", "--case", "one"}))
          == QStringList{"@run deny one", "a.b deny one", "@network deny", "@write ask"});
    CHECK(ruleTexts(report(box, {"rule", "list"})).size() == 5);
    CHECK(ruleTexts(report(box, {"rule", "unset", "--case", "one", "@run"})).contains("@run deny"));

    const QByteArray before = readFile(box.path("bridge/settings.toml"));
    for (const QStringList &words :
         QList<QStringList>{{"rule", "set", "@net", "deny"},
                            {"rule", "set", "a b", "deny"},
                            {"rule", "set", "run", "deny"},
                            {"rule", "set", "@run", "never"},
                            {"rule", "set", "--case", "two", "@run", "ask"},
                            {"rule", "set", "--case", "", "@run", "allow"},
                            {"rule", "unset", "@net"},
                            {"rule", "preset", "safe"},
                            {"rule", "list", "--case", "two"},
                            {"case", "set", "one", "sandbox", "yes"},
                            {"case", "set", "one", "sandbox_read", R"(["x"])"},
                            {"config", "set", "memory_limit_mib", "1G"}}) {
        CAPTURE(words);
        CHECK(box.cli(words).code == 2);
    }
    CHECK(readFile(box.path("bridge/settings.toml")) == before);
}

TEST_CASE("a case has the global sandbox and limit unless it sets its own")
{
    const Sandbox box;
    addCase(box);
    report(box, {"config", "set", "sandbox", "offline"});
    report(box, {"config", "set", "memory_limit_mib", "900"});
    const QJsonValue changed = report(box, {"case", "set", "one", "sandbox", "off"});
    CHECK(changed["sandbox"] == "off");
    CHECK(changed["memory_limit_mib"] == 900);
    CHECK(report(box, {"case", "unset", "one", "sandbox"})["sandbox"] == "offline");
    CHECK(column(report(box, {"journal", "--events", "--case", "one"}), "detail").last()
          == "sandbox unset");
}

TEST_CASE("a slip in a case's rules frees none of its sessions, and names its line")
{
    TestHost host(withReaTools());
    TestChat chat(host, addCase(host));
    chat.pid();
    const QString file = host.path("bridge/settings.toml");
    writeFile(file,
              "\xEF\xBB\xBF" + readFile(file).replace("ask", "aks").replace("\n", " # x\r\n"));
    report(host, {"config", "set", "max_sessions", "5"});
    CHECK(isDenial(chat.ask(toolCall(runner, 1))));
    CHECK(report(host, {"case", "show", "one"})["problem"].toString().contains(
        QRegularExpression("line \\d+: A rule must say")));
    report(host, {"rule", "set", "--case", "one", "@run", "allow"});
    CHECK(chat.call(runner)["evidence_id"].isString());
}

TEST_CASE("the user isn't asked about a call that REA's own policy will deny")
{
    const TwoSamples host({}, "3.1.0");
    report(host, {"env", "set", "REA_PROCESS_CAPTURE_ENABLED", "false"});
    CHECK(TestChat(host, host.folder).call(runner)["error"]["code"] == "permission_required");

    const QString roots = toJson(QJsonArray{host.folder});
    report(host,
           {"env", "set", "REA_PROCESS_CAPTURE_ENABLED", "true",
            "REA_PROCESS_EXECUTABLE_ROOTS_JSON", roots, "REA_PROCESS_WORKING_ROOTS_JSON", roots});
    const QJsonObject inside{{"executable", host.folder + "/sample"},
                             {"working_directory", host.folder}};
    const QJsonValue offline = TestChat(host, host.folder).ask(toolCall(runner, 1, inside));
    CAPTURE(offline);
    CHECK(textOf(offline).contains("REA_PROCESS_ALLOW_EXTERNAL_NETWORK is true"));

    report(host, {"env", "set", "REA_PROCESS_ALLOW_EXTERNAL_NETWORK", "true"});
    TestChat chat(host, host.folder);
    for (const auto &[key, value, variable] : QList<std::tuple<QString, QJsonValue, QString>>{
             {"executable", host.path("outside"), "EXECUTABLE_ROOTS"},
             {"working_directory", host.path("outside"), "WORKING_ROOTS"},
             {"filesystem_roots", QJsonArray{host.folder, host.folder + "/.."}, "WORKING_ROOTS"},
             {"environment", QJsonObject{{"LANG", "C"}}, "ALLOWED_ENV"},
             {"inherit_environment", QJsonArray{"HOME"}, "ALLOWED_ENV"}}) {
        QJsonObject arguments = inside;
        arguments[key] = value;
        CAPTURE(key);
        CHECK(textOf(chat.ask(toolCall(runner, 1, arguments))).contains("REA_PROCESS_" + variable));
    }
    CHECK_FALSE(column(report(host, {"journal", "--events"}), "kind").contains("approval_asked"));
    chat.send(toolCall(runner, 2, inside));
    report(host, {"refuse", nextApproval(host)["id"].toString()});
    CHECK(isDenial(chat.next()));
    CHECK(host.notes("analysing") == 0);
}
