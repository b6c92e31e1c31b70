// The case holds the Evidence, and a REA is given only what a call needs.

#include "support/cases.h"

#include <QDir>

#include <csignal>

namespace {

/// REA 3 gives a record as a resource, 6.10 by a filter, and 6.11 as a resource again.
const auto everyWayOfFetching = {"3.1.0", "6.10.1", "6.11.0"};

struct CaseWithEvidence : TestHost
{
    explicit CaseWithEvidence(const QString &version, const Variables &more = {})
        : TestHost(withReaTools(version, more))
        , folder(addCase(*this))
    {
    }

    /// Ends the host with no last export, once the case has so many records.
    void crashAt(int records)
    {
        savedSubjects(*this);
        REQUIRE(report(*this, {"case", "show", "one"})["evidence"][0]["records"] == records);
        signal(SIGKILL);
        exitCode();
        start();
    }

    QString folder;
};

QStringList compared(TestChat &chat, const QStringList &ids)
{
    return resultIn(chat.call("compare_functions",
                              {{"evidence_ids", QJsonArray::fromStringList(ids)}}))["subjects"]
        .toVariant()
        .toStringList();
}

QStringList revisionsOf(TestChat &chat)
{
    return column(chat.call("list_unknowns")["result"]["items"], "revision");
}

QString refusalOf(TestChat &chat, const QString &tool, const QJsonObject &arguments = {})
{
    return errorOf(chat.ask(toolCall(tool, "refused", arguments)));
}

} // namespace

