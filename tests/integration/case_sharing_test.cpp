// Chats on one sample use its one REA at the same time.

#include "support/cases.h"

namespace {

QByteArray statelessCall(const QString &tool, const QJsonValue &id,
                         const QJsonObject &arguments = {})
{
    return statelessRpc("tools/call", {{"name", tool}, {"arguments", arguments}}, id);
}

void sayFromRea(TestChat &chat, const QByteArray &line)
{
    chat.call("raw", {{"hex", QString((line + '\n').toHex())}, {"then_reply", true}});
}

} // namespace

TEST_CASE_METHOD(TwoSamples, "chats of both revisions share a REA that has the bridge's handshake")
{
    StdioClient old(*this, {}, folder);
    old.ask(initialize("2024-11-05"));
    old.send(rpc("notifications/initialized"));
    old.call("open_binary", {{"path", "sample"}});
    StdioClient modern(*this, {}, folder);
    const QJsonValue answer = modern.ask(statelessCall("whoami", 1))["result"];
    CHECK(answer["structuredContent"]["pid"] == old.call("whoami")["pid"]);
    CHECK(answer["resultType"] == "complete");
    CHECK(answer["_meta"]["io.modelcontextprotocol/serverInfo"]["name"].isString());
    CHECK(old.ask(toolCall("whoami", 1))["result"]["resultType"].isUndefined());
    CHECK(modern.ask(statelessRpc("tools/list", {}, 2))["result"]["cacheScope"] == "private");
    CHECK(modern.ask(statelessRpc("ping", {}, 3))["error"]["code"] == -32601);
    CHECK(modern.ask(statelessCall("close_binary", 4))["result"]["resultType"] == "complete");

    const QJsonValue greeting =
        parseJson(QByteArray::fromHex(old.call("seen")["lines"][0].toString().toLatin1()));
    CHECK(greeting["params"]["clientInfo"]["name"] == "rea-bridge");
    CHECK(greeting["params"]["capabilities"] == QJsonObject());
}

TEST_CASE_METHOD(TwoSamples,
                 "chats with the same ids each get their own progress, cancel and reply")
{
    TestChat first(*this, folder);
    TestChat second(*this, folder);
    first.open("sample");
    report(*this, {"rule", "set", "--case", "one", "@run", "allow"});
    first.begin("start_frida_session", 1, path("go"));
    second.begin("start_frida_session", 1, path("go"));
    second.send(rpc("notifications/cancelled", QJsonValue::Undefined, {{"requestId", 1}}));
    REQUIRE(eventually([this] { return !QDir(path()).entryList({"*.cancelled"}).isEmpty(); }));
    writeFile(path("go"), {});
    CHECK(first.next()["params"]["progress"] == 2);
    CHECK(first.next()["result"]["structuredContent"]["evidence_id"].isString());
    CHECK(second.pid() == first.pid());
    CHECK(second.heard.isEmpty());
}

TEST_CASE_METHOD(TwoSamples,
                 "a chat that needs another launch has a REA of its own, and stops none")
{
    QDir(folder).mkdir("below");
    TestChat first(*this, folder);
    first.open("sample");
    const qint64 pid = first.pid();
    first.leave();
    TestChat below(*this, folder + "/below");
    below.open("../sample");
    TestChat withVariable(*this, folder, {"--env", "REA_LOG_LEVEL=debug"});
    CHECK(withVariable.code() == "one");
    CHECK(QSet{pid, below.pid(), withVariable.pid()}.size() == 3);
    CHECK(TestChat(*this, folder).pid() == pid);
}

TEST_CASE_METHOD(
    TwoSamples,
    "a shared REA is listed for each chat and counted once, and outlives all but the last")
{
    TestChat first(*this, folder);
    first.open("sample");
    TestChat second(*this, folder);
    const qint64 pid = second.pid();
    const QJsonValue rows = report(*this, {"sessions"});
    CHECK(rows[0]["shares_rea_with"] == QJsonArray{rows[1]["id"]});
    CHECK(rows[1]["pid"] == pid);
    CHECK(rows[0]["memory_bytes"].isDouble());
    CHECK(rows[1]["memory_bytes"].isNull());

    SECTION("ending one chat leaves the other alone")
    {
        report(*this, {"kill", rows[0]["id"].toString(), "--force"});
        first.exitCode();
        CHECK(second.pid() == pid);
        report(*this, {"kill", rows[1]["id"].toString()});
        CHECK(statesBecome(*this, {}));
    }
    SECTION("stopping the REA fails its running calls, and ends no chat")
    {
        second.begin("analyze_function", 1, path("never"));
        CHECK(cli({"kill", "--rea", rows[0]["id"].toString()}).out.contains("Stopped the REA"));
        CHECK(errorOf(second.next()).contains("ended by the user"));
        CHECK(statesBecome(*this, {"waiting", "waiting"}));
        CHECK(first.code() == "one");
        CHECK(second.pid() == first.pid());
    }
    CHECK(eventually([pid] { return !isAlive(pid); }));
}

