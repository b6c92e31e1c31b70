#include "fake.h"
#include "support/stdio_client.h"

#include <QDir>

TEST_CASE("the target, errors and leftovers are observed in old and new reply shapes")
{
    const QString version = GENERATE(as<QString>(), "3.1.0", "6.10.0");
    const TestHost host(fakeRea(version));
    McpSession session(host.endpoint);
    CHECK(rowOf(host)["rea_version"] == version);
    CHECK(rowOf(host)["target"].isNull());

    session.call("open_binary", {{"path", "/cases/a.bin"}});
    session.call("open_binary", {{"path", "/missing"}});
    CHECK(rowOf(host)["target"] == "/cases/a.bin");
    CHECK(rowOf(host)["target_sha256"] == "abc123");
    CHECK(host.cli({"sessions"}).out.contains("a.bin"));
    CHECK(host.cli({"sessions", session.id, "--json"}).json()["calls"][2]["error_code"]
          == "target_unavailable");

    session.call("open_binary", {{"path", "/cases/large.bin"}, {"pad", 500'000}});
    CHECK(rowOf(host)["target"] == "/cases/large.bin");
    session.call("close_binary");
    CHECK(rowOf(host)["target"].isNull());

    session.call("reply_with", parseJson(R"({"isError":true,"structuredContent":{"error":
        {"code":"cleanup_incomplete","details":{"resources":["mount","process_group"]}}}})")
                                   .toObject());
    CHECK(rowOf(host)["cleanup_incomplete"] == QJsonArray{"mount", "process_group"});
    CHECK(
        host.cli({"sessions", session.id}).out.contains("couldn't release: mount, process_group"));
    session.call("close_binary");
    CHECK(rowOf(host)["cleanup_incomplete"].isNull());
    CHECK_FALSE(readFile(host.path("stdout")).contains("a.bin"));
}

TEST_CASE("the target follows each tool of REA 6 that changes it")
{
    const TestHost host(fakeRea("6.10.0"));
    McpSession session(host.endpoint);
    session.call("open_bundle_resources", {{"path", "/cases/A.app"}});
    CHECK(rowOf(host)["target"] == "/cases/A.app");
    session.call("binary_session");
    CHECK(rowOf(host)["target"] == "/cases/A.app");
    CHECK(host.cli({"inspect", session.id, "--json"}).json()["target"]["path"] == "/cases/A.app");

    session.call("open_binary", {{"path", "/cases/a.bin"}});
    session.call("reset_investigation");
    CHECK(rowOf(host)["target"] == "/cases/a.bin");
    session.call("open_binary", {{"path", "/broken"}});
    CHECK(rowOf(host)["target"].isNull());
    session.call("open_binary", {{"path", "/cases/a.bin"}});
    session.call("gdb_console");
    CHECK(rowOf(host)["target"].isNull());
}

TEST_CASE("malformed errors show as unknown, and a large one still has its code")
{
    const TestHost host(fakeRea());
    McpSession session(host.endpoint);
    const auto codeOf = [&](const QByteArray &members) {
        session.call("reply_with", parseJson(R"({"isError":true,)" + members + '}').toObject());
        return host.cli({"sessions", session.id, "--json"})
            .json()["calls"]
            .toArray()
            .last()
            .toObject()
            .value("error_code");
    };
    CHECK(codeOf(R"("content":7)").isNull());
    CHECK(codeOf(R"("content":[{"text":"plain words"},null])").isNull());
    CHECK(codeOf(R"("structuredContent":{"error":{"code":[1]}})").isNull());
    CHECK(codeOf(R"("structuredContent":{"error":{"code":"huge","z":")" + QByteArray(200'000, 'x')
                 + "\"}}")
          == "huge");
    CHECK(
        codeOf(
            R"("structuredContent":{"error":{"code":"permission_required","details":{"missing":3},"remediation":[]}})")
        == "permission_required");
    CHECK(rowOf(host)["denial"]["restart_required"].isNull());
    CHECK(host.cli({"sessions", session.id}).out.contains("which capability it needs. Whether"));
}

