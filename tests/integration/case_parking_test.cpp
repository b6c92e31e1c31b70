#include "support/cases.h"

TEST_CASE("the next client to call a tool gets the parked REA, even at a limit of one")
{
    const TestHost host(withReaTools("6.10.1", {{"MAX_SESSIONS", "1"}}));
    const QString one = addCase(host);
    qint64 pid = 0;
    {
        TestChat first(host, one);
        first.call("open_binary", {{"path", "sample"}});
        first.analyze("main");
        pid = first.pid();
    }
    const QJsonValue parked = report(host, {"sessions"})[0];
    CHECK(parked["state"] == "parked");
    CHECK(parked["case"] == "one");
    CHECK(parked["pid"] == pid);
    CHECK(parked["target"] == one + "/sample");
    CHECK(report(host, {"inspect", parked["id"].toString()}).isObject());

    TestChat second(host, one);
    CHECK(second.ask(rpc("tools/list", 1))["result"].isObject());
    CHECK(statesBecome(host, {"parked", "waiting"}));
    CHECK(second.pid() == pid);
    CHECK(second.subjects() == QStringList{"main"});
    CHECK(second.heard.isEmpty());
    CHECK(statesBecome(host, {"idle"}));
}

TEST_CASE("a client that had a REA of its own for other requests still gets the parked one")
{
    const TestHost host;
    const QString one = addCase(host);
    qint64 pid = 0;
    {
        TestChat first(host, one);
        pid = first.pid();
        const QByteArray changed = rpc("notifications/tools/list_changed") + '\n';
        first.call("raw", {{"hex", QString(changed.toHex())}, {"then_reply", true}});
    }
    TestChat second(host, one);
    CHECK(second.ask(rpc("logging/setLevel", 1))["result"].isObject());
    CHECK(host.notes("started") == 2);
    CHECK(second.pid() == pid);
    CHECK(second.heard == QStringList{"notifications/tools/list_changed"});
    CHECK(eventually([&] { return host.endpoint.liveProcesses() == 1; }));
}

TEST_CASE("a chat that idles out finds its REA again, with no word of a loss")
{
    const TestHost host({{"IDLE_TIMEOUT_SECONDS", "1"}});
    TestChat chat(host, addCase(host));
    const qint64 pid = chat.pid();
    CHECK(statesBecome(host, {"parked"}));
    CHECK(chat.pid() == pid);
}

TEST_CASE("a parked REA is stopped by kill, by its time running out, and by removing its case")
{
    const TestHost host(withReaTools());
    const QString one = addCase(host);
    TestChat(host, one).analyze("main");
    const QJsonValue parked = report(host, {"sessions"})[0];
    QString name = "one";
    QString reason;
    SECTION("kill")
    {
        report(host, {"kill", parked["id"].toString()});
        reason = "ended_by_user";
    }
    SECTION("time")
    {
        report(host, {"case", "set", "one", "park_seconds", "1"});
        reason = "park_expired";
    }
    SECTION("removal")
    {
        report(host, {"case", "remove", "one"});
        REQUIRE(statesBecome(host, {}));
        name = report(host, {"case", "add", "one", one})["set_aside_as"].toString();
        CHECK(savedSubjects(host).isEmpty());
        addCase(host, name);
        reason = "case_removed";
    }
    CHECK(statesBecome(host, {}));
    CHECK(report(host, {"sessions", "--all"})[0]["end"]["reason"] == reason);
    CHECK_FALSE(isAlive(parked["pid"].toInteger()));
    CHECK(savedSubjects(host, name) == QStringList{"main"});
}

TEST_CASE("an HTTP client joins a case by its URL, which says nothing without the token")
{
    const TestHost host({{"MAX_SESSIONS", "1"}});
    const QString one = addCase(host);
    Endpoint stranger = host.endpoint;
    stranger.token = "wrong";
    CHECK(stranger.request("POST /mcp/cases/one", initialize()).status() == 401);
    CHECK(stranger.request("POST /mcp/cases/two", initialize()).status() == 401);
    for (const char *path :
         {"/mcp/cases/two", "/mcp/cases/", "/mcp/cases/one/more", "/mcp/cases/../cases/one"})
        CHECK(host.endpoint.request(QByteArray("POST ") + path, initialize()).status() == 404);

    const CaseOverHttp first(host);
    const qint64 pid = first.pid();
    CHECK(host.endpoint.post(toolCall("whoami", 2), {{"mcp-session-id", first.id}}).status()
          == 404);
    CHECK(CaseOverHttp(host).pid() == pid);
    CHECK(first.request("DELETE").status() == 200);
    CHECK(first.request("POST", rpc("ping", 3)).status() == 404);
    const CaseOverHttp second(host);
    CHECK(second.pid() == pid);
    CHECK(second.request("DELETE").status() == 200);
    CHECK(TestChat(host, one).pid() == pid);
}

TEST_CASE("a handshake that REA refuses opens no HTTP session in a case")
{
    const TestHost host({{"$DEMO_INITIALIZE", "error"}});
    addCase(host);
    HttpClient refused = host.endpoint.request("POST /mcp/cases/one", initialize(),
                                               {{"accept", "application/json"}});
    CHECK(refused.json()["error"]["message"] == "Refused");
    CHECK(refused.header("mcp-session-id").isEmpty());
    CHECK(statesBecome(host, {}));
}

TEST_CASE("only a call that runs no one else's code is rescued, by what each REA says of its tools")
{
    const auto [version, repeatableRun] = GENERATE(table<const char *, const char *>(
        {{"3.1.0", "run_controlled_replay"}, {"6.10.1", "close_rizin_debug_session"}}));
    const TestHost host(withReaTools(version));
    TestChat chat(host, addCase(host));
    report(host, {"rule", "unset", "--case", "one", "@run"});
    int id = 0;
    for (const char *tool : {"analyze_function", "inspect_macho", "trace_feature", repeatableRun})
        chat.begin(tool, ++id, host.path("never"));
    for (; id > 0; --id)
        chat.send(rpc("notifications/cancelled", QJsonValue::Undefined, {{"requestId", id}}));
    chat.call("binary_session");
    CHECK(column(report(host, {"journal", "--limit", "5"}), "outcome")
          == QStringList{"running", "running", "running", "cancelled_by_client", "done"});
    CHECK(report(host, {"sessions"})[0]["rescued_calls"] == 3);
}

TEST_CASE("a slow call outlives its client, and the next client's retry gets its result")
{
    const TestHost host(withReaTools());
    const QString one = addCase(host);
    const QString gate = host.path("gate");
    {
        TestChat first(host, one);
        first.begin("analyze_function", 1, gate);
        first.crash();
    }
    REQUIRE(statesBecome(host, {"parked"}));
    CHECK(sessionOf(host)["call"]["rescued"] == true);

    TestChat second(host, one);
    second.send(toolCall("analyze_function", "again", {{"until", gate}, {"subject", "slow"}}));
    // The call names the gate, so a retry that came after it opened would see a changed file.
    REQUIRE(eventually([&] { return sessionOf(host)["rescued_calls"] == 0; }));
    CHECK(eventually([&] { return report(host, {"journal"}).toArray().size() == 2; }));
    writeFile(gate, {});
    CHECK(second.next()["params"]["progressToken"] == "again");
    CHECK(second.next()["id"] == "again");
    CHECK(second.subjects() == QStringList{"slow"});
    CHECK(host.notes("cancelled") == 0);
}
