// Each sample has its own REA, and each chat its own current sample.

#include "support/cases.h"

#include <csignal>

TEST_CASE_METHOD(TwoSamples,
                 "each sample gets a REA of its own, which lives on when the chat moves to another")
{
    TestChat chat(*this, folder);
    const qint64 first = chat.pid();
    chat.open("sample");
    CHECK(chat.pid() == first); // The REA that it looked around in had no target yet.
    chat.open("other");
    const qint64 second = chat.pid();
    CHECK(second != first);
    CHECK(chat.code() == "two");
    CHECK(statesBecome(*this, {"idle", "parked"}));
    CHECK(column(shown()["samples"], "path") == QStringList{folder + "/other", folder + "/sample"});
    CHECK(column(shown()["samples"], "state") == QStringList{"idle", "parked"});
    CHECK(shown()["samples"][1]["pid"] == first);

    QFile::link(folder + "/sample", folder + "/link");
    chat.open("link");
    CHECK(chat.pid() == first);
    CHECK(chat.code() == "one");
    CHECK(started() == 2);
}

TEST_CASE_METHOD(TwoSamples,
                 "a file that has changed, or is opened with other arguments, is another sample")
{
    TestChat old(*this, folder);
    old.open("sample");
    TestChat chat(*this, folder);
    chat.call("open_binary", {{"path", "sample"}, {"provider_id", "hopper"}});
    CHECK(chat.pid() != old.pid());
    writeFile(folder + "/sample", "new");
    chat.open("sample");
    CHECK(chat.code() == "new");
    CHECK(old.code() == "one");
    CHECK(started() == 3);
}

TEST_CASE_METHOD(TwoSamples, "a call is about the sample that was current when it was made")
{
    TestChat chat(*this, folder);
    chat.open("sample");
    report(*this, {"rule", "set", "procedure_pseudo_code", "ask"});
    chat.send(toolCall("procedure_pseudo_code", "before"));
    chat.send(toolCall("open_binary", "open", {{"path", "other"}}));
    chat.send(toolCall("binary_session", "after"));
    CHECK(chat.next()["id"] == "open");
    CHECK(chat.next()["result"]["structuredContent"]["result"]["path"] == folder + "/other");
    report(*this, {"approve", report(*this, {"approvals"})[0]["id"].toString()});
    CHECK(resultIn(chat.next()["result"]["structuredContent"])["code"] == "one");
    CHECK(column(report(*this, {"journal"}), "target")
          == QStringList{folder + "/sample", folder + "/sample", folder + "/other",
                         folder + "/other"});
}

TEST_CASE_METHOD(
    TwoSamples,
    "an open that fails leaves the chat on its sample, and one more REA serves all such tries")
{
    TestChat chat(*this, folder);
    chat.open("sample");
    CHECK(chat.call("open_binary", {{"path", "smaple"}})["error"]["code"] == "target_unavailable");
    CHECK(chat.call("open_binary")["error"]["code"] == "target_unavailable");
    CHECK(chat.code() == "one");

    // REA refuses a folder. The REA that was started for it serves the next sample.
    QDir(folder).mkdir("folder");
    CHECK(chat.call("open_binary", {{"path", "folder"}})["error"].isObject());
    CHECK(chat.code() == "one");
    chat.open("other");
    CHECK(chat.code() == "two");
    CHECK(started() == 2);
    CHECK(shown()["samples"].toArray().size() == 2);
}

TEST_CASE("closing leaves only that chat with no sample, and stops no engine")
{
    TwoSamples host({}, GENERATE("3.1.0", "6.10.1"));
    TestChat closing(host, host.folder);
    TestChat other(host, host.folder);
    closing.open("sample");
    other.analyze("work");
    const qint64 pid = other.pid();
    CHECK(closing.call("close_binary") == QJsonObject{{"result", QJsonValue()}});
    CHECK(closing.code() == "target_unavailable");
    CHECK(other.code() == "one");
    CHECK_FALSE(other.seen().contains("close_binary"));
    CHECK(TestChat(host, host.folder).pid() == pid);

    SECTION("with an argument that writes a file, REA runs it and is replaced")
    {
        closing.open("sample");
        closing.call("close_binary", {{"snapshot_path", "snapshot.json"}});
        CHECK(closing.target().isEmpty());
        CHECK(other.code() == "one");
        CHECK(other.pid() != pid);
        CHECK(eventually([pid] { return !isAlive(pid); }));
    }
    SECTION("the next chat has no sample once the last one has closed it")
    {
        other.call("close_binary");
        CHECK(TestChat(host, host.folder).target().isEmpty());
        other.open("sample");
        CHECK(other.pid() == pid);
    }
    CHECK(other.subjects() == QStringList{"work"});
}