TEST_CASE("a waiting question and an ignored list_changed are shown until they are over")
{
    const TestHost host(fakeRea());
    McpSession session(host.endpoint);
    session.call("say", {{"jsonrpc", "2.0"}, {"id", 0}, {"method", "elicitation/create"}});
    CHECK(rowOf(host)["questions_waiting"] == 1);
    CHECK(session.post(R"({"jsonrpc":"2.0","id":0,"result":{"action":"decline"}})").status()
          == 202);
    CHECK(rowOf(host)["questions_waiting"] == 0);

    CHECK(rowOf(host)["ignores_list_changed"] == false);
    session.call("say", {{"jsonrpc", "2.0"}, {"method", "notifications/tools/list_changed"}});
    CHECK(eventually([&] { return rowOf(host)["ignores_list_changed"] == true; }));
    CHECK(host.cli({"inspect", session.id}).code == 0); // Our own listing isn't the client's.
    CHECK(rowOf(host)["ignores_list_changed"] == true);
    session.post(rpc("tools/list", 1)).body();
    CHECK(rowOf(host)["ignores_list_changed"] == false);
}

TEST_CASE("inspect tells the same of an old and a new REA, and saves Evidence from both")
{
    const bool isOld = GENERATE(true, false);
    const TestHost host(fakeRea(isOld ? "3.1.0" : "6.10.0"));
    McpSession session(host.endpoint);
    session.call("open_binary", {{"path", "/cases/a.bin"}});

    const QJsonValue report = host.cli({"inspect", session.id.left(6), "--json"}).json();
    CHECK(report["identity"]["package"] == "rea-agents");
    CHECK(report["identity"]["sdk"] == "2.0.0");
    CHECK(report["identity"]["protocol"] == "2025-11-25");
    CHECK(report["target"]["sha256"] == "abc123");
    CHECK(report["run_id"] == "run-1");
    CHECK(
        report["binding"]
        == parseJson(
            R"({"provider":"ghidra","version":"12","selection_source":"request","profile":"p1"})"));
    CHECK(report["candidates"][0]["availability"]["reason"] == "No licence");
    CHECK(report["lineage_history"][0]["observed_at"] == "2026-01-02T03:04:05.000Z");
    CHECK(report["tools"].toArray().size() == 2);
    CHECK(report["tools"][0]["available"] == true);
    CHECK(report["tools"][1]
          == parseJson(R"({"name":"decompile","available":false,"reason":"provider_missing",
        "remedy":"Install <b>one</b>.","missing_client_features":["roots"]})"));

    const QString text = host.cli({"inspect", session.id}).out;
    CHECK(text.contains("history, not the live processes"));
    CHECK((text.contains("decompile") && !text.contains("open_binary")));
    CHECK(host.cli({"inspect", session.id, "--search", "OPEN_"}).out.contains("open_binary"));

    CHECK(host.cli({"evidence", session.id, "saved.json"}).code == 0);
    CHECK(parseJson(readFile(host.path("saved.json")))["records"][0] == (isOld ? "old" : "new"));
    CHECK(isOwnerOnly(host.path("saved.json")));
    CHECK(host.cli({"evidence", session.id, "saved.json"}).code == 2);
    CHECK(host.cli({"evidence", session.id, "saved.json/below"}).err.contains("Can't write"));
}

TEST_CASE("whatever binary_session holds, what can't be read is unknown")
{
    const char *data = GENERATE("null", "[1]", "'text'", "{}",
                                "{'open':1,'path':2,'server_identity':[],'analysis_run':{'process_"
                                "lineage':{'snapshots':[null,{'observation':4}]}},"
                                "'analysis_provider_binding':{},'analysis_provider_candidates':[3],"
                                "'tool_availability':[null,7,{'name':5}]}");
    const TestHost host(fakeRea("6.10.0", {{"$FAKE_DATA", data}}));
    const McpSession session(host.endpoint);
    const CommandResult text = host.cli({"inspect", session.id});
    CHECK(text.code == 0);
    CHECK(text.out.contains("Tools: unknown"));
    CHECK(host.cli({"inspect", session.id, "--json"}).json()["target"].isNull());
}

