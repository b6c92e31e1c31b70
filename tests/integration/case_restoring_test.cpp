#include "support/cases.h"

#include <QDir>

#include <csignal>

namespace {

/// A host with a case in which a client has opened the sample and analysed "main".
struct WorkedCase
{
    explicit WorkedCase(const QString &version = "6.10.1")
        : host(withReaTools(version))
        , folder(addCase(host))
    {
        TestChat chat(host, folder);
        chat.call("open_binary", {{"path", "sample"}});
        chat.analyze("main");
    }

    TestHost host;
    QString folder;
};

} // namespace

TEST_CASE(
    "the target and the Evidence come back after a stop, a crash of REA and a crash of the host")
{
    WorkedCase work(GENERATE("3.1.0", "6.10.1"));
    TestHost &host = work.host;
    host.restart();
    TestChat chat(host, work.folder);
    CHECK(chat.target() == work.folder + "/sample");
    CHECK(chat.subjects() == QStringList{"main"});

    chat.analyze("second");
    REQUIRE(savedSubjects(host).size() == 2);
    CHECK(errorOf(chat.ask(toolCall("die", 1))).contains("REA exited"));
    CHECK(chat.subjects() == QStringList{"main", "second"});

    host.signal(SIGKILL);
    host.exitCode();
    host.start();
    CHECK(chat.subjects() == QStringList{"main", "second"});
    CHECK(report(host, {"sessions"})[0]["target"] == work.folder + "/sample");
    CHECK(isOwnerOnly(report(host, {"case", "show", "one"})["evidence"][0]["file"].toString()));
    CHECK(QDir(work.folder).entryList(QDir::Files | QDir::Hidden) == QStringList{"sample"});
}

TEST_CASE("two REAs of a case save side by side, and each can have the Evidence of both")
{
    WorkedCase work;
    {
        TestChat first(work.host, work.folder);
        TestChat second(work.host, work.folder);
        first.analyze("first");
        second.call("close_binary");
        CHECK(second.pid() != first.pid());
        CHECK(eventually([&] { return second.subjects() == QStringList{"first", "main"}; }));
        second.analyze("second");
    }
    work.host.restart();
    CHECK(TestChat(work.host, work.folder).subjects() == QStringList{"first", "main", "second"});
}

TEST_CASE(
    "Evidence is saved before a call clears it, and comes back unless it was discarded on purpose")
{
    const auto [version, tool, restored] = GENERATE(table<const char *, const char *, QStringList>(
        {{"3.1.0", "close_binary", {"after", "main"}},
         {"6.10.1", "reset_investigation", {"after"}}}));
    WorkedCase work(version);
    {
        TestChat chat(work.host, work.folder);
        chat.call(tool);
        chat.analyze("after");
        CHECK(chat.subjects() == restored);
    }
    work.host.restart();
    CHECK(savedSubjects(work.host, "one", {"--era", "1"}).contains("main"));
    TestChat chat(work.host, work.folder);
    CHECK(chat.subjects() == restored);
    CHECK(chat.target().isEmpty() == (tool == QString("close_binary")));
}

TEST_CASE("a first call isn't run if the target can't be restored, and its one error says why")
{
    WorkedCase work;
    TestHost &host = work.host;
    host.restart();
    QString cause;
    SECTION("a changed sample")
    {
        writeFile(work.folder + "/sample", "changed");
        cause = "/sample wasn't opened again: Its SHA-256 has changed";
    }
    SECTION("a missing sample")
    {
        QFile::remove(work.folder + "/sample");
        cause = "/sample wasn't opened again: It no longer exists";
    }
    {
        TestChat chat(host, work.folder);
        const QString error =
            errorOf(chat.ask(toolCall("analyze_function", 1, {{"subject", "refused"}})));
        CAPTURE(error);
        CHECK(error.contains("This call wasn't run."));
        CHECK(error.contains(cause));
        CHECK(chat.target().isEmpty());
        chat.analyze("later");
    }
    CHECK(column(report(host, {"journal", "--search", "refused"}), "error_code")
          == QStringList{"not_restored"});
    host.restart();
    CHECK(TestChat(host, work.folder).subjects() == QStringList{"later", "main"});
}

TEST_CASE("what can't be restored is reported once, and comes back when its cause is mended")
{
    WorkedCase work;
    report(work.host, {"case", "set", "one", "park_seconds", "0"});
    REQUIRE(statesBecome(work.host, {}));
    writeFile(work.folder + "/sample", "changed");
    const QStringList analyze{"call", "--case", "one", "analyze_function", R"({"subject":"new"})"};
    CHECK(work.host.cli(analyze).code == 1);
    CHECK(work.host.cli(analyze).code == 0);
    REQUIRE(statesBecome(work.host, {}));

    writeFile(work.folder + "/sample", "one");
    TestChat chat(work.host, work.folder);
    CHECK(chat.target() == work.folder + "/sample");
    CHECK(chat.subjects() == QStringList{"main", "new"});
}