TEST_CASE_METHOD(
    TwoSamples,
    "a new chat starts on the last sample that was opened from its folder, or lies below it")
{
    writeFile(folder + "/beta/app", "beta");
    writeFile(folder + "/gamma/app", "gamma");
    TestChat(*this, folder).open("beta/app");
    CHECK(TestChat(*this, folder + "/beta").code() == "beta");
    CHECK(TestChat(*this, folder + "/gamma").target().isEmpty());
    TestChat(*this, folder + "/gamma").open("../other");
    restart();
    CHECK(TestChat(*this, folder + "/gamma").code() == "two");
    CHECK(TestChat(*this, folder + "/beta").code() == "beta");
    CHECK(TestChat(*this, folder).code() == "two");
}

TEST_CASE_METHOD(TwoSamples, "an HTTP session inherits a sample only if its case has no other")
{
    TestChat chat(*this, folder);
    chat.open("sample");
    CHECK(CaseOverHttp(*this).pid() == chat.pid());
    chat.open("other");
    const CaseOverHttp late(*this);
    CHECK(late.request("POST", toolCall("binary_session", 1))
              .json()["result"]["structuredContent"]["result"]["open"]
          == false);
}

TEST_CASE("a connector that comes back has its own sample, whatever others have opened")
{
    TwoSamples host(Variables{{"IDLE_TIMEOUT_SECONDS", "2"}});
    TestChat chat(host, host.folder);
    TestChat closed(host, host.folder);
    chat.open("sample");
    closed.call("close_binary");
    SECTION("after idling out")
    {
        REQUIRE(statesBecome(host, {"parked"}));
    }
    SECTION("after a restart of the host")
    {
        host.restart();
    }
    SECTION("after a crash of the host")
    {
        host.shown(); // This waits for the disk.
        host.signal(SIGKILL);
        host.exitCode();
        host.start();
    }
    SECTION("after a crash of REA")
    {
        CHECK(chat.refusal("die").contains("The next call gets a new REA"));
    }
    TestChat(host, host.folder).open("other");
    CHECK(chat.code() == "one");
    CHECK(closed.target().isEmpty());
}

TEST_CASE_METHOD(TwoSamples, "what one REA gave out leads back to that REA, while it lives")
{
    TestChat chat(*this, folder);
    chat.open("sample");
    const qint64 first = chat.pid();
    const QJsonObject named{{"session_id", chat.call("start_gdb_session")["result"]["session_id"]}};
    chat.open("other");
    CHECK(chat.call("gdb_session_status", named)["result"]["pid"] == first);
    CHECK(chat.code() == "two");
    report(*this, {"kill", rowOf(first)["id"].toString()});
    CHECK(chat.call("gdb_session_status", named)["error"]["code"] == "invalid_request");
}

TEST_CASE_METHOD(TwoSamples, "a script can name the sample of one call, which changes nobody's")
{
    const auto codeOf = [this](const QString &path) {
        return resultIn(report(*this, {"call", "--case", "one", "--sample", path,
                                       "procedure_pseudo_code"})["structuredContent"]);
    };
    const auto errorFor = [this](const QString &path) {
        return cli({"call", "--case", "one", "--sample", path, "whoami"}).err;
    };
    TestChat chat(*this, folder);
    chat.call("open_binary", {{"path", "sample"}, {"provider_id", "ghidra"}});
    CHECK(codeOf("one/sample")["pid"] == chat.pid());
    CHECK(codeOf("one/other")["code"] == "two");
    CHECK(chat.code() == "one");
    CHECK(TestChat(*this, folder).code() == "one");

    CHECK(errorFor("one/none").contains("can't be read"));
    CHECK(errorFor(addCase(*this, "two") + "/sample").contains("belongs to the case two"));
    CHECK(cli({"call", "--sample", "one/sample", "whoami"}).err.contains("--sample needs a case"));
    writeFile(folder + "/third", "three");
    report(*this, {"rule", "set", "open_binary", "deny"});
    CHECK(errorFor("one/third").contains("open_binary deny"));
}

TEST_CASE_METHOD(TwoSamples, "a reset by a chat reaches the case's other REAs too")
{
    TestChat chat(*this, folder);
    chat.open("sample");
    chat.analyze("old");
    chat.open("other");
    chat.call("reset_investigation");
    chat.open("sample");
    CHECK(chat.subjects().isEmpty());
}

TEST_CASE("the warm spare serves a case's first call, and its next sample")
{
    const TwoSamples host(Variables{{"WARM_SPARE", "true"}});
    const auto spareAfter = [&host](qint64 other) {
        qint64 pid = 0;
        REQUIRE(eventually([&] {
            for (const QJsonObject &entry : host.log())
                pid = entry["msg"] == "REA started" ? entry["pid"].toInteger() : pid;
            return pid != other && isAlive(pid);
        }));
        return pid;
    };
    // This fills the cache, and leaves a spare that fits no case.
    const qint64 outside = [&] {
        TestChat plain(host, {}, {"--lazy"});
        return spareAfter(plain.pid());
    }();
    TestChat chat(host, host.folder);
    const qint64 first = spareAfter(outside);
    chat.open("sample");
    CHECK(chat.pid() == first);
    const qint64 second = spareAfter(first);
    chat.open("other");
    CHECK(chat.pid() == second);
}
