#include "support/guard.h"

#include <QDir>
#include <QJsonArray>
#include <QUrl>

namespace {

QJsonObject rootsAt(const QString &folder)
{
    return {{"roots", QJsonArray{QJsonObject{
                          {"uri", QUrl::fromLocalFile(folder).toString(QUrl::FullyEncoded)}}}}};
}

/// A client that starts its servers at home, and offers roots.
struct Editor : StdioClient
{
    explicit Editor(const Sandbox &box, const QStringList &flags = {})
        : StdioClient(box, flags)
    {
        ask(rpc("initialize", 0,
                {{"protocolVersion", "2025-11-25"},
                 {"capabilities", QJsonObject{{"roots", QJsonObject()}}},
                 {"clientInfo", QJsonObject{{"name", "editor"}, {"version", "1"}}}}));
        send(rpc("notifications/initialized"));
    }

    /// Gives the reply to a request. Meanwhile it answers each question with `workspace`.
    QJsonValue request(const QByteArray &line)
    {
        send(line);
        QJsonValue message = next();
        for (; message["method"].isString(); message = next()) {
            heard << message["method"].toString();
            if (message["method"] == "roots/list")
                send(toJson(QJsonObject{{"jsonrpc", "2.0"},
                                        {"id", message["id"]},
                                        {workspace.isEmpty() ? "error" : "result",
                                         workspace.isEmpty()
                                             ? QJsonObject{{"code", -32601}, {"message", "No"}}
                                             : rootsAt(workspace)}}));
        }
        return message;
    }

    QJsonValue folder()
    {
        return request(toolCall("whoami", 1))["result"]["structuredContent"]["cwd"];
    }

    QString workspace;
};

QString staticCase(const Sandbox &box, const QString &name = "one")
{
    QString folder = addCase(box, name);
    report(box, {"rule", "preset", "static-only", "--case", name});
    return folder;
}

} // namespace

TEST_CASE("a chat in a git worktree of a case works there, under the case's rules", "[posix]")
{
    const TestHost host(withReaTools());
    const QString tree = addWorktree(host, staticCase(host), ".codex/worktrees/0a1b/one");
    TestChat chat(host, tree);
    CHECK(chat.call("whoami")["cwd"] == tree);
    CHECK(isDenial(chat.ask(toolCall(runner, 1))));

    // A chat whose worktree is removed under it stays in the case.
    QDir(tree).removeRecursively();
    report(host, {"config", "set", "journal_days", "9"});
    CHECK(isDenial(chat.ask(toolCall(runner, 2))));
    CHECK(report(host, {"journal", "--case", "one"}).toArray().size() == 3);
}

TEST_CASE("a case follows its folder through a link, unless another case could have made that",
          "[posix]")
{
    const TestHost host(withReaTools());
    const QString one = staticCase(host);
    writeFile(one + "/inner/sample", "x");
    report(host, {"case", "add", "inner", one + "/inner"});
    QDir().rename(one, host.path("disk"));
    QFile::link(host.path("disk"), one);
    CHECK(isDenial(TestChat(host, one).ask(toolCall(runner, 1))));
    CHECK(TestChat(host, one + "/inner").call("whoami")["cwd"] == host.path("disk/inner"));

    QDir().rename(one + "/inner", host.path("claimed"));
    QFile::link(host.path("claimed"), one + "/inner");
    CHECK(errorOf(StdioClient(host, {}, host.path("claimed")).ask(initialize()))
              .contains("by a link"));
}

TEST_CASE("an editor that starts us at home is in the case of its root, and follows that")
{
    const TestHost host(withReaTools());
    const QString one = staticCase(host);
    const QString two = addCase(host, "two");
    Editor editor(host, GENERATE(QStringList(), QStringList{"--lazy"}));
    editor.workspace = one;
    CHECK(isDenial(editor.request(toolCall(runner, 1))));
    CHECK(editor.folder() == one);
    CHECK(editor.heard.count("roots/list") == 1);

    editor.workspace = two;
    editor.send(rpc("notifications/roots/list_changed"));
    CHECK(errorOf(editor.request(toolCall("whoami", 2))).contains("but in the case two"));
    CHECK(editor.folder() == two);
    CHECK(host.notes("analysing") == 0);
}

TEST_CASE("an editor is asked for its roots only once they matter, and may refuse")
{
    const TestHost host(withReaTools());
    Editor editor(host);
    Editor refusing(host);
    editor.request(rpc("tools/list", 1));
    refusing.folder();
    CHECK((editor.heard + refusing.heard).isEmpty());

    editor.workspace = staticCase(host);
    CHECK(isDenial(editor.request(toolCall(runner, 2))));
    CHECK(refusing.folder().isString());
    CHECK(refusing.heard == QStringList{"roots/list"});
}

TEST_CASE("an editor that has worked keeps its REA when the first case is made")
{
    const TestHost host(withReaTools());
    Editor editor(host);
    const auto pid = [&editor] {
        return editor.request(toolCall("whoami", 1))["result"]["structuredContent"]["pid"]
            .toInteger();
    };
    const qint64 before = pid();
    REQUIRE(before > 0);
    const bool isOwnCase = GENERATE(true, false);
    const QString folder = staticCase(host);
    editor.workspace = isOwnCase ? folder : host.path("project");
    QDir().mkpath(editor.workspace);
    report(host, {"case", "use", "one"});
    CHECK(pid() == before);
    CHECK(isDenial(editor.request(toolCall(runner, 2))) == isOwnCase);
}

