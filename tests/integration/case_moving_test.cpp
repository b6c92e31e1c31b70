// A case keeps its work when its folder moves, and keeps it from every other case.

#include "support/cases.h"

TEST_CASE_METHOD(
    TwoSamples,
    "a case whose folder is renamed keeps its samples and edits, also for a chat that is open")
{
    TestChat open(*this, {}, {"--case", "one"});
    open.open("sample");
    open.call("set_comment", {{"comment", "kept"}});
    const qint64 pid = open.pid();
    REQUIRE(QDir().rename(folder, path("renamed")));
    report(*this, {"case", "set", "one", "folder", "renamed"});
    CHECK(open.target() == path("renamed/sample"));
    CHECK(TestChat(*this, path("renamed")).code() == "one kept");
    CHECK(column(shown()["samples"], "path") == QStringList{path("renamed/sample")});
    CHECK(eventually([pid] { return !isAlive(pid); }));
}

TEST_CASE("REA 3 may read a case's folder wherever that moves, unless the user says otherwise")
{
    const QString roots = "REA_INVESTIGATION_INPUT_ROOTS_JSON";
    const TwoSamples host({}, "3.1.0");
    const auto given = [&] { return TestChat(host, {}, {"--case", "one"}).variable(roots); };
    CHECK(given() == toJson(QJsonArray{host.folder}));
    REQUIRE(QDir().rename(host.folder, host.path("moved")));
    report(host, {"case", "set", "one", "folder", "moved"});
    CHECK(given() == toJson(QJsonArray{host.path("moved")}));
    QDir(host.path()).mkdir("two");
    CHECK(host.cli({"case", "add", "two", "two"}).out.contains("REA may read that folder"));

    report(host, {"env", "set", roots, "[]"});
    CHECK(given() == "[]");
}

TEST_CASE("the roots that a case has been given move with its folder")
{
    const QString roots = "REA_INVESTIGATION_INPUT_ROOTS_JSON";
    const TwoSamples host({}, "3.1.0");
    writeFile(host.folder + "/app/main.js", {});
    writeFile(host.folder + "-too/main.js", {});
    const auto listFor = [&host](const QString &folder) {
        return QString(toJson(QJsonArray{folder, folder + "/app", host.folder + "-too"}));
    };
    report(host, {"env", "set", roots, listFor(host.folder), "--case", "one"});
    REQUIRE(QDir().rename(host.folder, host.path("moved")));
    report(host, {"case", "set", "one", "folder", "moved"});
    CHECK(TestChat(host, host.path("moved")).variable(roots) == listFor(host.path("moved")));

    // A folder that is merely another one gets nothing that the first was granted.
    writeFile(host.path("second/app/main.js"), {});
    report(host, {"case", "set", "one", "folder", "second"});
    CHECK(TestChat(host, host.path("second")).variable(roots) == listFor(host.path("moved")));
}

TEST_CASE_METHOD(TwoSamples, "a folder that is replaced gets new REAs", "[posix]")
{
    TestChat first(*this, folder);
    first.open("sample");
    REQUIRE(QDir().rename(folder, path("old")));
    writeFile(folder + "/sample", "one");
    TestChat second(*this, folder);
    CHECK(second.code() == "one");
    CHECK(second.pid() != first.pid());
}

TEST_CASE_METHOD(TwoSamples, "a chat whose own folder has gone is told, and goes on in the case's",
                 "[posix]")
{
    QDir(folder).mkdir("scratch");
    TestChat chat(*this, folder + "/scratch");
    chat.open("../sample");
    QDir(folder).rmdir("scratch");
    restart();
    CHECK(chat.refusal().contains("scratch, has gone"));
    CHECK(chat.code() == "one");
    chat.open("other");
    CHECK(chat.code() == "two");
}

