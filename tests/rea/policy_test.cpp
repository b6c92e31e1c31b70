#include "fake.h"
#include "support/cases.h"
#include "support/stdio_client.h"

#include <QDir>
#include <QLocalSocket>
#include <QLockFile>
#include <QRegularExpression>

namespace {

QString listOf(const QString &root)
{
    return toJson(QJsonArray{root});
}

void turnOnGrants(const Sandbox &box)
{
    writeFile(box.path("grants.json"), "");
    REQUIRE(box.cli({"env", "set", "REA_PERMISSION_PROJECT_ROOT", box.path(),
                     "REA_PERMISSION_PROJECT_STORE", box.path("grants.json")})
                .code
            == 0);
}

} // namespace

TEST_CASE("env refuses what would stop REA, and changes nothing then")
{
    const Sandbox box;
    const auto refusal = [&](const QStringList &words) {
        const CommandResult result = box.cli(QStringList{"env", "set"} + words);
        return result.code == 2 ? result.err : QString();
    };
    CHECK(refusal({inputRoots, "[oops"}).contains("JSON array"));
    CHECK(refusal({inputRoots, R"([""])"}).contains("JSON array"));
    CHECK(refusal({inputRoots, listOf("/no/such/root")})
              .contains("/no/such/root, which doesn't exist"));
    CHECK(refusal({inputRoots, listOf(".")}).contains("absolute"));
    CHECK(refusal({"REA_ELECTRON_FILE_ROOTS_JSON", "{}"}).contains("JSON array"));
    CHECK(refusal({"REA_ARTIFACT_INTEGRITY_CONTINUE_ENABLED", "yes"}).contains("true, false"));
    CHECK(refusal({"REA_PROCESS_CAPTURE_ENABLED", "true"})
              .contains("REA_PROCESS_EXECUTABLE_ROOTS_JSON"));
    CHECK(refusal({"REA_PERMISSION_PROJECT_ROOT", box.path()}).contains("together"));
    CHECK(refusal({"REA_ANALYSIS_PROVIDER", "Not One"}).contains("auto"));
    CHECK(refusal({"GHIDRA_INSTALL_DIR", "/no/such"}).contains("doesn't exist"));
    CHECK(refusal({"REA_BRIDGE_PORT", "1"}).contains("never gets"));
    CHECK(refusal({"HOPPER_LOADER_ARGS_JSON", "{bad"}).contains("JSON array"));
    CHECK(refusal({"HOPPER_TARGET_KIND", "foo"}).contains("database"));
    CHECK(
        refusal({"REA_BROWSER_ALLOWED_ORIGINS_JSON", listOf("example.org")}).contains("https://"));
    CHECK(
        refusal({"REA_BROWSER_CDP_ENDPOINTS_JSON", listOf("127.0.0.1:9222")}).contains("http://"));
    CHECK(refusal({"REA_BROWSER_SCENARIO_ENABLED", "true",
                   "REA_BROWSER_SCENARIO_ALLOWED_ORIGINS_JSON", listOf("https://example.org")})
              .contains("together"));
    CHECK(box.cli({"env", "unset", "A=hunter2"}).code == 2);
    CHECK_FALSE(refusal({"A=hunter2", "x"}).contains("hunter2"));
    CHECK(refusal({"GOOD", "1", "ALONE"}).contains("VALUE"));
    CHECK(refusal({}).contains("NAME"));
    CHECK_FALSE(QFile::exists(box.path("bridge/settings.toml")));

    turnOnGrants(box);
    CHECK(box.cli({"env", "unset", "REA_PERMISSION_PROJECT_ROOT"}).code == 2);
    CHECK(box.cli({"env", "unset", "REA_PERMISSION_PROJECT_ROOT", "REA_PERMISSION_PROJECT_STORE"})
              .code
          == 0);
    CHECK(box.cli({"env", "list", "--json"}).json() == QJsonArray());
}

