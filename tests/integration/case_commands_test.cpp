#include "support/cases.h"

#include <QDir>

TEST_CASE(
    "cases are added, changed and removed with no host, and the rest of the file stays as it was")
{
    const Sandbox box;
    const QByteArray before =
        "version = 1\r\n# mine\r\nmax_sessions = 3\r\n\r\n[env]\r\nA = \"1\"\r\n";
    writeFile(box.path("bridge/settings.toml"), before);
    const QString folder = addCase(box, "v1.2", {{"park_seconds", "60"}, {"journal", "FALSE"}});
    report(box, {"env", "set", "--case", "v1.2", "A", "2"});
    report(box, {"case", "use", "v1.2"});
    report(box, {"case", "unset", "v1.2", "journal"});

    const QJsonValue shown = report(box, {"case", "list"})[0];
    CHECK(shown["folder"] == folder);
    CHECK(shown["park_seconds"] == 60);
    CHECK(shown["rescue_after_seconds"] == 20);
    CHECK(shown["journal"] == true);
    CHECK(shown["in_use"] == true);
    CHECK(column(report(box, {"env", "list", "--case", "v1.2"}), "source") == QStringList{"case"});
    CHECK(column(report(box, {"env", "list"}), "value") == QStringList{"1"});
    const QString printed = box.cli({"case", "show", "v1.2"}).out.simplified();
    CHECK(printed.contains("/mcp/cases/v1.2"));
    CHECK(printed.contains(
        "journal true results true reuse true agent_tools true sandbox off memory_limit_mib 0"));

    report(box, {"case", "remove", "v1.2", "--purge"});
    CHECK(readFile(box.path("bridge/settings.toml")) == before);
    CHECK(readFile(folder + "/sample") == "v1.2");
    CHECK(QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size()
          == 1);
}

TEST_CASE("a bad name, folder or value gets a clear error and exit code 2, with a host or without")
{
    TestHost host({}, GENERATE(TestHost::Start::Now, TestHost::Start::Later));
    addCase(host);
    const QByteArray before = readFile(host.path("bridge/settings.toml"));
    const QList<std::pair<QStringList, QString>> attempts{
        {{"case", "add", "../up", "one"}, "starts with a letter or digit"},
        {{"case", "add", ".hidden", "one"}, "starts with a letter or digit"},
        {{"case", "add", "ONE", "one"}, "already"},
        {{"case", "add", "two", "nowhere"}, "a folder that exists"},
        {{"case", "add", "two", "one/sample"}, "a folder that exists"},
        {{"case", "add", "two", ""}, "a folder that exists"},
        {{"case", "add", "two", "."}, "REA Bridge's own"},
        {{"case", "set", "one", "park_seconds", "soon"}, "a whole number"},
        {{"case", "set", "one", "park_seconds", "-1"}, "a whole number"},
        {{"case", "set", "one", "checkpoints", "maybe"}, "true or false"},
        {{"case", "set", "one", "folder", "nowhere"}, "a folder that exists"},
        {{"case", "set", "one", "colour", "red"}, "Its keys are"},
        {{"case", "unset", "one", "folder"}, "folder must be"},
        {{"case", "use"}, "--none"},
        {{"case", "use", "two"}, "no case"},
        {{"case", "show", "two"}, "no case"},
        {{"case", "reset", "two"}, "no case"},
        {{"case", "remove", "..", "--purge"}, "no case"},
        {{"env", "set", "--case", "two", "A", "1"}, "no case"},
        {{"env", "set", "--case", "", "A", "1"}, "no case"},
        {{"connect", "--case", "two"}, "no case"},
        {{"call", "echo", "--case", "two"}, "no case"},
        {{"call", "echo", "{oops"}, "JSON object"},
        {{"journal", "--case", "two"}, "no case"},
        {{"journal", "--since", "lately"}, "A time is like"},
        {{"journal", "--sample", "xyz"}, "SHA-256"},
        {{"journal", "--limit", "0"}, "above 0"},
        {{"journal", "--export", "out.txt"}, ".jsonl, .csv or .md"}};
    for (const auto &[words, cause] : attempts) {
        const CommandResult result = host.cli(words);
        CAPTURE(words, result.err);
        CHECK(result.code == 2);
        CHECK(result.err.contains(cause));
    }
    CHECK(readFile(host.path("bridge/settings.toml")) == before);
}

TEST_CASE("a case's variables win over a connector's, which win over everyone's")
{
    const TestHost host;
    const QString one = addCase(host);
    report(host, {"env", "set", "A_1", "all", "A_2", "all", "A_3", "all"});
    report(host, {"env", "set", "--case", "one", "A_1", "case"});
    TestChat inCase(host, one, {"--env", "A_1=own", "--env", "A_2=own"});
    TestChat outside(host, {});
    CHECK(inCase.variable("A_1") == "case");
    CHECK(inCase.variable("A_2") == "own");
    CHECK(inCase.variable("A_3") == "all");
    CHECK(outside.variable("A_1") == "all");

    report(host, {"env", "unset", "--case", "one", "A_1"});
    for (const QJsonValue session : report(host, {"sessions"}).toArray()) {
        if (session["client"] != "cache-filler")
            CHECK(session["needs_restart"] == (session["case"] == "one"));
    }
}

