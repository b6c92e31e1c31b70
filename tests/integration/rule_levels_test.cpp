#include "support/guard.h"

namespace {

void editSettings(const Sandbox &box, const QByteArray &before, const QByteArray &after)
{
    const QString file = box.path("bridge/settings.toml");
    QByteArray text = readFile(file);
    REQUIRE(text.contains(before));
    writeFile(file, text.replace(before, after));
}

} // namespace

TEST_CASE("a global deny holds in a new case and over an approval, until the case allows")
{
    const TestHost host(withReaTools());
    TestChat chat(host, addCase(host));
    chat.send(rpc("tools/call", 1, {{"name", runner}}));
    report(host, {"approve", nextApproval(host)["id"].toString(), "--session"});
    REQUIRE(chat.next()["result"]["isError"] == false);

    report(host, {"rule", "set", "@run", "deny"});
    CHECK(isDenial(chat.ask(toolCall(runner, 2))));
    CHECK(report(host, {"case", "show", "one"})["rules"]["@run"] == "deny");
    CHECK(host.cli({"rule", "set", "--case", "one", runner, "ask"}).out.contains("comes first"));
    CHECK(isDenial(chat.ask(toolCall(runner, 3))));

    CHECK(host.cli({"rule", "set", "--case", "one", "@run", "allow"})
              .out.contains("It loosens the global rule \"@run deny\"."));
    CHECK(host.cli({"rule", "set", "@run", "deny"}).out.contains("The case one loosens it"));
    CHECK(host.cli({"case", "show", "one"}).out.contains("It loosens the global rule"));
    CHECK(chat.call(runner)["evidence_id"].isString());
}

TEST_CASE("an edit by hand is enforced by itself, and at the latest when it is listed")
{
    const TestHost host(withReaTools());
    const QString folder = addCase(host);
    report(host, {"rule", "set", "--case", "one", "@run", "allow"});
    TestChat chat(host, folder);

    editSettings(host, "allow", "deny");
    SECTION("by rule list")
    {
        CHECK(report(host, {"rule", "list"})[0]["verdict"] == "deny");
    }
    SECTION("by case show")
    {
        CHECK(report(host, {"case", "show", "one"})["rules"]["@run"] == "deny");
    }
    SECTION("by itself")
    {
        eventually([&] { return isDenial(chat.ask(toolCall(runner, 1))); });
    }
    CHECK(isDenial(chat.ask(toolCall(runner, 2))));
}

TEST_CASE("an empty settings file or a misspelt folder frees no live chat from its rules")
{
    const TestHost host(withReaTools());
    const QString folder = addCase(host);
    report(host, {"rule", "set", "--case", "one", "@run", "deny"});
    TestChat chat(host, folder);
    chat.pid();
    SECTION("the file is empty")
    {
        writeFile(host.path("bridge/settings.toml"), "");
        CHECK(host.cli({"rule", "list"}).err.contains("is missing or empty"));
        CHECK(isDenial(chat.ask(toolCall(runner, 1))));
    }
    SECTION("the folder is misspelt")
    {
        editSettings(host, folder.toUtf8(), GENERATE(as<QByteArray>(), "/nowhere", "relative"));
        report(host, {"case", "show", "one"});
        const QJsonValue reply = chat.ask(toolCall(runner, 1));
        CAPTURE(reply);
        CHECK((isDenial(reply) || errorOf(reply).contains("/nowhere")));
    }
    CHECK(host.notes("analysing") == 0);
}

TEST_CASE("an edit that can't be applied isn't listed as if it were")
{
    const TestHost host(withReaTools());
    addCase(host);
    editSettings(host, "ask", "deny");
    editSettings(host, "version = 1", "version = 1\njournal_days = 'many'");
    const CommandResult rules = host.cli({"rule", "list"});
    CHECK(rules.code == 2);
    CHECK(rules.err.contains("journal_days must be"));
    const QJsonValue shown = report(host, {"case", "show", "one"});
    CHECK(shown["rules"]["@run"] == "ask");
    CHECK(shown["problem"].toString().contains("journal_days must be"));
}

TEST_CASE("a misspelt or misplaced key fails its case, live sessions too, and is named")
{
    const auto [before, after, named] = GENERATE(table<const char *, const char *, const char *>(
        {{".rules]", ".rule]", "\"rule\""},
         {"folder =", "sandbx = 'offline'\nfolder =", "\"sandbx\""},
         {"folder =", "foldr =", "\"foldr\""},
         {"\"@run\"", "run", "\"run\""},
         {".rules]", ".env]", "\"@run\""},
         {".rules]\n\"@run\"", ".env]\nsome_tool", "\"some_tool\""}}));
    CAPTURE(after);
    const TestHost host(withReaTools());
    const QString folder = addCase(host);
    TestChat live(host, folder);
    live.pid();

    editSettings(host, before, after);
    CHECK(report(host, {"case", "show", "one"})["problem"].toString().contains(named));
    CHECK(host.cli({"rule", "list", "--case", "one"}).err.contains(named));
    CHECK(textOf(live.ask(toolCall(runner, 1))).contains(named));
    CHECK(errorOf(StdioClient(host, {}, folder).ask(initialize())).contains(named));
    CHECK(host.notes("analysing") == 0);
}

TEST_CASE(
    "a misspelt global key that holds a rule, a sandbox or a case keeps the host from starting")
{
    const QByteArray text =
        GENERATE(as<QByteArray>(), "[rule]\n'@run' = 'deny'", "'@run' = 'deny'",
                 "sandbx = 'offline'", "[case.one]\nfolder = '/x'", "[env]\n'@run' = 'deny'",
                 "case_inuse = 'one'\n[cases.one]\nfolder = '/x'");
    CAPTURE(text);
    const Sandbox box;
    writeFile(box.path("bridge/settings.toml"), text + '\n');
    const CommandResult served = box.cli({"serve"});
    CHECK(served.code == 2);
    CHECK(served.err.contains("settings.toml, line"));
}

TEST_CASE("two cases can't have one folder", "[posix]")
{
    const TestHost host;
    const QString one = addCase(host);
    const QString two = addCase(host, "two");
    QFile::link(one, host.path("link"));
    for (const QStringList &words : QList<QStringList>{{"case", "add", "three", one},
                                                       {"case", "add", "three", "link"},
                                                       {"case", "set", "two", "folder", one}})
        CHECK(host.cli(words).err.contains("is the folder of the case \"one\" already"));
    report(host, {"case", "set", "one", "folder", one});

    editSettings(host, two.toUtf8(), one.toUtf8());
    CHECK(column(report(host, {"case", "list"}), "problem").filter("the same folder").size() == 2);
    CHECK(errorOf(StdioClient(host, {}, one).ask(initialize())).contains("the same folder"));
    report(host, {"case", "remove", "two"});
    CHECK(TestChat(host, one).pid() > 0);
}