TEST_CASE("env keeps values as they are, and masks secrets")
{
    const Sandbox box(Variables{{"$REA_LOG_LEVEL", "warn"}});
    const QString roots = toJson(QJsonArray{box.path(), "/"});
    CHECK(
        box.cli({"env", "set", inputRoots, roots, "FLAGS", "-Xmx2g \"$HOME\"\n", "EMPTY", ""}).code
        == 0);
    const CommandResult set = box.cli(
        {"env", "set", "VENDOR_KEY", "hunter2", "PROXY", "http://me:hunter2@host", "--json"});
    CHECK(set.json()[0]["masked"] == true);

    const CommandResult list = box.cli({"env", "list", "--json"});
    CHECK(list.json()[0]["value"] == "");
    CHECK(list.json()[1]["value"] == "-Xmx2g \"$HOME\"\n");
    CHECK(list.json()[3]["value"] == roots);
    CHECK(list.json()[4]["source"] == "environment");
    CHECK_FALSE((set.out + list.out + box.cli({"env", "list"}).out).contains("hunter2"));
    CHECK(readFile(box.path("bridge/settings.toml")).contains("hunter2"));
}

TEST_CASE("a denial proposes one change, which reaches new sessions and marks the old")
{
    const TestHost host(fakeRea(GENERATE(as<QString>(), "3.1.0", "6.10.0")));
    const QJsonObject arguments{{"path", host.path("bridge")}};
    McpSession old(host.endpoint);
    old.call("analyze", arguments);
    const QJsonValue detail = host.cli({"sessions", old.id, "--json"}).json();
    CHECK(detail["denial"]["capability"] == "investigation_input");
    CHECK(detail["denial"]["missing"]["roots"][0] == host.path("bridge"));
    CHECK(detail["denial"]["restart_required"] == true);
    CHECK(detail["proposed_env"] == QJsonObject{{inputRoots, listOf(host.path("bridge"))}});
    CHECK(detail["needs_restart"] == false);
    CHECK(host.cli({"env", "list", "--json"}).json() == QJsonArray());

    REQUIRE(host.cli({"env", "set", inputRoots, listOf(host.path("bridge"))}).code == 0);
    McpSession fresh(host.endpoint);
    fresh.call("analyze", arguments);
    CHECK(rowOf(host, fresh.id)["denial"].isNull());
    CHECK(rowOf(host, fresh.id)["needs_restart"] == false);
    CHECK(rowOf(host, old.id)["needs_restart"] == true);
    CHECK(host.cli({"sessions", old.id, "--json"}).json()["proposed_env"] == QJsonObject());
    CHECK(host.cli({"sessions", old.id}).out.contains("New sessions are allowed this already"));

    host.cli({"env", "unset", inputRoots});
    CHECK(rowOf(host, old.id)["needs_restart"] == false);
}

TEST_CASE("a proposal names a file's folder, and keeps a case's own folder readable")
{
    const TestHost host(fakeRea());
    const QString folder = addCase(host);
    report(host, {"rule", "set", "@run", "allow", "--case", "one"});
    writeFile(host.path("apps/app.asar"), {});
    TestChat chat(host, folder);
    chat.call("analyze", {{"path", host.path("apps/app.asar")}});
    const QString roots = toJson(QJsonArray{folder, host.path("apps")});
    CHECK(report(host, {"sessions", sessionOf(host)["id"].toString()})["proposed_env"]
          == QJsonObject{{inputRoots, roots}});

    report(host, {"env", "set", inputRoots, roots, "--case", "one"});
    QDir().rename(host.path("apps"), host.path("renamed"));
    const QString cause = inputRoots + " names " + host.path("apps") + ", which doesn't exist";
    CHECK(host.cli({"call", "binary_session", "--case", "one"}).err.contains(cause));
    CHECK(report(host, {"case", "show", "one"})["problem"].toString().contains(cause));
}

TEST_CASE("a proposal adds what is missing to what is there, and nothing else")
{
    const TestHost host(fakeRea("3.1.0", {{"$REA_EVIDENCE_ROOTS_JSON", listOf("/usr")}}));
    McpSession session(host.endpoint);
    const auto proposalFor = [&](const QByteArray &details) {
        session.call(
            "reply_with",
            parseJson(
                R"({"isError":true,"structuredContent":{"error":{"code":"permission_required","details":)"
                + details + "}}}")
                .toObject());
        return host.cli({"sessions", session.id, "--json"}).json()["proposed_env"].toObject();
    };
    CHECK(
        proposalFor(R"({"capability":"evidence_write","missing":{"roots":["/etc/not-yet.json"]}})")
        == QJsonObject{{"REA_EVIDENCE_ROOTS_JSON", R"(["/usr","/etc"])"}});
    CHECK(proposalFor(R"({"capability":"evidence_read","missing":{"roots":["/usr/bin"]}})")
              .isEmpty());
    CHECK(proposalFor(R"({"capability":"evidence_write","missing":{"roots":["/",")"
                      + host.path("out.json").toUtf8() + "\"]}}")
              .isEmpty());
    CHECK(proposalFor(R"({"capability":"teleport","missing":{"roots":["/etc"]}})").isEmpty());
    CHECK(
        proposalFor(
            R"({"capability":"process_capture","missing":{"roots":["/etc"],"executables":["/bin/sh"],"network":"none"}})")
            .keys()
        == QStringList{"REA_PROCESS_CAPTURE_ENABLED", "REA_PROCESS_EXECUTABLE_ROOTS_JSON",
                       "REA_PROCESS_WORKING_ROOTS_JSON"});
}