TEST_CASE("each record is stored as it is made, and a new REA gets one only when a call names it")
{
    CaseWithEvidence host(GENERATE(values(everyWayOfFetching)));
    TestChat chat(host, host.folder);
    chat.call("open_binary", {{"path", "sample"}});
    const QString first = chat.analyze("first", {{"summary", true}});
    const QString second = chat.analyze("second", {{"nodes", 100'000}});
    CHECK(chat.analyze("second", {{"nodes", 100'000}}) == second);
    chat.analyze("unnamed");
    host.crashAt(4);

    CHECK(chat.target() == host.folder + "/sample");
    CHECK(host.notes("imported") == 0);
    CHECK(compared(chat, {first, second}) == QStringList{"second", "first"});
    CHECK(compared(chat, {second}) == QStringList{"second"});
    const QJsonValue events = report(host, {"journal", "--events", "--search", "Evidence records"});
    CHECK(column(events, "detail") == QStringList{"Evidence records: 3"});
    CHECK(host.notes("exported") == 0);
    CHECK(eventually([&] {
        return QDir(host.path("bridge/cases/one/evidence")).isEmpty(QDir::Files | QDir::Hidden);
    }));
}

TEST_CASE("a record can be read as a resource before any tool is called")
{
    CaseWithEvidence host("3.1.0");
    const QString id = TestChat(host, host.folder).analyze("main");
    host.restart();
    const QJsonValue reply = TestChat(host, host.folder)
                                 .ask(rpc("resources/read", 1, {{"uri", "rea://evidence/" + id}}));
    CHECK(parseJson(reply["result"]["contents"][0]["text"].toString().toUtf8())["evidence_id"]
          == id);
}

TEST_CASE("a record that REA won't give by its id comes from an export")
{
    CaseWithEvidence host("3.1.0");
    writeFile(host.path("refuse-resources"), {});
    TestChat(host, host.folder).analyze("main");
    CHECK(savedSubjects(host) == QStringList{"main"});
}

TEST_CASE(
    "a case with more than REA imports at once comes back whole, and is saved in several files")
{
    CaseWithEvidence host("3.1.0");
    TestChat chat(host, host.folder);
    for (const char *subject : {"first", "second"})
        chat.analyze(subject, {{"nodes", 510'000}});
    host.crashAt(2);
    CHECK(chat.subjects() == QStringList{"first", "second"});

    const QString id = sessionOf(host)["id"].toString();
    writeFile(host.path("out.part-2.json"), "mine");
    CHECK(host.cli({"evidence", id, "out.json"}).err.contains("out.part-2.json exists"));
    CHECK(readFile(host.path("out.part-2.json")) == "mine");
    CHECK(QDir(host.path()).entryList({"out*"}).size() == 1);

    const QJsonValue saved = report(host, {"evidence", id, "all.json"});
    CHECK(saved["records"] == 2);
    CHECK(saved["files"] == QJsonArray{host.path("all.json"), host.path("all.part-2.json")});
    report(host,
           {"env", "set", "REA_EVIDENCE_ROOTS_JSON", toJson(QJsonArray{QDir(host.path()).path()})});
    TestChat direct(host, {});
    for (const QJsonValue file : saved["files"].toArray()) {
        CHECK(isOwnerOnly(file.toString()));
        CHECK(direct.call("import_evidence_bundle", {{"path", file}})["result"]["imported"] == 1);
    }

    report(host, {"case", "reset", "one"});
    chat.analyze("small");
    report(host, {"case", "evidence", "one", "all.json", "--force"});
    CHECK(QDir(host.path()).entryList({"all*"}) == QStringList{"all.json"});
}

TEST_CASE("each chat is told once if a call that reads everything can't be given all of it")
{
    CaseWithEvidence host("6.11.0");
    {
        TestChat chat(host, host.folder);
        chat.call("open_binary", {{"path", "sample"}});
        chat.analyze("of this sample", {{"bytes", 3'000'000}});
        chat.call("close_binary");
        chat.analyze("of none", {{"bytes", 3'000'000}});
        chat.call("open_binary", {{"path", "sample"}});
    }
    host.restart();
    for (int chats = 0; chats < 2; ++chats) {
        {
            TestChat chat(host, host.folder);
            CHECK(refusalOf(chat, "get_evidence_bundle").contains("and lacks 1 records"));
            CHECK(chat.subjects() == QStringList{"of this sample"});
        }
        REQUIRE(statesBecome(host, {"parked"}));
    }
}

TEST_CASE("a chat is told which call makes a record that REA won't import, and gets the others")
{
    CaseWithEvidence host("3.1.0", {{"$DEMO_MOST_NODES", "1000"}});
    TestChat chat(host, host.folder);
    chat.call("open_binary", {{"path", "sample"}});
    for (const char *subject : {"a", "b", "c"})
        chat.analyze(subject);
    const QString large = chat.analyze("large", {{"nodes", 1000}});
    chat.analyze("d");
    host.restart();

    const QString told = refusalOf(chat, "get_evidence_bundle");
    CHECK(told.contains("Evidence file is too large."));
    CHECK(told.contains(large + R"(: analyze_function {"subject":"large"} on )" + host.folder
                        + "/sample."));
    CHECK(chat.subjects() == QStringList{"a", "b", "c", "d"});
    CHECK(savedSubjects(host).contains("large"));
}

TEST_CASE("after an upgrade of REA, the old records are named as such, and the new ones come back")
{
    CaseWithEvidence host("3.1.0");
    TestChat chat(host, host.folder);
    const QString old = chat.analyze("old");
    host.set(withReaTools("6.11.0"));
    host.restart();
    chat.analyze("new");
    host.restart();
    CHECK(refusalOf(chat, "compare_functions", {{"evidence_ids", QJsonArray{old}}})
              .contains(old + ": analyze_function"));
    CHECK(chat.subjects() == QStringList{"new"});
}

TEST_CASE("a REA that refuses the bridge's bundles is given its own export")
{
    CaseWithEvidence host("6.11.0", {{"$DEMO_NEW_LIST", "1"}});
    TestChat chat(host, host.folder);
    const QString first = chat.analyze("first");
    chat.call("record_unknown", {{"question", "why"}});
    host.restart();
    const QString second = chat.analyze("second");
    host.restart();
    CHECK(compared(chat, {first, second}) == QStringList{"first", "second"});
    CHECK(revisionsOf(chat) == QStringList{"1"});
}

TEST_CASE("an unknown comes back with its history, and its next revision goes on from there")
{
    CaseWithEvidence host(GENERATE(values(everyWayOfFetching)));
    TestChat chat(host, host.folder);
    const QJsonArray supporting{chat.analyze("main")};
    chat.call("record_unknown", {{"question", "why"}, {"supporting_evidence_ids", supporting}});
    chat.call("update_unknown", {{"question", "why"}, {"expected_revision", 1}});
    host.crashAt(3);
    CHECK(chat.call("update_unknown",
                    {{"question", "why"}, {"expected_revision", 2}})["result"]["revision"]
          == 3);
    host.crashAt(4);
    CHECK(revisionsOf(chat) == QStringList{"3"});
    CHECK(report(host, {"case", "show", "one"})["evidence"][0]["unknowns"] == 1);
    CHECK(host.notes("exported") == 0);
}

TEST_CASE("an unknown that an analysis adds on the side is stored at once")
{
    const bool isRea3 = GENERATE(true, false);
    CaseWithEvidence host(isRea3 ? "3.1.0" : "6.11.0");
    TestChat chat(host, host.folder);
    chat.call("trace_feature", {{"subject", "plain"}});
    savedSubjects(host);
    CHECK(host.notes("exported") == 0);
    QJsonObject arguments{{"subject", "main"}, {"question", "why"}};
    if (isRea3)
        arguments["unknown_registry_approved"] = true;
    chat.call("trace_feature", arguments);
    host.crashAt(3);
    CHECK(revisionsOf(chat) == QStringList{"1"});
}

TEST_CASE("two REAs change an unknown one after the other, so that its history doesn't fork")
{
    CaseWithEvidence host("3.1.0");
    TestChat first(host, host.folder);
    TestChat second(host, host.folder);
    second.call("whoami");
    first.open("sample");
    first.call("record_unknown", {{"question", "why"}});
    first.send(
        toolCall("update_unknown", 1,
                 {{"question", "why"}, {"expected_revision", 1}, {"until", host.path("go")}}));
    REQUIRE(first.next()["params"]["progressToken"] == 1);
    second.send(toolCall("update_unknown", 2, {{"question", "why"}, {"expected_revision", 1}}));
    second.ask(rpc("ping", 3));
    savedSubjects(host); // By now the case would have given the second REA its Evidence.
    REQUIRE(second.ask(rpc("ping", 4))["id"] == 4);
    writeFile(host.path("go"), {});
    CHECK(first.next()["result"]["structuredContent"]["result"]["revision"] == 2);
    second.next(); // This is its progress.
    CHECK(second.next()["result"]["structuredContent"]["error"]["code"] == "revision_conflict");
    CHECK(revisionsOf(second) == QStringList{"2"});
}

TEST_CASE(
    "a chat that leaves while its import awaits approval doesn't keep the unknowns from others")
{
    CaseWithEvidence host("3.1.0");
    TestChat staying(host, host.folder);
    staying.call("record_unknown", {{"question", "why"}});
    report(host, {"rule", "set", "import_evidence_bundle", "ask"});
    {
        TestChat leaving(host, host.folder);
        leaving.open("sample");
        leaving.send(
            toolCall("update_unknown", 1, {{"question", "why"}, {"expected_revision", 1}}));
        REQUIRE(eventually([&] { return !report(host, {"approvals"}).toArray().isEmpty(); }));
        leaving.crash();
    }
    CHECK(staying.call("update_unknown",
                       {{"question", "why"}, {"expected_revision", 1}})["result"]["revision"]
          == 2);
}

TEST_CASE("what a chat imports itself becomes the case's, and no other case gets any of it")
{
    CaseWithEvidence host("6.11.0");
    const QString other = addCase(host, "two");
    const QString id = TestChat(host, other).analyze("theirs");
    report(host, {"case", "evidence", "two", "theirs.json"});
    TestChat chat(host, host.folder);
    CHECK(chat.call("compare_functions", {{"evidence_ids", QJsonArray{id}}})["error"]["code"]
          == "evidence_integrity_mismatch");
    CHECK(savedSubjects(host).isEmpty());
    chat.call("import_evidence_bundle", {{"path", host.path("theirs.json")}});
    CHECK(savedSubjects(host) == QStringList{"theirs"});
}

TEST_CASE("a rule against importing keeps the case's Evidence from REA, and the chat is told so")
{
    CaseWithEvidence host("6.11.0");
    TestChat chat(host, host.folder);
    chat.analyze("main");
    report(host, {"rule", "set", "import_evidence_bundle", "deny"});
    host.restart();
    CHECK(refusalOf(chat, "get_evidence_bundle").contains("import_evidence_bundle deny"));
    CHECK(chat.subjects().isEmpty());
    report(host, {"rule", "unset", "import_evidence_bundle"});
    CHECK(chat.subjects() == QStringList{"main"});
}

TEST_CASE("a case in the first format opens whole, though REA can't import its file")
{
    CaseWithEvidence host("3.1.0", {{"$DEMO_MOST_NODES", "500"}});
    host.restart();
    plantFirstFormat(host);
    const auto shown = [&host] {
        return column(report(host, {"case", "show", "one"})["evidence"], "restored");
    };
    CHECK(shown().count("true") == 2);
    SECTION("at once") {}
    SECTION("after a migration that was cut short")
    {
        savedSubjects(host);
        host.restart();
        plantFirstFormat(host);
    }
    TestChat chat(host, host.folder);
    CHECK(refusalOf(chat, "whoami")
              .contains("The latest Evidence wasn't saved: REA refused export_evidence_bundle"));
    CHECK(chat.target() == host.folder + "/sample");
    CHECK(chat.subjects() == QStringList{"first", "second", "side by side"});
    CHECK(revisionsOf(chat) == QStringList{"2"});

    // The file that a reset had discarded stays where it was.
    CHECK(shown() == QStringList{"true", "false"});
    host.restart();
    CHECK(chat.subjects() == QStringList{"first", "second", "side by side"});
}

TEST_CASE("a damaged state of the first format is told of once, and kept")
{
    CaseWithEvidence host("3.1.0");
    host.restart();
    writeFile(host.path("bridge/cases/one/state.json"), "{oops");
    TestChat chat(host, host.folder);
    CHECK(chat.refusal().contains("state.json is damaged"));
    CHECK(chat.refusal().isEmpty());
    CHECK(QDir(host.path("bridge/cases/one")).entryList({"state.json.*"}).size() == 1);
}

TEST_CASE("a damaged file of the first format is named and kept, and the others open")
{
    CaseWithEvidence host("3.1.0");
    host.restart();
    plantFirstFormat(host);
    const QString file =
        host.path("bridge/cases/one/evidence/")
        + parseJson(readFile(host.path("bridge/cases/one/state.json")))["works"][0]["evidence"][0]
              .toString();
    const QByteArray half = readFile(file).left(600);
    writeFile(file, half);
    TestChat chat(host, host.folder);
    CHECK(refusalOf(chat, "whoami").contains(file + " isn't a whole Evidence bundle"));
    CHECK_FALSE(chat.subjects().isEmpty());
    CHECK(readFile(file) == half);
}
