#include "support/guard.h"

#include "support/journal.h"

namespace {

/// A case whose REA states its engine's profile, as the real one does.
struct ReusingCase : TwoSamples
{
    explicit ReusingCase(const QString &version = "6.10.1", Variables more = {})
        : TwoSamples((more["$DEMO_PROFILE"] = "1", more), version)
    {
    }

    bool wasReused() const
    {
        return report(*this, {"journal", "--limit", "1"})[0]["reused"].toBool();
    }
    /// Has a new chat, with a new REA, ask for the sample's code. Returns whether that was reused.
    bool reusesAfterRestart(const QString &expected = "one")
    {
        restart();
        TestChat chat(*this, folder);
        chat.open("sample");
        CHECK(chat.code() == expected);
        const bool isReused = wasReused();
        CHECK(chat.seen().contains("procedure_pseudo_code") != isReused);
        return isReused;
    }
};

} // namespace

TEST_CASE("a query is answered from its stored reply, whose Evidence still works")
{
    ReusingCase host(GENERATE("3.1.0", "6.10.1"));
    TestChat chat(host, host.folder);
    chat.open("sample");
    const QJsonValue fresh =
        chat.ask(toolCall("analyze_function", 1, {{"subject", "a"}, {"bytes", 3}}));
    CHECK_FALSE(host.wasReused());
    chat.analyze("b");
    chat.analyze("b");
    CHECK(host.wasReused());

    host.restart();
    const QJsonValue reused = chat.ask(
        R"({"jsonrpc":"2.0","id":"x","method":"tools/call","params":{"arguments":{"bytes":3.0,"subject":"a"},"name":"analyze_function"}})");
    CHECK(host.wasReused());
    CHECK(reused["id"] == "x");
    CHECK(reused["result"] == fresh["result"]);
    CHECK_FALSE(chat.seen().contains("analyze_function"));
    const QJsonArray ids{reused["result"]["structuredContent"]["evidence_id"]};
    CHECK(resultIn(chat.call("compare_functions", {{"evidence_ids", ids}}))["subjects"]
          == QJsonArray{"a"});

    StdioClient stateless(host, {}, host.folder);
    const QJsonObject call{{"name", "analyze_function"},
                           {"arguments", QJsonObject{{"subject", "b"}}}};
    CHECK(stateless.ask(statelessRpc("tools/call", call))["result"]["resultType"] == "complete");
    CHECK(host.wasReused());
}

TEST_CASE("nothing is reused once anything that the answer depends on has changed")
{
    ReusingCase host;
    CHECK_FALSE(host.reusesAfterRestart());
    CHECK(host.reusesAfterRestart());

    QString code = "one";
    const QMap<QString, std::function<void()>> changes{
        {"sample", [&] { writeFile(host.folder + "/sample", (code = "patched").toUtf8()); }},
        {"engine", [&] { writeFile(host.path("new-engine"), {}); }},
        {"profile", [&] { writeFile(host.path("new-profile"), {}); }},
        {"REA",
         [&] {
             host.set({{"$DEMO_REA", "6.10.2"}});
         }},
        {"variable",
         [&] {
             report(host, {"env", "set", "REA_GHIDRA_LANGUAGE_ID", "x86:LE:32:default"});
         }},
        {"reset",
         [&] {
             report(host, {"case", "reset", "one"});
         }},
        {"the agent's reset", [&] { TestChat(host, host.folder).call("reset_investigation"); }}};
    for (const auto &[name, change] : changes.asKeyValueRange()) {
        INFO(name.toStdString());
        change();
        CHECK_FALSE(host.reusesAfterRestart(code));
        CHECK(host.reusesAfterRestart(code));
    }
}

TEST_CASE("nothing is reused in another case, by another engine, or with reuse turned off")
{
    ReusingCase host;
    host.reusesAfterRestart();
    TestChat other(host, addCase(host, "two"));
    other.open(host.folder + "/sample");
    other.code();
    CHECK_FALSE(host.wasReused());

    const QStringList change = GENERATE(QStringList{"case", "set", "one", "reuse", "false"},
                                        QStringList{"case", "set", "one", "results", "false"},
                                        QStringList{"case", "set", "one", "checkpoints", "true"},
                                        QStringList{"env", "set", "REA_GHIDRA_PROJECT_PATH", "/"},
                                        QStringList{"env", "set", "DEMO_ENGINE", "hopper"});
    report(host, change);
    CHECK_FALSE(host.reusesAfterRestart());
    CHECK_FALSE(host.reusesAfterRestart());
}