TEST_CASE("policy is evaluated in the host's environment, not the command's")
{
    TestHost host(fakeRea("3.1.0", {{'$' + inputRoots, listOf("/usr")}}));
    host.environment.remove(inputRoots);
    CHECK(host.cli({"policy", "status", "--json"}).json()["administrator_ceilings"][0]["roots"][0]
          == "/usr");
    CHECK(host.cli({"policy", "explain", "investigation_input", "--root", "/usr"})
              .out.startsWith("Allowed"));
    CHECK(host.cli({"policy", "explain", "investigation_input", "--root", "/etc"})
              .out.contains("Denied. Missing: /etc. Add the scope."));
    const CommandResult list = host.cli({"policy", "list"});
    CHECK(list.code == 1);
    CHECK(list.err.contains("not configured"));
}

TEST_CASE("revoke shows the grant, asks, and then signals the live sessions")
{
    const TestHost host(fakeRea());
    turnOnGrants(host);
    const McpSession session(host.endpoint);
    CHECK(host.cli({"policy", "list"})
              .out.contains(QRegularExpression("g1 +process_capture +/work")));
    CHECK(host.cli({"policy", "revoke", "g2", "--yes"}).code == 1);
    const CommandResult unasked = host.cli({"policy", "revoke", "g1"});
    CHECK(unasked.code == 2);
    CHECK(unasked.err.contains(R"(roots: ["/work"])"));
    CHECK(host.run("/bin/sh", {"-c", R"(echo n | "$0" policy revoke g1)", BRIDGE_PROGRAM}).code
          == 1);
    CHECK(QFile::exists(host.path("grants.json")));
    CHECK(host.notes("hup") == 0);

    CHECK(host.cli({"policy", "revoke", "g1", "--yes", "--json"}).json()["sessions"][0]["reload"]
          == "signalled");
    CHECK_FALSE(QFile::exists(host.path("grants.json")));
    CHECK(eventually([&] { return host.notes("hup") == 1; }));
    CHECK(session.isOpen());
}

TEST_CASE("reload signals neither a new REA, an unknown one nor a wrapper")
{
    const QString version =
        GENERATE(as<QString>(), "4.0.0", "6.10.0", "30.1.0", "nightly", "wrapped");
    Variables variables = fakeRea(version);
    if (version == "wrapped")
        variables.insert({{"REA_COMMAND", "/bin/sh"},
                          {"REA_ARGS", toJson(QJsonArray{"-c", "\"$0\" mcp; exit", FAKE_REA})},
                          {"$FAKE_REA", "3.1.0"}});
    const TestHost host(variables);
    const bool hasStore = GENERATE(true, false);
    if (hasStore)
        turnOnGrants(host);
    const bool hasGrants = hasStore && (version == "nightly" || version == "wrapped");
    McpSession session(host.endpoint);
    CHECK(host.cli({"policy", "reload"}).out.contains(hasGrants ? "needs a restart" : "no grants"));
    CHECK(rowOf(host)["needs_restart"] == hasGrants);
    session.call("close_binary");
    CHECK(host.notes("hup") + host.notes("command") == 0);
}

