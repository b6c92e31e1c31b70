// The names and comments that chats give a sample come back in each later REA.

#include "support/cases.h"

namespace {

struct EditedSample : TwoSamples
{
    explicit EditedSample(const Variables &variables = {})
        : TwoSamples(variables)
    {
        TestChat chat(*this, folder);
        chat.open("sample");
        for (const char *text : {"first", R"("quoted" ü)"})
            chat.call("set_comment", {{"comment", text}});
        chat.call("set_comment", {{"comment", "failed"}, {"fails", true}});
    }

    const QString edited = R"(one first "quoted" ü)";
};

} // namespace

TEST_CASE_METHOD(EditedSample,
                 "edits come back in their order, before the first call that needs the engine")
{
    restart();
    CHECK(shown()["samples"][0]["edits"] == 2);
    TestChat chat(*this, folder);
    CHECK(chat.target() == folder + "/sample");
    const auto timesGiven = [this] {
        return column(report(*this, {"journal", "--events"}), "detail").count("Edits: 2");
    };
    CHECK(timesGiven() == 0);
    CHECK(chat.code() == edited);
    CHECK(chat.code() == edited);
    CHECK(timesGiven() == 1);
    chat.open("other");
    CHECK(chat.code() == "two");
}

TEST_CASE_METHOD(
    EditedSample,
    "edits belong to the sample's content, so each of its REAs gets those that it lacks")
{
    writeFile(folder + "/copy", "one");
    TestChat original(*this, folder);
    original.pid();
    TestChat copy(*this, folder);
    copy.open("copy");
    copy.call("set_comment", {{"comment", "third"}});
    CHECK(copy.code() == edited + " third");
    CHECK(original.code() == edited + " third");
    writeFile(folder + "/sample", "rebuilt");
    original.open("sample");
    CHECK(original.code() == "rebuilt");

    writeFile(addCase(*this, "two") + "/sample", "one");
    TestChat otherCase(*this, path("two"));
    otherCase.open("sample");
    CHECK(otherCase.code() == "one");
}

TEST_CASE_METHOD(EditedSample,
                 "a target that a tool has closed in passing is opened again, with its edits")
{
    TestChat chat(*this, folder);
    chat.call("gdb_console");
    CHECK(chat.code() == edited);
    CHECK(started() == 1);
}

TEST_CASE_METHOD(EditedSample,
                 "a chat is told once of edits that a rule or REA refuses, and the case keeps them")
{
    restart();
    const bool isByRule = GENERATE(true, false);
    if (isByRule)
        report(*this, {"rule", "set", "set_comment", "deny"});
    else
        writeFile(path("refuse-edits"), {});
    TestChat chat(*this, folder);
    const QString told = chat.refusal("procedure_pseudo_code");
    CHECK(told.contains("lacks 2 of the sample's names and comments"));
    CHECK(told.contains(isByRule ? "set_comment deny" : "No such address"));
    CHECK(chat.code() == "one");

    cli({"rule", "unset", "set_comment"});
    QFile::remove(path("refuse-edits"));
    restart();
    CHECK(chat.code() == edited);
}

TEST_CASE_METHOD(EditedSample,
                 "edits that wait for one chat's approval go on for another when that chat leaves")
{
    restart();
    report(*this, {"rule", "set", "set_comment", "ask"});
    const auto approval = [this] {
        QString id;
        REQUIRE(eventually(
            [&] { return !(id = report(*this, {"approvals"})[0]["id"].toString()).isEmpty(); }));
        return id;
    };
    TestChat leaving(*this, folder);
    TestChat staying(*this, folder);
    leaving.send(toolCall("procedure_pseudo_code", 1));
    const QString first = approval();
    staying.send(toolCall("procedure_pseudo_code", 1));
    leaving.crash();
    REQUIRE(eventually([&] { return approval() != first; }));
    report(*this, {"approve", approval(), "--session"});
    CHECK(resultIn(staying.next()["result"]["structuredContent"])["comments"].toArray().size()
          == 2);
}

TEST_CASE("edits aren't repeated to another engine, or to one that keeps a database of its own")
{
    const auto [name, value] = GENERATE(table<QString, QString>(
        {{"DEMO_ENGINE", "hopper"}, {"REA_GHIDRA_PROJECT_PATH", "/project.gpr"}}));
    EditedSample host;
    report(host, {"env", "set", "--case", "one", name, value});
    CHECK(TestChat(host, host.folder).code() == "one");

    EditedSample withIda(Variables{{"$DEMO_ENGINE", "ida"}});
    withIda.restart();
    CHECK(TestChat(withIda, withIda.folder).code() == "one");
}

TEST_CASE_METHOD(TwoSamples, "only the edits that no checkpoint holds are repeated", "[posix]")
{
    report(*this, {"case", "set", "one", "checkpoints", "true"});
    TestChat chat(*this, folder);
    chat.open("sample");
    chat.call("set_comment", {{"comment", "saved"}});
    restart();
    chat.call("set_comment", {{"comment", "unsaved"}});
    chat.refusal("die");
    // The demo server has no checkpoints, so it shows just what was repeated.
    CHECK(chat.code() == "one unsaved");
}

TEST_CASE_METHOD(EditedSample, "a reset sets the samples and edits aside, and keeps later ones")
{
    report(*this, {"case", "reset", "one"});
    CHECK(shown()["samples"] == QJsonArray());
    TestChat chat(*this, folder);
    CHECK(chat.target().isEmpty());
    chat.open("sample");
    chat.call("set_comment", {{"comment", "later"}});
    restart();
    CHECK(chat.code() == "one later");
}

TEST_CASE_METHOD(TwoSamples, "an engine that has died is not taken to have saved a checkpoint",
                 "[posix]")
{
    report(*this, {"case", "set", "one", "checkpoints", "true"});
    TestChat chat(*this, folder);
    chat.open("sample");
    chat.call("set_comment", {{"comment", "unsaved"}});
    chat.call("kill_engine");
    CHECK(chat.code() == "one unsaved");
}

TEST_CASE_METHOD(TwoSamples, "a chat is told when changes that can't be repeated are gone")
{
    TestChat chat(*this, folder);
    chat.open("sample");
    chat.call("patch_bytes");
    SECTION("with their engine")
    {
        chat.call("kill_engine");
        CHECK(chat.refusal("procedure_pseudo_code").contains("were made with patch_bytes"));
    }
    SECTION("with their REA")
    {
        report(*this, {"kill", "--rea", sessionOf(*this)["id"].toString()});
        CHECK(chat.refusal().contains("were made with patch_bytes"));
    }
    CHECK(chat.code() == "one");
}

TEST_CASE_METHOD(EditedSample, "a REA that is stopped while its edits await approval asks no more")
{
    restart();
    report(*this, {"rule", "set", "set_comment", "ask"});
    TestChat chat(*this, folder);
    TestChat other(*this, folder);
    other.target();
    other.send(toolCall("procedure_pseudo_code", 1));
    chat.send(toolCall("procedure_pseudo_code", 1));
    REQUIRE(eventually([this] { return !report(*this, {"approvals"}).toArray().isEmpty(); }));
    report(*this, {"kill", "--rea", sessionOf(*this)["id"].toString()});
    CHECK(errorOf(other.next()).contains("REA has ended"));
    CHECK(report(*this, {"approvals"}) == QJsonArray());
    chat.crash();
}
