#include "support/cases.h"

#include "support/journal.h"

#include <QDir>

#include <csignal>

TEST_CASE("a call's row says who did what to which sample, and the log still holds no body")
{
    const TestHost host(withReaTools("6.10.1", {{"LOG_LEVEL", "debug"}}));
    const QString one = addCase(host);
    report(host, {"env", "set", "--case", "one", "MY_API_KEY", "hunter2hunter2"});
    TestChat chat(host, one);
    const QString hash =
        chat.call("open_binary", {{"path", "sample"}})["result"]["sha256"].toString();
    const QJsonValue record = chat.call(
        "analyze_function", {{"subject", "decrypt"}, {"a", "hunter2hunter2"}, {"b", testToken}});
    chat.call("open_binary", {{"path", "none"}});
    chat.call("big", {{"size", 100'000}, {"long", QString(100'000, 'y')}});

    const QJsonValue rows = report(host, {"journal"});
    CHECK(column(rows, "outcome") == QStringList{"done", "done", "tool_error", "done"});
    CHECK(column(rows, "target_sha256") == QStringList{hash, hash, "", hash});
    CHECK(rows[2]["error_code"] == "target_unavailable");
    const QJsonValue row = rows[1];
    CHECK(row["case"] == "one");
    CHECK(row["session"] == report(host, {"sessions"})[0]["id"]);
    CHECK(row["client"] == "tester");
    CHECK(row["target"] == one + "/sample");
    CHECK(row["arguments"]
          == QJsonObject{{"subject", "decrypt"}, {"a", "[REDACTED]"}, {"b", "[REDACTED]"}});
    CHECK(row["evidence_id"] == record["evidence_id"]);
    CHECK(row["duration_ms"].isDouble());
    CHECK(rows[3]["reply_bytes"].toInt() > 100'000);
    CHECK(rows[3]["arguments_cut"] == true);
    CHECK(host.cli({"journal", "--search", "DECRYPT"}).out.contains("analyze_function"));

    CHECK_FALSE(readFile(host.path("stdout")).contains("decrypt"));
    for (const QFileInfo &file : QDir(host.path("bridge/journal")).entryInfoList(QDir::Files)) {
        CHECK(isOwnerOnly(file.filePath()));
        CHECK_FALSE(readFile(file.filePath()).contains("hunter2"));
    }
}

TEST_CASE("no argument is kept for a session in no case, or in a case with no journal")
{
    TestHost host(withReaTools());
    const QString one = addCase(host, "one", {{"journal", "false"}});
    writeFile(host.path("distinctive"), {});
    TestChat(host, one).call("open_binary", {{"path", host.path("distinctive")}});
    TestChat(host, {}).call("open_binary", {{"path", "distinctive"}});
    host.restart();
    CHECK(report(host, {"journal", "--events"}) == QJsonArray());
    CHECK_FALSE(readFile(journalOf(host)).contains("distinctive"));

    // Both sessions are in the history all the same.
    CHECK(column(report(host, {"journal", "--sessions"}), "outcome")
          == QStringList{"closed_by_client", "shutdown"});
    CHECK(eventually([&] {
        return column(report(host, {"sessions", "--all"}), "case") == QStringList{"one", ""};
    }));
    const QJsonValue last = report(host, {"sessions", "--all"})[1];
    CHECK(last["client"] == "tester");
    CHECK(last["end"]["code"] == 0);
    CHECK(report(host, {"sessions", last["id"].toString()})["state"] == "ended");
}

TEST_CASE("a call that a crash cuts short is in the journal as interrupted")
{
    TestHost host(withReaTools());
    TestChat chat(host, addCase(host));
    chat.begin("analyze_function", 1, host.path("never"));
    // This waits for the writer by itself, where the command would hurry it.
    REQUIRE(eventually(
        [&] { return readFile(journalOf(host) + "-wal").contains("analyze_function"); }));
    CHECK(column(report(host, {"journal"}), "outcome") == QStringList{"running"});
    host.signal(SIGKILL);
    host.exitCode();
    CHECK(column(report(host, {"journal"}), "outcome") == QStringList{"interrupted"});
    host.start();
    CHECK(column(report(host, {"journal"}), "outcome") == QStringList{"interrupted"});
}