TEST_CASE("a server that isn't REA is told apart")
{
    const TestHost host;
    const McpSession session(host.endpoint);
    CHECK(host.cli({"inspect", session.id}).err.contains("no tool binary_session"));
    CHECK(host.cli({"evidence", session.id, "e.json"}).code == 1);
    CHECK_FALSE(QFile::exists(host.path("e.json")));
    CHECK(host.cli({"inspect", "zz"}).err.contains("No session"));
}

TEST_CASE("inspecting is no sign of life, and no call")
{
    const TestHost host(fakeRea("3.1.0", {{"IDLE_TIMEOUT_SECONDS", "4"}}));
    const McpSession session(host.endpoint);
    HttpClient stream = session.listen();
    CHECK(host.cli({"inspect", session.id}).code == 0);
    CHECK(host.cli({"sessions", session.id, "--json"}).json()["calls"].toArray().size() == 1);
    CHECK(eventually([&] { return host.cli({"inspect", session.id}).code == 1; }));
    CHECK_FALSE(host.logged({{"reason", "idle_timeout"}}).isEmpty());
    CHECK(stream.messages().isEmpty());
}

TEST_CASE("inspecting fixes no protocol era, and follows a stateless client's")
{
    const TestHost host(fakeRea());
    StdioClient client(host);
    CHECK(client.ask(statelessRpc("server/discover"))["result"].isObject());
    const QString id = rowOf(host)["id"].toString();
    CHECK(rowOf(host)["rea_version"] == "3.1.0");
    CHECK(host.cli({"inspect", id}).err.contains("has yet to make a request"));

    CHECK(client.ask(statelessRpc("tools/list"))["result"].isObject());
    CHECK(host.cli({"inspect", id, "--json"}).json()["identity"]["protocol"] == "2026-07-28");
    const QJsonObject asking{{"name", "reply_with"},
                             {"arguments", QJsonObject{{"resultType", "input_required"}}}};
    CHECK(client.ask(statelessRpc("tools/call", asking))["id"] == 1);
    CHECK(rowOf(host)["questions_waiting"] == 1);
    CHECK(client.heard.isEmpty());
}

TEST_CASE("a busy REA is waited for, and holds up nothing else")
{
    const TestHost host(fakeRea());
    const McpSession session(host.endpoint);
    writeFile(host.path("busy"), "");
    QProcess inspect;
    inspect.setProcessEnvironment(host.environment);
    inspect.start(BRIDGE_PROGRAM, {"inspect", session.id});
    QByteArray said;
    CHECK(eventually(
        [&] { return (said += inspect.readAllStandardError()).contains("Waiting for REA"); }));
    CHECK(host.cli({"status"}).code == 0);

    const bool isEnded = GENERATE(false, true);
    if (isEnded)
        host.cli({"kill", "--force", session.id});
    QFile::remove(host.path("busy"));
    REQUIRE(eventually([&] { return inspect.state() == QProcess::NotRunning; }));
    CHECK(inspect.exitCode() == (isEnded ? 1 : 0));
}

TEST_CASE("our snapshot of the Evidence is released, unless it may be the client's too")
{
    const TestHost host(fakeRea());
    McpSession session(host.endpoint);
    const bool isShared = GENERATE(false, true);
    if (isShared)
        session.call("snapshot_evidence_bundle");
    CHECK(host.cli({"evidence", session.id, "e.json"}).out.contains("Records: 1."));
    session.call("close_binary");
    CHECK(host.notes("released") == (isShared ? 0 : 1));
}

TEST_CASE("REA 6 exports Evidence that no reply could hold, also under the hot-cold profile")
{
    const TestHost host(
        fakeRea("6.10.0", {{"$REA_MCP_TOOL_CATALOG_PROFILE", GENERATE("full", "hot-cold")}}));
    const McpSession session(host.endpoint);
    writeFile(host.path("out/e.json"), "older");
    const QJsonValue saved =
        host.cli({"evidence", session.id, "out/e.json", "--force", "--json"}).json();
    CHECK(saved["records"] == 1);
    CHECK(saved["bytes"].toInteger() == QFileInfo(host.path("out/e.json")).size());
    CHECK(saved["bytes"].toInteger() > 10 << 20);
    CHECK(isOwnerOnly(host.path("out/e.json")));
    CHECK(QDir(host.path("out")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot)
          == QStringList{"e.json"});
}
