// A case says so when it can't save, and tells a client of whatever it has lost.

#include "support/cases.h"

#include <QDir>

#include <csignal>

namespace {

struct FailingCase : TestHost
{
    FailingCase()
        : TestHost(withReaTools("3.1.0"))
        , folder(addCase(*this))
    {
    }

    QJsonValue shown() const { return report(*this, {"case", "show", "one"}); }
    bool isHealthy() const { return report(*this, {"status"})["healthy"].toBool(); }

    /// Returns what a new chat's first call is told, which is empty if the call is run.
    QString news() const
    {
        return TestChat(*this, folder).ask(toolCall("whoami", 1))["error"]["message"].toString();
    }

    QString folder;
};

} // namespace

TEST_CASE_METHOD(FailingCase,
                 "while an export fails, Health is red and nothing is cleared, until a try works")
{
    TestChat chat(*this, folder);
    chat.open("sample");
    chat.analyze("main");
    writeFile(path("refuse-export"), {});
    const QJsonObject withSnapshot{{"snapshot_path", "snapshot.json"}};
    CHECK(errorOf(chat.ask(toolCall("close_binary", 1, withSnapshot)))
              .contains("this call would clear what REA holds"));
    CHECK_FALSE(isHealthy());
    CHECK(shown()["save_problem"].toString().contains("The file can't be written."));
    CHECK(sessionOf(*this)["notes"][0]["title"] == "Evidence not saved");
    CHECK(report(*this, {"journal"})[2]["error_code"] == "not_saved");

    QFile::remove(path("refuse-export"));
    CHECK(eventually([this] { return isHealthy(); }));
    chat.call("close_binary", withSnapshot);
    CHECK(chat.subjects() == QStringList{"main"});
}

TEST_CASE_METHOD(FailingCase, "a stop whose last export fails says so, and so does the next chat")
{
    TestChat(*this, folder).analyze("main");
    TestChat chat(*this, folder);
    writeFile(path("refuse-export"), {});
    chat.analyze("other");
    const CommandResult stopped = cli({"stop"});
    CHECK(stopped.code == 1);
    CHECK(stopped.err.contains("REA ended before it had exported"));
    exitCode();
    start();
    CHECK(news().contains("The file can't be written."));
}

TEST_CASE_METHOD(FailingCase, "a forced stop tells of no loss if every record is stored")
{
    TestChat(*this, folder).analyze("main");
    REQUIRE(savedSubjects(*this) == QStringList{"main"});
    CHECK(cli({"stop", "--force"}).code == 0);
    exitCode();
    start();
    CHECK(news().isEmpty());
}

TEST_CASE_METHOD(
    FailingCase,
    "a REA that is too full to export can still be closed, as the case has its records")
{
    TestChat chat(*this, folder);
    chat.analyze("main");
    writeFile(path("too-large"), {});
    CHECK(chat.call("close_binary")["result"].isNull());
    CHECK(isHealthy());
    CHECK(chat.subjects() == QStringList{"main"});
}

TEST_CASE_METHOD(
    FailingCase,
    "a record that never reached the case is told to one client, however late that comes")
{
    writeFile(path("hold-resources"), {});
    QString loss = "recent calls of analyze_function couldn't be saved";
    {
        TestChat chat(*this, folder);
        chat.analyze("main");
        SECTION("REA dies")
        {
            chat.ask(toolCall("die", 1));
            CHECK(eventually([&] { return shown()["loss"].toString().contains(loss); }));
            restart();
        }
        SECTION("the host is stopped by force")
        {
            const CommandResult stopped = cli({"stop", "--force"});
            CHECK(stopped.code == 1);
            CHECK(stopped.err.contains(loss));
            exitCode();
            start();
        }
        SECTION("the host is killed")
        {
            REQUIRE(eventually([this] { return QFile::exists(path("bridge/cases/one/unsaved")); }));
            signal(SIGKILL);
            exitCode();
            start();
            loss = "The bridge ended before it had saved";
        }
    }
    restart();
    CHECK(shown()["loss"].toString().contains(loss));
    CHECK(news().contains(loss));
    CHECK(shown()["loss"].isNull());
    restart();
    CHECK(news().isEmpty());
}

TEST_CASE_METHOD(
    FailingCase,
    "an export that a killed host has left is taken in, and a half-written one is removed")
{
    TestChat(*this, addCase(*this, "two")).analyze("left");
    restart();
    const QString files = path("bridge/cases/one/evidence/");
    QDir().mkpath(files);
    report(*this, {"case", "evidence", "two", files + ".unfinished-a.json"});
    writeFile(files + ".unfinished-b.json.123", "{");
    writeFile(files + ".offered-c.json", "{");
    CHECK(TestChat(*this, folder).subjects() == QStringList{"left"});
    CHECK(eventually([&files] { return QDir(files).isEmpty(QDir::Files | QDir::Hidden); }));

    // One from before a reset doesn't undo that reset.
    report(*this, {"case", "reset", "one"});
    report(*this, {"case", "evidence", "two", files + ".unfinished-d.json"});
    restart();
    CHECK(savedSubjects(*this).isEmpty());
}

TEST_CASE_METHOD(
    FailingCase,
    "a damaged store is set aside and told of, and one from a later bridge is left alone")
{
    TestChat(*this, folder).analyze("before");
    restart();
    const QString store = path("bridge/cases/one/evidence.sqlite");
    QByteArray bytes = readFile(store);
    SECTION("damaged")
    {
        writeFile(store, bytes.replace("SQLite format", "Something else"));
        CHECK(shown()["problem"].toString().contains("not a database"));
        TestChat chat(*this, folder);
        CHECK(chat.refusal().contains("The damaged file is now " + store + ".damaged-"));
        chat.analyze("after");
        CHECK(savedSubjects(*this) == QStringList{"after"});
    }
    SECTION("later")
    {
        bytes[63] = 4; // This is the last byte of SQLite's `user_version`.
        writeFile(store, bytes);
        TestChat chat(*this, folder);
        CHECK(chat.refusal().contains("schema version 4"));
        chat.analyze("after");
        chat.leave();
        CHECK(eventually(
            [this] { return shown()["save_problem"].toString().contains("schema version 4"); }));
        CHECK(cli({"stop"}).code == 1);
        CHECK(exitCode() == 0);
        CHECK(readFile(store) == bytes);
    }
}