TEST_CASE_METHOD(
    TwoSamples,
    "a new case with a removed one's name starts empty, and the old work can be had back")
{
    {
        TestChat chat(*this, folder);
        chat.open("sample");
        chat.analyze("old");
    }
    report(*this, {"case", "remove", "one"});
    if (GENERATE(true, false))
        restart();
    QDir(path()).mkdir("new");
    const QString aside = report(*this, {"case", "add", "one", "new"})["set_aside_as"].toString();
    CHECK(aside.startsWith("one-removed-"));
    CHECK(report(*this, {"journal", "--case", "one", "--events"}) == QJsonArray());
    TestChat fresh(*this, path("new"));
    CHECK(fresh.target().isEmpty());
    CHECK(fresh.subjects().isEmpty());
    CHECK(cli({"case", "add", "one", "new"}).code == 2);

    CHECK(report(*this, {"case", "add", aside, "one"})["set_aside_as"].isNull());
    CHECK(report(*this, {"journal", "--case", aside}).toArray().size() == 2);
    TestChat back(*this, folder);
    CHECK(back.code() == "one");
    CHECK(back.subjects() == QStringList{"old"});
}

TEST_CASE_METHOD(TwoSamples,
                 "a chat program that opens another case's sample moves to that case first")
{
    const QString theirs = addCase(*this, "two") + "/sample";
    report(*this, {"case", "use", "one"});
    TestChat chat(*this, {});
    chat.open("sample");
    chat.send(toolCall("open_binary", 1, {{"path", theirs}}));
    chat.send(toolCall("binary_session", 2));
    CHECK(chat.ask(rpc("ping", 3))["error"].isUndefined());
    REQUIRE(eventually([this] {
        return report(*this, {"journal", "--case", "two"}).toArray().size() == 2;
    }));
    CHECK(column(report(*this, {"journal", "--case", "one"}), "target")
          == QStringList{folder + "/sample"});
    CHECK(shown()["samples"].toArray().size() == 1);
}

TEST_CASE_METHOD(
    TwoSamples,
    "a chat program stays in the case that a sample led it to, until the user chooses another")
{
    const QString theirs = addCase(*this, "two") + "/sample";
    addCase(*this, "three");
    report(*this, {"case", "use", "one"});
    TestChat chat(*this, {});
    chat.open(theirs);
    restart();
    CHECK(chat.code() == "two");
    CHECK(sessionOf(*this)["case"] == "two");
    chat.open(folder + "/other");
    CHECK(chat.code() == "two");
    CHECK(shown()["target"] == folder + "/other");

    report(*this, {"case", "use", "three"});
    CHECK(chat.refusal().contains("but in the case three"));
    CHECK(chat.target().isEmpty());
}

TEST_CASE_METHOD(TwoSamples, "a chat whose open fails in the other case is on none of its samples")
{
    const QString theirs = addCase(*this, "two");
    TestChat(*this, theirs).open("sample");
    QDir(theirs).mkdir("refused");
    report(*this, {"case", "use", "one"});
    TestChat chat(*this, {});
    chat.open("sample");
    CHECK(chat.call("open_binary", {{"path", theirs + "/refused"}})["error"].isObject());
    CHECK(chat.code() == "target_unavailable");
}

TEST_CASE_METHOD(TwoSamples, "the user is asked before a chat moves to a case that is guarded less")
{
    const QString theirs = addCase(*this, "two") + "/sample";
    report(*this, {"case", "use", "one"});
    if (GENERATE(true, false))
        report(*this, {"rule", "set", "--case", "two", "@run", "allow"});
    else
        report(*this, {"case", "set", "two", "journal", "false"});
    TestChat chat(*this, {});
    chat.open("sample");
    for (const QString answer : {"refuse", "approve"}) {
        chat.send(toolCall("open_binary", 1, {{"path", theirs}}));
        REQUIRE(eventually([this] { return !report(*this, {"approvals"}).toArray().isEmpty(); }));
        const QJsonValue asked = report(*this, {"approvals"})[0];
        CHECK(asked["rule"].toString().contains("moving to the case two"));
        report(*this, {answer, asked["id"].toString()});
        while (chat.next()["id"] != 1) {
        }
        CHECK(chat.code() == (answer == "refuse" ? "one" : "two"));
    }
}

TEST_CASE_METHOD(TwoSamples, "no other kind of session moves for a sample")
{
    const QString theirs = addCase(*this, "two") + "/sample";
    TestChat inNoCase(*this, {});
    inNoCase.open(theirs);
    inNoCase.leave();
    report(*this, {"case", "use", "one"});
    TestChat(*this, folder).open(theirs);
    TestChat(*this, {}, {"--case", "one"}).open(theirs);
    report(*this, {"call", "open_binary", toJson(QJsonObject{{"path", theirs}})});
    CHECK(report(*this, {"journal", "--case", "two"}) == QJsonArray());
}
