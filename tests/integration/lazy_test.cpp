#include "support/cases.h"

#include <QDir>

#include <deque>

namespace {

/// A host whose REA is a script. It starts the demo server with the flags that are in the file
/// "flags" and in the variable DEMO_FLAGS, so a test can change its tools in several ways.
struct LazyHost : TestHost
{
    explicit LazyHost(const Variables &variables = {})
        : TestHost(variables, Start::Later)
    {
        installRea({});
        writeFile(path("flags"), {});
        set({{"REA_COMMAND", path("rea")}, {"REA_ARGS", "[]"}});
        start();
    }

    void installRea(const QByteArray &flags) const
    {
        writeScript(path("rea"), "#!/bin/sh\nexec '" DEMO_SERVER "' " + flags
                                     + R"( $DEMO_FLAGS $(cat "$HOME/flags"))" + '\n');
    }

    QStringList cachedFiles() const
    {
        QStringList files;
        for (const QFileInfo &file : QDir(path("bridge/cache")).entryInfoList(QDir::Files))
            files.append(file.filePath());
        return files;
    }

    /// Opens a chat, lists its tools, and leaves.
    QJsonValue list(const QStringList &flags = {}, const QJsonObject &capabilities = {}) const
    {
        StdioClient client(*this, QStringList{"--lazy"} + flags);
        QJsonObject params = parseJson(initialize())["params"].toObject();
        params["capabilities"] = capabilities;
        client.ask(rpc("initialize", 0, params));
        client.send(rpc("notifications/initialized"));
        return client.ask(rpc("tools/list", 1))["result"];
    }

    /// Fills the cache, and checks that the next chat needs no REA.
    void warm() const
    {
        const QJsonValue cold = list();
        REQUIRE(list() == cold);
        REQUIRE(notes("started") == 1);
        REQUIRE(eventually(
            [this] { return cachedFiles().filter(QRegularExpression("/\\w+$")).size() == 2; }));
    }
};

bool hasTestTools(const QJsonValue &list)
{
    REQUIRE(list["tools"].isArray());
    return toJson(list).contains("whoami");
}

} // namespace

TEST_CASE("a lazy chat is listed as waiting, with no pid, until it calls a tool")
{
    const LazyHost host(Variables{{"MAX_SESSIONS", "1"}});
    host.warm();
    REQUIRE(eventually([&] { return host.endpoint.liveProcesses() == 0; }));
    StdioClient client(host, {"--lazy"});
    client.shakeHands();
    const QJsonValue waiting = sessionOf(host);
    CHECK(waiting["state"] == "waiting");
    CHECK(waiting["pid"].isNull());
    CHECK(waiting["client"] == "tester");
    CHECK(host.cli({"inspect", waiting["id"].toString()}).err.contains("hasn't used REA yet"));

    CHECK(client.call("echo", {{"a", 1}})["a"] == 1);
    CHECK(client.heard.isEmpty());
    CHECK(sessionOf(host)["id"] == waiting["id"]);
    CHECK(isAlive(sessionOf(host)["pid"].toInteger()));
}

TEST_CASE("a changed REA never gets the old one's list")
{
    const LazyHost host;
    host.warm();
    host.installRea("--test-tools");
    CHECK(hasTestTools(host.list()));
}

TEST_CASE("a changed variable or argument never gets the old list")
{
    LazyHost host;
    host.warm();
    SECTION("the client's own variable")
    {
        CHECK(hasTestTools(host.list({"--env", "DEMO_FLAGS=--test-tools"})));
        CHECK_FALSE(hasTestTools(host.list()));
    }
    SECTION("a variable in the settings")
    {
        REQUIRE(host.cli({"env", "set", "DEMO_FLAGS", "--test-tools"}).code == 0);
        CHECK(hasTestTools(host.list()));
    }
    SECTION("a variable of the host's own")
    {
        host.set({{"$DEMO_FLAGS", "--test-tools"}});
        host.restart();
        CHECK(hasTestTools(host.list()));
    }
    SECTION("an argument")
    {
        host.installRea(R"("$@")");
        CHECK_FALSE(hasTestTools(host.list()));
        host.set({{"REA_ARGS", R"(["--test-tools"])"}});
        host.restart();
        CHECK(hasTestTools(host.list()));
    }
}

TEST_CASE("a new case's first chat needs no REA, nor does the first after a change of variables")
{
    LazyHost host;
    host.warm();
    QDir(host.path()).mkdir("one");
    REQUIRE(host.cli({"case", "add", "one", "one"}).code == 0);
    CHECK_FALSE(hasTestTools(host.list({"--case", "one"})));
    CHECK(host.notes("started") == 1);

    const QStringList where = GENERATE(QStringList(), QStringList{"--case", "one"});
    const bool isHostDown = GENERATE(false, true);
    if (isHostDown) {
        host.cli({"stop"});
        host.exitCode();
    }
    report(host, QStringList{"env", "set"} + where + QStringList{"DEMO_FLAGS", " --test-tools"});
    if (isHostDown)
        host.start();
    REQUIRE(eventually([&] { return host.notes("eof") == 2; }));
    CHECK(hasTestTools(host.list({"--case", "one"})));
    CHECK(hasTestTools(host.list()) == where.isEmpty());
    CHECK(host.notes("started") == 2);
}

TEST_CASE("filling the cache takes no slot from a parked REA")
{
    const TwoSamples host(Variables{{"MAX_SESSIONS", "1"}});
    TestChat chat(host, host.folder);
    chat.ask(rpc("tools/list", 1));
    chat.open("sample");
    const qint64 parked = chat.pid();
    chat.leave();
    addCase(host, "two");
    report(host, {"env", "set", "--case", "two", "A_1", "new"});
    CHECK_FALSE(host.logged({{"msg", "no free slot to fill the cache"}}).isEmpty());
    CHECK(TestChat(host, host.folder).pid() == parked);
}