TEST_CASE("a reused answer has the sample's edits, and spares REA their repetition")
{
    ReusingCase host;
    TestChat chat(host, host.folder);
    chat.open("sample");
    CHECK(chat.code() == "one");
    chat.call("set_comment", {{"comment", "a"}});
    CHECK(chat.code() == "one a");
    host.restart();
    CHECK(chat.code() == "one a");
    CHECK(host.wasReused());
    CHECK(report(host, {"journal", "--events", "--search", "Edits: "}) == QJsonArray());

    // The stored answer mustn't overtake an edit that waits for the earlier one to be repeated.
    chat.send(toolCall("set_comment", 1, {{"comment", "b"}}));
    chat.ask(toolCall("procedure_pseudo_code", 2));
    chat.next();
    CHECK_FALSE(host.wasReused());
    CHECK(chat.code() == "one a b");
    CHECK(host.reusesAfterRestart("one a b"));
}

TEST_CASE("an answer is neither reused nor kept for reuse when REA's state is in doubt")
{
    ReusingCase host;
    TestChat chat(host, host.folder);
    chat.open("sample");
    chat.code();
    const QString tool = GENERATE("patch_bytes", "update_analysis_settings", "set_comment");
    chat.call(tool, {{"fails", true}});
    chat.code();
    CHECK_FALSE(host.wasReused());
    chat.analyze("in doubt");

    host.restart();
    TestChat next(host, host.folder);
    next.refusal(); // It may be told that the patch was lost.
    next.analyze("in doubt");
    CHECK_FALSE(host.wasReused());
    next.code();
    CHECK(host.wasReused());
}

TEST_CASE("the answers of a REA that has failed to repeat an edit are reused for no other")
{
    ReusingCase host;
    TestChat chat(host, host.folder);
    chat.open("sample");
    chat.call("set_comment", {{"comment", "a"}});
    writeFile(host.path("refuse-edits"), {});
    for (int round = 0; round < 2; ++round) {
        host.restart();
        CHECK(chat.refusal("procedure_pseudo_code").contains("lacks 1 of the sample's names"));
        CHECK(chat.code() == "one");
        CHECK_FALSE(host.wasReused());
    }
}

TEST_CASE("an answer that an edit may have crossed isn't kept for reuse")
{
    const ReusingCase host;
    TestChat slow(host, host.folder);
    slow.open("sample");
    slow.begin("procedure_pseudo_code", 1, host.path("go"));
    TestChat editor(host, host.folder);
    editor.call("set_comment", {{"comment", "a"}});
    writeFile(host.path("go"), {});
    slow.next();
    report(host, {"journal"});
    CHECK(runOnJournal(host, "SELECT count(reuse_key) FROM attachments") == 0);
}

TEST_CASE("an error, a call that adds an unknown, and a tool that isn't listed always reach REA")
{
    const ReusingCase host("3.1.0");
    TestChat chat(host, host.folder);
    chat.open("sample");
    const QJsonObject failedPart{{"status", "error"}};
    for (int round = 0; round < 2; ++round) {
        chat.call("procedure_pseudo_code", {{"fails", true}});
        chat.call("procedure_pseudo_code", {{"subject", failedPart}});
        chat.call("procedure_pseudo_code", {{"unknown_registry_approved", true}});
        chat.call("trace_feature", {{"subject", "a"}});
    }
    CHECK(column(report(host, {"journal"}), "reused").count("false") == 9);
}

TEST_CASE("a reused answer obeys the rules")
{
    ReusingCase host;
    host.reusesAfterRestart();
    report(host, {"rule", "set", "procedure_pseudo_code", "deny"});
    CHECK(isDenial(TestChat(host, host.folder).ask(toolCall("procedure_pseudo_code", 1))));
}