TEST_CASE("reload waits for a starting REA to report, and replaces the spare")
{
    const bool isOld = GENERATE(true, false);
    TestHost host(fakeRea(isOld ? "3.1.0" : "6.10.0", {{"WARM_SPARE", "true"}}),
                  TestHost::Start::Later);
    writeFile(host.path("starting"), "");
    host.start();
    HttpClient hello = host.endpoint.post(initialize());
    REQUIRE(eventually([&] { return host.notes("started") == 2; }));

    const QJsonArray told = host.cli({"policy", "reload", "--json"}).json()["sessions"].toArray();
    REQUIRE(told.size() == 1);
    CHECK(told[0]["reload"] == "pending");
    CHECK_FALSE(host.logged({{"reason", "spare_discarded"}}).isEmpty());
    CHECK(eventually([&] { return host.notes("started") == 3; }));

    QFile::remove(host.path("starting"));
    CHECK(hello.status() == 200);
    CHECK(rowOf(host)["reload"] == (isOld ? "signalled" : "not_needed"));
    CHECK(eventually([&] { return host.notes("hup") == (isOld ? 1 : 0); }));
}

TEST_CASE("a REA without a policy, or without a report, is said to be so")
{
    Sandbox box(fakeRea("6.10.0"));
    for (const QStringList &words :
         {QStringList{"status"}, {"list"}, {"explain", "x"}, {"revoke", "g1", "--yes"}}) {
        const CommandResult result = box.cli(QStringList{"policy"} + words << "--json");
        CHECK(result.code == 1);
        CHECK(result.json()["supported"] == false);
        CHECK(result.err.contains("no \"policy\" command"));
    }
    CHECK(box.cli({"policy", "reload"}).code == 0);

    box.set(fakeRea("3.1.0", {{"$FAKE_DATA", "{'administrator_ceilings':[4,{'roots':{}}]}"}}));
    CHECK(box.cli({"policy", "status"}).out.contains("unknown"));
    box.set({{"REA_COMMAND", "/bin/sh"}, {"REA_ARGS", R"(["-c","echo bad root >&2; exit 3"])"}});
    CHECK(box.cli({"policy", "status"}).err.contains("code 3 and no report. bad root"));
    CHECK(box.cli({"doctor", "--json"}).json()["rea"]["problem"].toString().contains("bad root"));
}

TEST_CASE("a reload that REA says has failed marks the session, and a quoted secret stays hidden")
{
    const TestHost host(fakeRea());
    host.cli({"env", "set", "DB_PW", "hunter2hunter2"});
    turnOnGrants(host);
    McpSession session(host.endpoint);
    CHECK(host.cli({"policy", "reload"}).out.contains("told to reload"));
    session.call(
        "complain",
        {{"text", R"({"msg":"Reloaded permission policy could not be applied"} hunter2hunter2)"}});
    CHECK(eventually([&] { return rowOf(host)["needs_restart"] == true; }));
    CHECK_FALSE(host.logged({{"source", "rea"}})["msg"].toString().contains("hunter2"));
}

TEST_CASE("import-env saves nothing that env set refuses, and says why")
{
    const Sandbox box;
    const QJsonObject variables{{"REA_PERMISSION_PROJECT_ROOT", "${workspaceFolder}"},
                                {"REA_PERMISSION_PROJECT_STORE", box.path("grants.json")},
                                {"REA_PROCESS_CAPTURE_ENABLED", "true"},
                                {"REA_PROCESS_EXECUTABLE_ROOTS_JSON", listOf("/no/such")},
                                {"REA_PROCESS_WORKING_ROOTS_JSON", listOf("/usr")},
                                {"REA_LOG_LEVEL", "loud"},
                                {"REA_BRIDGE_PORT", "1"}};
    writeFile(box.path(".cursor/mcp.json"),
              R"({"mcpServers":{"rea":{"command":"rea","env":)" + toJson(variables) + "}}}");
    const CommandResult imported = box.cli({"clients", "import-env", "cursor"});
    CHECK(imported.code == 0);
    CHECK(imported.out.contains("/no/such, which doesn't exist"));
    const QJsonArray saved = box.cli({"env", "list", "--json"}).json().toArray();
    REQUIRE(saved.size() == 1);
    CHECK(saved.at(0)["name"] == "REA_PROCESS_WORKING_ROOTS_JSON");
}

TEST_CASE("env list marks a variable that lacks its partner")
{
    const Sandbox box;
    writeFile(box.path("bridge/settings.toml"),
              "[env]\nREA_PERMISSION_PROJECT_STORE = '/grants.json'\n");
    CHECK(box.cli({"env", "list", "--json"})
              .json()[0]["problem"]
              .toString()
              .contains("but without REA_PERMISSION_PROJECT_ROOT"));
}