TEST_CASE("a client with other capabilities never gets another's list")
{
    const LazyHost host;
    host.warm();
    const QJsonObject capabilities{{"elicitation", QJsonObject()}};
    CHECK(host.list({}, capabilities)["_meta"]["demo/madeFor"] == capabilities);
    CHECK(host.list()["_meta"]["demo/madeFor"] == QJsonObject());
}

TEST_CASE("a list that changed for no visible reason is corrected at the first tool call")
{
    const LazyHost host;
    host.warm();
    writeFile(host.path("flags"), "--test-tools");
    StdioClient client(host, {"--lazy"});
    client.shakeHands();
    CHECK_FALSE(hasTestTools(client.ask(rpc("tools/list", 1))["result"]));
    client.call("echo");
    CHECK(client.heard == QStringList{"notifications/tools/list_changed"});
    CHECK(hasTestTools(host.list()));
}

TEST_CASE("the cache outlives the host and a new login, and a damaged one is filled again")
{
    LazyHost host(Variables{{"$XDG_SESSION_ID", "1"}});
    host.warm();
    host.set({{"$XDG_SESSION_ID", "2"}});
    host.restart();
    const QJsonValue list = host.list();
    CHECK(host.notes("started") == 1);

    for (const QString &file : host.cachedFiles())
        writeFile(file, readFile(file).chopped(5));
    CHECK(host.list() == list);
    CHECK(host.notes("started") == 2);
}

TEST_CASE("chats that open together on a cold cache share one REA")
{
    const LazyHost host;
    std::deque<StdioClient> clients;
    for (int id = 0; id < 8; ++id) {
        clients.emplace_back(host, QStringList{"--lazy"})
            .send(initialize() + '\n' + rpc("notifications/initialized") + '\n'
                  + rpc("tools/list", id + 10));
    }
    int id = 10;
    for (StdioClient &client : clients) {
        CHECK(client.next()["result"]["serverInfo"]["name"] == "demo-server");
        CHECK(client.next()["id"] == id++);
    }
    CHECK(host.notes("started") == 1);
}

TEST_CASE("a REA that can't start fails a lazy chat's call with the cause, and the chat goes on")
{
    const LazyHost host;
    host.warm();
    StdioClient client(host, {"--lazy"});
    client.shakeHands();
    writeScript(host.path("rea"), "#!/bin/sh\necho no licence >&2\nexit 3\n");
    const QString error = errorOf(client.ask(toolCall("echo", 1)));
    CHECK(error.contains("no licence"));
    CHECK_FALSE(error.contains("lost"));
    host.installRea({});
    CHECK(client.call("echo", {{"a", 1}})["a"] == 1);
}

TEST_CASE("a lazy connector answers all that was piped into it, and then exits")
{
    const LazyHost host;
    const QByteArray last = GENERATE(rpc("tools/list", 5), toolCall("echo", 5));
    for (const char *cache : {"cold", "warm"}) {
        CAPTURE(cache);
        StdioClient client(host, {"--lazy"});
        client.send(initialize() + '\n' + rpc("notifications/initialized") + '\n' + last);
        client.process.closeWriteChannel();
        CHECK(client.next()["result"].isObject());
        CHECK(client.next()["id"] == 5);
        CHECK(client.exitCode() == 0);
    }
}

TEST_CASE("an answer to server/discover is cached even if it comes after the lists")
{
    const LazyHost host(Variables{{"$DEMO_LATE_DISCOVERY", "1"}});
    for (int chat = 0; chat < 2; ++chat) {
        StdioClient client(host, {"--lazy"});
        client.send(statelessRpc("server/discover") + '\n' + statelessRpc("tools/list", {}, 2));
        client.process.closeWriteChannel();
        CHECK(client.next()["result"].isObject());
        CHECK(client.next()["result"].isObject());
        CHECK(client.exitCode() == 0);
    }
    CHECK(host.notes("started") == 1);
}

TEST_CASE("a lazy connector exits even if REA never answers server/discover")
{
    const LazyHost host(Variables{{"$DEMO_LATE_DISCOVERY", "1"}});
    StdioClient client(host, {"--lazy"});
    client.send(statelessRpc("server/discover"));
    client.process.closeWriteChannel();
    CHECK(errorOf(client.next()).contains("Session ended"));
    CHECK(client.exitCode() == 0);
}

TEST_CASE("the user can end a waiting session, and its connector exits")
{
    const LazyHost host;
    host.warm();
    REQUIRE(eventually([&] { return host.endpoint.liveProcesses() == 0; }));
    StdioClient client(host, {"--lazy"});
    client.shakeHands();
    CHECK(host.cli({"kill", sessionOf(host)["id"].toString()}).code == 0);
    CHECK(client.exitCode() == 0);
}

TEST_CASE("setup fills the cache, so the first chat needs no REA")
{
    const LazyHost host;
    REQUIRE(host.cli({"setup", "--yes", "--no-autostart"}).code == 0);
    const qsizetype started = host.notes("started");
    CHECK_FALSE(hasTestTools(host.list()));
    CHECK(host.notes("started") == started);
}

TEST_CASE("a lazy client that is restarted is listed again at once")
{
    const TestHost host;
    StdioClient client(host, {"--lazy"});
    client.shakeHands();
    client.call("whoami");
    const QJsonValue old = sessionOf(host)["id"];
    CHECK(host.cli({"restart", old.toString()}).code == 0);
    CHECK(eventually([&] {
        const QJsonValue now = sessionOf(host);
        return now["id"] != old && now["state"] == "waiting";
    }));
}