TEST_CASE(
    "a reset starts the next client empty, and only a purge deletes the journal and the Evidence")
{
    WorkedCase work;
    TestHost &host = work.host;
    if (GENERATE(true, false))
        host.cli({"stop"});
    CHECK(report(host, {"case", "reset", "one"})["evidence"][0]["restored"] == false);
    if (!host.listens()) {
        host.exitCode();
        host.start();
    }
    {
        TestChat chat(host, work.folder);
        CHECK(chat.target().isEmpty());
        CHECK(chat.subjects().isEmpty());
        chat.analyze("distinctive");
    }
    CHECK(savedSubjects(host) == QStringList{"distinctive"});
    CHECK(savedSubjects(host, "one", {"--era", "1"}) == QStringList{"main"});
    report(host, {"case", "remove", "one"});
    CHECK(statesBecome(host, {}));
    CHECK(QFile::exists(host.path("bridge/cases/one/evidence.sqlite")));
    CHECK(report(host, {"journal", "--case", "one"}).toArray().size() == 5);

    const QString old =
        report(host, {"case", "add", "one", work.folder})["set_aside_as"].toString();
    TestChat(host, work.folder).analyze("unsaved");
    report(host, {"case", "remove", "one", "--purge"});
    CHECK(report(host, {"journal", "--case", old}).toArray().size() == 5);
    addCase(host, old);
    report(host, {"case", "remove", old, "--purge"});
    CHECK_FALSE(QFile::exists(host.path("bridge/cases/one")));
    CHECK(report(host, {"journal", "--events"}) == QJsonArray());
    CHECK(report(host, {"journal", "--sessions"}) == QJsonArray());
    for (const QFileInfo &file : QDir(host.path("bridge/journal")).entryInfoList(QDir::Files))
        CHECK_FALSE(readFile(file.filePath()).contains("distinctive"));
}

TEST_CASE("a case's REA gets the Evidence root and the checkpoint folder of that case alone",
          "[posix]")
{
    const TestHost host(withReaTools("3.1.0"));
    const QString one = addCase(host, "one", {{"checkpoints", "true"}});
    const QString two = addCase(host, "two");
    const QString state = host.path("bridge/cases/one");
    report(host, {"env", "set", "REA_EVIDENCE_ROOTS_JSON", toJson(QJsonArray{two})});
    TestChat chat(host, one);
    const QString roots = chat.variable("REA_EVIDENCE_ROOTS_JSON");
    CHECK(parseJson(roots.toUtf8()) == QJsonArray{two, state + "/evidence"});
    CHECK(chat.variable("REA_GHIDRA_CHECKPOINT_DIR") == state + "/checkpoints");
    CHECK((QFileInfo(state + "/checkpoints").permissions() & (QFile::ReadGroup | QFile::ReadOther))
          == 0);
    CHECK(report(host, {"case", "show", "one"})["added_variables"]["REA_EVIDENCE_ROOTS_JSON"]
          == roots);
    CHECK(TestChat(host, two).variable("REA_GHIDRA_CHECKPOINT_DIR").isEmpty());
    CHECK(parseJson(TestChat(host, {}).variable("REA_EVIDENCE_ROOTS_JSON").toUtf8())
          == QJsonArray{two});

    report(host, {"env", "set", "--case", "one", "REA_GHIDRA_LANGUAGE_ID", "x86:LE:32:default"});
    CHECK(report(host, {"case", "show", "one"})["why_no_checkpoints"].toString().contains(
        "REA_GHIDRA_LANGUAGE_ID"));
}

TEST_CASE(
    "a chat that goes on after a reset adds its later work to the case, and none of the earlier")
{
    WorkedCase work(GENERATE("3.1.0", "6.11.0"));
    {
        TestChat chat(work.host, work.folder);
        chat.analyze("before");
        report(work.host, {"case", "reset", "one"});
        chat.analyze("after");
    }
    work.host.restart();
    CHECK(TestChat(work.host, work.folder).subjects() == QStringList{"after"});
    const QJsonValue eras = report(work.host, {"case", "show", "one"})["evidence"];
    CHECK(column(eras, "records") == QStringList{"1", "2"});
    CHECK(column(eras, "restored") == QStringList{"true", "false"});
}
