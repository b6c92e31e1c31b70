// A cancel spares the engine, and a REA that is of no more use is replaced.

#include "support/cases.h"

namespace {

QByteArray cancelOf(const QJsonValue &id)
{
    return rpc("notifications/cancelled", QJsonValue::Undefined, {{"requestId", id}});
}

} // namespace

TEST_CASE("a client's cancel or leaving lets a call finish, however young, and its result is kept")
{
    TwoSamples host({}, GENERATE("3.1.0", "6.10.1"));
    TestChat chat(host, host.folder);
    chat.open("sample");
    chat.begin("trace_feature", 1, host.path("go"));
    if (GENERATE(true, false))
        chat.send(cancelOf(1));
    else
        chat.crash();
    REQUIRE(eventually([&] { return sessionOf(host)["rescued_calls"] == 1; }));
    writeFile(host.path("go"), {});
    CHECK(eventually([&] { return savedSubjects(host) == QStringList{"slow"}; }));
    CHECK_FALSE(TestChat(host, host.folder).seen().contains("notifications/cancelled"));
}

TEST_CASE_METHOD(TwoSamples, "a retry never gets an answer about a file that has changed since")
{
    const QJsonObject arguments{{"subject", "slow"}, {"until", path("go")}, {"input_path", "app"}};
    writeFile(folder + "/app/deep/main.js", "old");
    TestChat chat(*this, folder);
    chat.open("sample");
    const QDateTime written = QDateTime::currentDateTimeUtc();
    REQUIRE(eventually([&] { return written.msecsTo(QDateTime::currentDateTimeUtc()) > 20; }));
    chat.send(toolCall("inspect_macho", 1, arguments));
    REQUIRE(chat.next()["params"]["progressToken"] == 1);
    chat.send(cancelOf(1));
    const QString changed = GENERATE("", "/app/deep/main.js", "/sample");
    if (!changed.isEmpty())
        writeFile(folder + changed, "new");
    chat.send(toolCall("inspect_macho", 2, arguments));
    CHECK(chat.seen().count("inspect_macho") == (changed.isEmpty() ? 1 : 2));
    chat.crash();
}

TEST_CASE("a REA whose engine has died is replaced, and the call that met that is repeated")
{
    TwoSamples host({}, GENERATE("3.1.0", "6.10.1"));
    TestChat chat(host, host.folder);
    TestChat other(host, host.folder);
    chat.open("sample");
    const qint64 pid = other.pid();
    SECTION("by the user's cancel, which always reaches REA")
    {
        chat.begin("procedure_pseudo_code", 1, host.path("never"));
        report(host, {"cancel", sessionOf(host)["id"].toString()});
        CHECK(errorOf(chat.next()).contains("Cancelled by the user"));
        REQUIRE(
            eventually([&] { return !QDir(host.path()).entryList({"*.cancelled"}).isEmpty(); }));
    }
    SECTION("by itself")
    {
        chat.call("kill_engine");
    }
    other.send(toolCall("procedure_pseudo_code", 2));
    CHECK(chat.code() == "one");
    CHECK(resultIn(other.next()["result"]["structuredContent"])["pid"] == chat.pid());
    CHECK(eventually([pid] { return !isAlive(pid); }));
    CHECK(host.started() == 2);
    CHECK(column(report(host, {"journal", "--events"}), "kind").count("replaced") == 1);
    CHECK_FALSE(column(report(host, {"journal"}), "outcome").contains("tool_error"));
}

TEST_CASE_METHOD(TwoSamples,
                 "one failed decompile, or one result that is too large, replaces no REA")
{
    TestChat chat(*this, folder);
    chat.open("sample");
    chat.analyze("main");
    CHECK(chat.call("procedure_pseudo_code", {{"fails", true}})["error"]["code"]
          == "execution_failure");
    CHECK(chat.call("analyze_function", {{"huge", true}})["error"]["code"] == "truncated");
    CHECK(chat.code() == "one");
    CHECK(started() == 1);
}

TEST_CASE_METHOD(TwoSamples, "a sample whose import always fails costs each call only one more try")
{
    TestChat chat(*this, folder);
    chat.open("sample");
    const bool hasEdits = GENERATE(false, true);
    if (hasEdits)
        chat.call("set_comment", {{"comment", "a"}});
    writeFile(path("no-import"), {});
    const QJsonValue reply = chat.ask(toolCall("procedure_pseudo_code", 1));
    CHECK((hasEdits ? errorOf(reply).contains("its engine had died")
                    : reply["result"]["isError"].toBool()));
    CHECK(started() == 2);
    QFile::remove(path("no-import"));
    CHECK(chat.code() == (hasEdits ? "one a" : "one"));
}

TEST_CASE("a REA that can retain no more Evidence is replaced, also to make room for a record")
{
    TwoSamples host({{"$DEMO_CAPACITY", "3"}}, "3.1.0");
    TestChat chat(host, host.folder);
    chat.open("sample");
    QJsonArray ids;
    for (const char *subject : {"a", "b", "c", "d", "e", "f"})
        ids.append(chat.analyze(subject));
    CHECK(host.started() == 2);
    CHECK(resultIn(chat.call("compare_functions",
                             {{"evidence_ids", QJsonArray{ids.first(), ids.last()}}}))["subjects"]
          == QJsonArray{"a", "f"});
    CHECK(host.started() == 3);
    CHECK(savedSubjects(host).size() == 6);
}

TEST_CASE("a call that may add an unknown is repeated too, though it has the turn at those")
{
    TwoSamples host({}, "3.1.0");
    TestChat chat(host, host.folder);
    chat.open("sample");
    chat.call("kill_engine");
    CHECK(
        resultIn(chat.call("procedure_pseudo_code", {{"unknown_registry_approved", true}}))["code"]
        == "one");
}