TEST_CASE("a command that waits for the settings' lock holds up no other")
{
    const TestHost host;
    QLockFile lock(host.path("bridge/settings.toml.lock"));
    REQUIRE(lock.tryLock());
    QLocalSocket waiting;
    waiting.connectToServer(host.path("bridge/run/host.sock"));
    waiting.write(
        GENERATE(R"({"v":1,"command":"config","action":"set","key":"max_sessions","value":"2"})",
                 R"({"v":1,"command":"env","action":"set","words":["A","1"]})")
        + QByteArray("\n"));
    REQUIRE(waiting.waitForBytesWritten());
    CHECK(host.cli({"sessions"}).code == 0);
    lock.unlock(); // A host that had waited first would have given up by now.
    REQUIRE(eventually([&] { return waiting.canReadLine(); }));
    CHECK(waiting.readLine().contains(R"("result")"));
}

TEST_CASE(
    "every distinct denial is kept, with its executable, and the reason if it has no proposal")
{
    const TestHost host(fakeRea("3.1.0", {{"$REA_EVIDENCE_ROOTS_JSON", listOf("/usr")}}));
    StdioClient client(host, {"--env", "REA_REFERENCE_ROOTS_JSON=[]"});
    client.shakeHands();
    const auto deny = [&client](const QByteArray &details) {
        client.call(
            "reply_with",
            parseJson(
                R"({"isError":true,"structuredContent":{"error":{"code":"permission_required","details":)"
                + details + "}}}")
                .toObject());
    };
    for (const char *program : {"/bin/a", "/bin/b", "/bin/a"})
        deny(R"({"capability":"process_capture","requested":{"executables":[")"
             + QByteArray(program) + R"("]},"missing":{"network":"external"}})");
    deny(R"({"capability":"evidence_write","missing":{"roots":[")" + host.path("out.json").toUtf8()
         + "\"]}}");
    deny(R"({"capability":"evidence_write","missing":{"roots":["/no/such/file"]}})");
    deny(R"({"capability":"evidence_read","missing":{"roots":["/usr/bin"]}})");
    deny(R"({"capability":"reference_read","missing":{"roots":["/usr"]}})");
    deny(R"({"capability":"teleport","missing":{}})");
    client.call("reply_with", {{"content", QJsonArray()}}); // Another call of that tool succeeds.

    const QString id = rowOf(host)["id"].toString();
    const QJsonArray denials = host.cli({"sessions", id, "--json"}).json()["denials"].toArray();
    REQUIRE(denials.size() == 7);
    CHECK(denials.at(0)["executables"] == QJsonArray{"/bin/b"});
    CHECK(denials.at(1)["why_no_proposal"].isNull());
    qsizetype at = 2;
    for (const char *reason : {"whole home folder", "/no/such doesn't exist", "needs a grant",
                               "Its client sets REA_REFERENCE_ROOTS_JSON", "No variable is known"})
        CHECK(denials.at(at++)["why_no_proposal"].toString().contains(reason));
    const QString shown = host.cli({"sessions", id}).out;
    CHECK(shown.contains("It would run /bin/a."));
    CHECK(shown.contains("It would run /bin/b."));
}

TEST_CASE("a denial goes when the same call succeeds")
{
    const TestHost host(fakeRea());
    McpSession session(host.endpoint);
    for (const char *path : {"/usr", "/etc"})
        session.call("analyze", {{"path", path}});
    session.call("grant", {{"path", "/etc"}});
    session.call("analyze", {{"path", "/etc"}});
    CHECK(rowOf(host)["denials"].toArray().size() == 1);
    CHECK(rowOf(host)["denial"]["missing"]["roots"] == QJsonArray{"/usr"});
}

TEST_CASE("taking a client's variables shows their values, and masks secrets")
{
    const Sandbox box;
    writeFile(
        box.path(".cursor/mcp.json"),
        R"({"mcpServers": {"rea": {"command": "rea", "env": {"REA_A": "/cases", "VENDOR_KEY": "hunter2"}}}})");
    const QString command = GENERATE("import-env", "carry-env");
    const QString said = box.cli({"clients", command, "cursor", "--dry-run"}).out;
    CHECK(said.contains("  REA_A=/cases\n  VENDOR_KEY=********\n"));
    CHECK(box.cli({"clients", command, "cursor", "--json"}).json()[0]["values"]
          == QJsonObject{{"REA_A", "/cases"}, {"VENDOR_KEY", "********"}});
}