TEST_CASE("parks, restores and changes of variables are events, and an export has the chosen rows")
{
    TestHost host(withReaTools(), TestHost::Start::Later);
    const QString one = addCase(host);
    report(host, {"env", "set", "--case", "one", "A", "1"});
    host.start();
    TestChat(host, one).analyze("a");
    TestChat(host, one).call("open_binary", {{"path", "sample"}});
    host.restart();
    TestChat chat(host, one);
    chat.analyze("b");
    report(host, {"env", "unset", "B"});
    const QJsonValue rows = report(host, {"journal", "--events", "--case", "one"});
    CHECK(column(rows, "kind")
          == QStringList{"variables_changed", "call", "parked", "call", "handed_over", "parked",
                         "park_ended", "call", "restored", "variables_changed"});
    CHECK(rows[0]["detail"] == "A=1");
    CHECK(rows[7]["target"] == one + "/sample");

    CHECK(report(host, {"journal", "--search", "analyze", "--export", "out.jsonl"})["entries"]
          == 2);
    CHECK(host.cli({"journal", "--export", "out.jsonl"}).code == 2);
    CHECK(readFile(host.path("out.jsonl")).count('\n') == 2);
}

TEST_CASE("journal_days prunes old rows, and by default none is pruned")
{
    TestHost host;
    TestChat(host, addCase(host)).call("echo");
    report(host, {"call", "whoami", "--case", "one"});
    report(host, {"journal"});
    runOnJournal(host, "UPDATE entries SET time = time - 3 * 86400000 WHERE tool = 'echo'");
    host.restart();
    CHECK(column(report(host, {"journal"}), "tool") == QStringList{"echo", "whoami"});
    report(host, {"config", "set", "journal_days", "2"});
    CHECK(column(report(host, {"journal"}), "tool") == QStringList{"whoami"});
}

TEST_CASE("a damaged journal is set aside, Health says so, and the relay goes on")
{
    TestHost host({}, TestHost::Start::Later);
    const QString one = addCase(host);
    const QByteArray damage = QByteArray("not a database ").repeated(1000);
    writeFile(journalOf(host), damage);
    CHECK(host.cli({"journal"}).code == 1);
    host.start();
    TestChat(host, one).call("echo");
    CHECK(column(report(host, {"journal"}), "tool") == QStringList{"echo"});
    const QFileInfoList aside = QDir(host.path("bridge/journal")).entryInfoList({"*.damaged-*Z"});
    REQUIRE(aside.size() == 1);
    CHECK(readFile(aside.first().filePath()) == damage);
    CHECK(report(host, {"status"})["problem"].toString().contains(aside.first().filePath()));
}

TEST_CASE("a journal that can't be written keeps its rows waiting, and one of a later version is "
          "left alone")
{
    TestHost host;
    TestChat chat(host, addCase(host));
    chat.call("echo");
    report(host, {"journal"});
    runOnJournal(host, "PRAGMA user_version = 4");
    host.restart();
    chat.call("whoami");
    CHECK(host.cli({"journal"}).err.contains("schema version 4"));
    CHECK(report(host, {"status"})["problem"].toString().contains("left as it is"));

    runOnJournal(host, "PRAGMA user_version = 3");
    CHECK(eventually([&] { return report(host, {"status"})["healthy"] == true; }));
    CHECK(column(report(host, {"journal"}), "tool") == QStringList{"echo", "whoami"});
}

TEST_CASE("the name of a key is judged only in a tool that runs a program, from the first call on")
{
    const TestHost host(withReaTools(GENERATE("3.1.0", "6.10.1")));
    TestChat chat(host, addCase(host));
    report(host, {"rule", "unset", "--case", "one", "@run"});
    for (const char *tool : {"echo", "analyze_function", "capture_process_scenario", "unlisted"})
        chat.ask(toolCall(tool, 1, {{"token", "0x06000001"}}));
    QStringList stored;
    eventually([&] {
        stored.clear();
        for (const QJsonValue row : report(host, {"journal"}).toArray())
            stored << row["arguments"]["token"].toString();
        return stored.count("0x06000001") >= 2;
    });
    CHECK(stored == QStringList{"0x06000001", "0x06000001", "[REDACTED]", "[REDACTED]"});
}