TEST_CASE("a call isn't run while an editor has yet to name its roots")
{
    const TestHost host(withReaTools());
    staticCase(host);
    Editor editor(host);
    editor.send(toolCall(runner, 1));
    REQUIRE(editor.next()["method"] == "roots/list");
    editor.process.closeWriteChannel();
    QJsonValue reply = editor.next();
    while (reply["id"] != 1)
        reply = editor.next();
    CHECK(errorOf(reply).contains("hasn't answered roots/list"));
    CHECK(host.notes("analysing") == 0);
}

TEST_CASE("a stateless client is asked for its roots in the reply to its first call")
{
    const TestHost host(withReaTools());
    const QString one = staticCase(host);
    StdioClient client(host, {"--lazy"});
    const auto call = [&client](QJsonObject params) {
        params["name"] = runner;
        params["_meta"] = QJsonObject{
            {"io.modelcontextprotocol/protocolVersion", "2026-07-28"},
            {"io.modelcontextprotocol/clientCapabilities", QJsonObject{{"roots", QJsonObject()}}}};
        return client.ask(rpc("tools/call", 1, params));
    };
    const QJsonObject questions = call({})["result"]["inputRequests"].toObject();
    REQUIRE(questions.size() == 1);
    CHECK(questions.begin().value().toObject()["method"] == "roots/list");
    CHECK(
        isDenial(call({{"inputResponses", QJsonObject{{questions.begin().key(), rootsAt(one)}}}})));
    CHECK(isDenial(call({})));
}

TEST_CASE("case use moves a chat that has worked, after its running call, and tells it once")
{
    const TestHost host(withReaTools());
    addCase(host, "one");
    addCase(host, "two");
    report(host, {"case", "use", "one"});
    TestChat chat(host, host.path());
    const qint64 first = chat.pid();
    chat.begin("analyze_function", "slow", host.path("go"));

    report(host, {"case", "use", "two"});
    chat.send(toolCall("echo", "next"));
    REQUIRE(chat.ask(rpc("ping", "ping"))["id"] == "ping");
    writeFile(host.path("go"), "");
    CHECK(chat.next()["method"] == "notifications/progress");
    CHECK(chat.next()["result"]["isError"] == false);
    CHECK(errorOf(chat.next()).contains("no longer in the case one, but in the case two"));
    CHECK(chat.subjects().isEmpty());
    CHECK(column(report(host, {"journal", "--case", "one"}), "tool")
          == QStringList{"whoami", "analyze_function"});

    report(host, {"case", "use", "one"});
    CHECK(errorOf(chat.ask(toolCall("echo", 1))).contains("but in the case one"));
    CHECK(chat.pid() == first);
}

TEST_CASE("a move is called off if the user takes it back before the running call ends")
{
    const TestHost host(withReaTools());
    addCase(host);
    TestChat chat(host, host.path());
    const qint64 first = chat.pid();
    chat.begin("analyze_function", "slow", host.path("go"));
    report(host, {"case", "use", "one"});
    chat.send(toolCall("whoami", "held"));
    REQUIRE(chat.ask(rpc("ping", "ping"))["id"] == "ping");
    report(host, {"case", "use", "--none"});
    CHECK(chat.next()["result"]["structuredContent"]["pid"].toInteger() == first);
    writeFile(host.path("go"), "");
}

TEST_CASE("case use saves the Evidence of a chat that has worked in no case, before it moves that")
{
    const TestHost host(withReaTools());
    addCase(host);
    TestChat chat(host, host.path());
    chat.analyze("early");
    report(host, {"case", "use", "one"});
    const QString told = errorOf(chat.ask(toolCall("echo", 1)));
    const QFileInfoList saved = QDir(host.path("bridge/evidence")).entryInfoList(QDir::Files);
    REQUIRE(saved.size() == 1);
    CHECK(told.contains(saved.first().fileName()));
    CHECK(readFile(saved.first().filePath()).contains("early"));
    CHECK(chat.subjects().isEmpty());
}

TEST_CASE("a folder whose name isn't UTF-8 can be worked in, and can be a case", "[posix]")
{
    const TestHost host(withReaTools());
    const QString inFolder =
        R"sh(name=$(printf 'Pr\374fung'); mkdir -p "$name" && cd "$name" && echo x >sample && )sh";
    const auto run = [&](const QString &words) {
        const CommandResult result = host.run(
            "/bin/sh", {"-c", inFolder + "exec \"$0\" " + words + " --json", BRIDGE_PROGRAM});
        CAPTURE(result.err, result.out);
        REQUIRE(result.code == 0);
    };
    const QString open = R"(call open_binary '{"path":"sample"}')";
    run(open);
    run(R"(case add old "../$name")");
    run(open);
    CHECK(column(report(host, {"journal", "--case", "old"}), "outcome") == QStringList{"done"});
}