TEST_CASE_METHOD(TwoSamples, "a pause and an approval hold only their own chat")
{
    TestChat first(*this, folder);
    TestChat second(*this, folder);
    first.open("sample");
    second.pid();
    const QString id = sessionOf(*this)["id"].toString();
    report(*this, {"kill", "--rea", id});
    report(*this, {"pause", id});
    first.send(toolCall("procedure_pseudo_code", 1));
    REQUIRE(eventually([this] { return sessionOf(*this)["held_calls"] == 1; }));
    CHECK(second.code() == "one");
    report(*this, {"resume", id});
    CHECK(first.next()["id"] == 1);

    report(*this, {"rule", "set", "echo", "ask"});
    for (TestChat *chat : {&first, &second}) {
        chat->send(toolCall("echo", 2));
        REQUIRE(eventually([this] { return report(*this, {"approvals"}).toArray().size() == 1; }));
        report(*this, {"approve", report(*this, {"approvals"})[0]["id"].toString(), "--session"});
        CHECK(chat->next()["id"] == 2);
    }
}

TEST_CASE_METHOD(TwoSamples,
                 "a tool that may ask for a grant runs in a REA that is private to its chat")
{
    report(*this, {"rule", "set", "--case", "one", "@run", "allow"});
    TestChat other(*this, folder);
    other.open("sample");
    StdioClient chat(*this, {}, folder);
    chat.ask(rpc("initialize", 0,
                 {{"protocolVersion", "2025-11-25"},
                  {"capabilities", QJsonObject{{"elicitation", QJsonObject()}}},
                  {"clientInfo", QJsonObject{{"name", "asked"}, {"version", "1"}}}}));
    chat.send(rpc("notifications/initialized"));
    const QJsonValue shared = chat.call("whoami")["pid"];
    chat.send(toolCall("capture_process_scenario", 1, {{"asks", true}}));
    const QJsonValue question = chat.next();
    REQUIRE(question["method"] == "elicitation/create");
    chat.send(toJson(QJsonObject{{"jsonrpc", "2.0"},
                                 {"id", question["id"]},
                                 {"result", QJsonObject{{"action", "accept"}}}}));
    CHECK(chat.next()["id"] == 1);
    CHECK_FALSE(other.seen().contains("capture_process_scenario"));
    CHECK(chat.call("whoami")["pid"] == shared);

    // A shared REA can ask nobody, and the private one ends with its chat.
    chat.call("ask");
    CHECK((chat.heard + other.heard).isEmpty());
    CHECK(statesBecome(*this, {"idle", "idle", "parked"}));
    chat.process.closeWriteChannel();
    CHECK(statesBecome(*this, {"idle"}));
}

TEST_CASE_METHOD(
    TwoSamples, "a call that sets REA up, and a subscription, are repeated to each REA of the chat")
{
    TestChat chat(*this, folder);
    chat.ask(rpc("logging/setLevel", 1, {{"level", "debug"}}));
    chat.open("sample");
    chat.call("update_analysis_settings", {{"limit", 1}, {"depth", 1}});
    chat.call("update_analysis_settings", {{"limit", 2}});
    chat.open("other");
    CHECK(chat.seen().filter("update_analysis_settings").size() == 2);
    CHECK(chat.seen().contains("logging/setLevel"));
    CHECK(chat.call("update_analysis_settings")["result"]
          == QJsonObject{{"limit", 2}, {"depth", 1}});
}

TEST_CASE_METHOD(
    TwoSamples,
    "each chat hears its own REA's news in its own revision, and of a list that its move changes")
{
    TestChat chat(*this, folder);
    chat.open("other");
    TestChat elsewhere(*this, folder);
    elsewhere.pid();
    chat.open("sample");
    StdioClient modern(*this, {}, folder);
    const QByteArray listen = statelessRpc(
        "subscriptions/listen",
        {{"notifications", QJsonObject{{"toolsListChanged", true},
                                       {"resourceSubscriptions", QJsonArray{"rea://a"}}}}},
        "listen");
    const bool listensFirst = GENERATE(true, false);
    if (!listensFirst)
        modern.ask(statelessCall("whoami", 1));
    modern.send(listen);
    REQUIRE(modern.next()["method"] == "notifications/subscriptions/acknowledged");
    modern.ask(statelessCall("whoami", 2));
    CHECK(chat.seen().contains("resources/subscribe"));
    for (const char *uri : {"rea://b", "rea://c"})
        chat.ask(rpc("resources/subscribe", uri, {{"uri", uri}}));
    chat.ask(rpc("resources/unsubscribe", 3, {{"uri", "rea://c"}}));
    sayFromRea(chat,
               rpc("notifications/resources/updated", QJsonValue::Undefined, {{"uri", "rea://c"}}));

    sayFromRea(
        chat,
        rpc("notifications/resources/updated", QJsonValue::Undefined, {{"uri", "rea://b"}}) + '\n'
            + rpc("notifications/resources/updated", QJsonValue::Undefined, {{"uri", "rea://a"}})
            + '\n' + rpc("notifications/tools/list_changed"));
    CHECK(modern.next()["params"]["uri"] == "rea://a");
    CHECK(modern.next()["params"]["_meta"]["io.modelcontextprotocol/subscriptionId"] == "listen");
    chat.pid();
    CHECK(std::exchange(chat.heard, {}).size() == 2);
    elsewhere.pid();
    CHECK(elsewhere.heard.isEmpty());

    chat.open("other");
    elsewhere.open("sample");
    for (TestChat *moved : {&chat, &elsewhere}) {
        moved->pid();
        CHECK(moved->heard == QStringList{"notifications/tools/list_changed"});
    }
}