TEST_CASE("a connector joins by its flag or its folder, and REA runs inside the case")
{
    const TestHost host;
    const QString one = addCase(host);
    const QString inner = addCase(host, "inner");
    QDir().mkpath(one + "/a/b");
    report(host, {"case", "set", "inner", "folder", one + "/a"});
    const auto placeOf = [&host](const QString &folder, const QStringList &flags = {}) {
        TestChat chat(host, folder, flags);
        const QString cwd = chat.call("whoami")["cwd"].toString();
        for (const QJsonValue session : report(host, {"sessions"}).toArray()) {
            if (session["state"] == "idle")
                return session["case"].toString() + ' ' + cwd;
        }
        return QString();
    };
    CHECK(placeOf(one) == "one " + one);
    CHECK(placeOf(one + "/a/b") == "inner " + one + "/a/b");
    CHECK(placeOf(one + "/a/b", {"--case", "one"}) == "one " + one + "/a/b");
    CHECK(placeOf(inner, {"--case", "one"}) == "one " + one);
    CHECK(placeOf(inner) == ' ' + inner);
}

TEST_CASE("a chat program that is already connected follows the case in use", "[posix]")
{
    const TestHost host;
    const QString one = addCase(host);
    TestChat idle(host, "/");
    TestChat working(host, {});
    const qint64 pid = working.pid();
    report(host, {"case", "use", "one"});
    CHECK(idle.call("whoami")["cwd"] == one);

    CHECK(errorOf(working.ask(toolCall("whoami", 1))).contains("has moved into the case one"));
    CHECK(working.call("whoami")["cwd"] == one);
    CHECK(eventually([pid] { return !isAlive(pid); }));
}

TEST_CASE("a case with no folder or with a bad value fails alone, and says why")
{
    TestHost host({}, TestHost::Start::Later);
    const QString one = addCase(host);
    const QString gone = addCase(host, "gone");
    QDir(gone).removeRecursively();
    writeFile(host.path("bridge/settings.toml"),
              readFile(host.path("bridge/settings.toml"))
                  + "\n[cases.bad]\nfolder = '/tmp/x'\npark_seconds = 'soon'\n");
    host.start();
    CHECK(errorOf(StdioClient(host, {"--case", "gone"}).ask(initialize()))
              .contains("has gone: " + gone));
    CHECK(errorOf(StdioClient(host, {"--case", "bad"}).ask(initialize()))
              .contains(QString("line %1: park_seconds must be")
                            .arg(readFile(host.path("bridge/settings.toml")).count('\n'))));
    HttpClient refused = host.endpoint.request("POST /mcp/cases/gone", initialize());
    CHECK(refused.status() == 500);
    CHECK(refused.body().contains("has gone"));
    CHECK(host.cli({"call", "echo", "--case", "gone"}).code == 1);
    CHECK(report(host, {"journal"})[0]["detail"].toString().contains("has gone"));
    CHECK(TestChat(host, one).pid() > 0);
    CHECK(report(host, {"case", "show", "gone"})["problem"].toString().contains("has gone"));
    CHECK(report(host, {"status"})["healthy"] == true);
}

TEST_CASE("a script's calls share the REA that a chat has left, whatever kind of client that was")
{
    const TestHost host(withReaTools());
    const QString one = addCase(host);
    qint64 pid = 0;
    {
        StdioClient chat(host, {}, one);
        if (GENERATE(true, false))
            chat.ask(rpc("initialize", 0,
                         {{"protocolVersion", "2025-06-18"},
                          {"capabilities", QJsonObject{{"elicitation", QJsonObject()}}},
                          {"clientInfo", QJsonObject{{"name", "chat"}, {"version", "1"}}}}));
        pid = chat.ask(statelessRpc("tools/call",
                                    {{"name", "whoami"}}))["result"]["structuredContent"]["pid"]
                  .toInteger();
    }
    CHECK(report(host, {"call", "whoami", "--case", "one"})["structuredContent"]["pid"] == pid);
    CHECK(host.cli({"call", "count", R"({"steps":1,"pause_ms":0})", "--case", "one"}).out
          == "Counted to 1.\n");
    CHECK(report(host, {"call", "ask", "--case", "one"})["structuredContent"]["answer"]
          == QJsonObject());

    const CommandResult toolError =
        host.cli({"call", "open_binary", R"({"path":"none"})", "--case", "one", "--json"});
    CHECK(toolError.code == 1);
    CHECK(toolError.json()["isError"] == true);
    report(host, {"rule", "unset", "--case", "one", "@run"}); // An unknown tool is in every class.
    const CommandResult unknown = host.cli({"call", "nothing", "--case", "one"});
    CHECK(unknown.code == 1);
    CHECK(unknown.err.contains("No such tool"));
    CHECK(statesBecome(host, {"parked"}));
    CHECK(sessionOf(host)["pid"] == pid);
}

TEST_CASE("a call starts a host if none runs, and in no case leaves nothing behind")
{
    const NoHost box;
    CHECK(report(box, {"call", "echo", R"({"a":1})"})["structuredContent"]["a"] == 1);
    CHECK(statesBecome(box, {}));
    CHECK(report(box, {"journal"}) == QJsonArray());
}

TEST_CASE("a chat that has worked in a case is told once when it is no longer in that case",
          "[posix]")
{
    TestHost host;
    const QString one = addCase(host, "one");
    const QString two = addCase(host, "two");
    report(host, {"case", "use", "one"});
    TestChat chat(host, "/");
    CHECK(chat.call("whoami")["cwd"] == one);
    report(host, {"case", "use", "two"});
    host.restart();
    CHECK(errorOf(chat.ask(toolCall("whoami", 1))).contains("no longer in the case one"));
    CHECK(chat.call("whoami")["cwd"] == two);
    report(host, {"case", "remove", "two"});
    REQUIRE(statesBecome(host, {}));
    CHECK(errorOf(chat.ask(toolCall("whoami", 2))).contains("no longer in the case two"));
    CHECK(chat.call("whoami")["cwd"] == QDir(host.path()).canonicalPath());
}
