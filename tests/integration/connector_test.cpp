#include "support/stdio_client.h"

#include <QLocalServer>
#include <QLocalSocket>
#include <QTcpServer>

#include <csignal>
#include <deque>

#include <QDir>
#include <unistd.h>

namespace {

constexpr const char *listChanged = "notifications/tools/list_changed";

} // namespace

TEST_CASE("a connector's session is an ordinary one, its bytes cross unchanged, and EOF ends it")
{
    TestHost host(Variables{{"MAX_BODY_BYTES", "2000"}});
    host.environment.remove("REA_BRIDGE_TOKEN");
    StdioClient client(host);
    client.shakeHands();
    CHECK(sessionOf(host)["transport"] == "stdio");
    CHECK(sessionOf(host)["client"] == "tester");
    CHECK(host.endpoint
              .post(rpc("ping", 1), {{"mcp-session-id", sessionOf(host)["id"].toString().toUtf8()}})
              .status()
          == 404);

    const QByteArray odd =
        R"({"result":{"z":1.50,"n":12345678901234567890123},"jsonrpc":"2.0","id":1.0})";
    client.send(toolCall("raw", 1, {{"hex", QString(("banner\n" + odd + '\n').toHex())}}) + '\r');
    CHECK(client.nextLine() == odd);
    CHECK(client.call("big", {{"size", 8 << 20}})["text"].toString().size() == 8 << 20);

    CHECK(client.ask(rpc("ping", 2).insert(1, R"("extra":1,)"))["id"] == 2);
    const QJsonValue tooLarge = client.ask(toolCall("echo", 3, {{"text", QString(2000, 'x')}}));
    CHECK(errorOf(tooLarge) == "-32600 Request body too large");
    CHECK(tooLarge["id"] == 3);

    client.process.closeWriteChannel();
    CHECK(client.exitCode() == 0);
    CHECK(eventually([&] { return host.notes("clean") == 1; }));
}

TEST_CASE("long replies find their requests, whatever the ids look like")
{
    const TestHost host;
    StdioClient client(host);
    client.shakeHands();
    const QByteArrayList ids{"7.0", R"("7")", R"("a\"}\n\u00e9")", R"("")"};
    for (const QByteArray &id : ids)
        client.send(
            toolCall("big", 99, {{"size", 300'000}}).replace(R"("id":99)", R"("id":)" + id));
    QJsonArray answered;
    while (answered.size() < ids.size()) {
        const QJsonValue reply = client.next();
        CHECK(reply["result"]["structuredContent"]["text"].toString().size() == 300'000);
        answered.append(reply["id"]);
    }
    for (const QByteArray &id : ids)
        CHECK(answered.contains(parseJson('[' + id + ']')[0]));
    // An id that the connector still took for one in flight would make this request wait for ever.
    CHECK(client.ask(rpc("ping", 7))["result"].isObject());
}

TEST_CASE("only a long reply is announced to a connector")
{
    const TestHost host;
    QLocalSocket link;
    const auto ask = [&link](const QByteArray &line) {
        link.write(line + '\n');
        REQUIRE(eventually([&] { return link.canReadLine(); }));
        return link.readLine();
    };
    link.connectToServer(host.path("bridge/run/host.sock"));
    ask(R"({"v":1,"command":"connect","link":6})");
    ask(initialize());
    CHECK(ask(toolCall("big", 1, {{"size", 100}})).startsWith('{'));
    CHECK(ask(toolCall("big", 2, {{"size", 300'000}})).startsWith("=2\n"));
}

TEST_CASE("a connector of another version gets no session, and is told what to do")
{
    const auto [version, advice] =
        GENERATE(table<QByteArray, QByteArray>({{"", "Restart the client."},
                                                {R"(,"link":4)", "Restart the client."},
                                                {R"(,"link":99)", "rea-bridge stop"}}));
    const TestHost host;
    QLocalSocket link;
    link.connectToServer(host.path("bridge/run/host.sock"));
    link.write(R"({"v":1,"command":"connect")" + version + "}\n");
    REQUIRE(eventually([&] { return link.canReadLine(); }));
    const QByteArray notice = link.readLine();
    CHECK(notice.startsWith('!'));
    CHECK(notice.contains(R"("reason":"refused")"));
    CHECK(notice.contains(advice));
}

TEST_CASE("a connector sends an older host nothing, and tells its client what to do")
{
    const Sandbox box;
    REQUIRE(QDir().mkpath(box.path("bridge/run")));
    QLocalServer oldHost;
    REQUIRE(oldHost.listen(box.path("bridge/run/host.sock")));
    QByteArrayList received;
    QObject::connect(&oldHost, &QLocalServer::newConnection, [&] {
        QLocalSocket *link = oldHost.nextPendingConnection();
        QObject::connect(link, &QLocalSocket::readyRead, [&received, link] {
            received.append(link->readAll());
            link->write(R"({"v":1,"result":{"link":4}})"
                        "\n");
        });
    });
    CHECK(errorOf(StdioClient(box).ask(initialize())).contains("rea-bridge stop"));
    CHECK_FALSE(received.join().contains("initialize"));
}

TEST_CASE("a stateless client needs no handshake, before or after a restart")
{
    const TestHost host;
    StdioClient client(host);
    const QJsonObject meta{{"io.modelcontextprotocol/clientInfo", QJsonObject{{"name", "modern"}}}};
    CHECK(client.ask(rpc("tools/list", 1, {{"_meta", meta}}))["result"].isObject());
    CHECK(sessionOf(host)["client"] == "modern");
    CHECK(host.cli({"restart", sessionOf(host)["id"].toString()}).code == 0);
    const QJsonArray lines = client.call("seen")["lines"].toArray();
    CHECK(lines.size() == 2);
    CHECK(QByteArray::fromHex(lines[0].toString().toLatin1()).contains("server/discover"));
    CHECK(client.heard.isEmpty());
}

TEST_CASE("a request that crosses the news of a restart goes to the new REA")
{
    const TestHost host;
    StdioClient client(host);
    client.shakeHands();
    const auto pid = static_cast<pid_t>(client.process.processId());
    for (int round = 1; round <= 3; ++round) {
        // The connector finds the request and the news waiting at once.
        REQUIRE(kill(pid, SIGSTOP) == 0);
        client.send(rpc("tools/list", round));
        client.process.waitForBytesWritten();
        CHECK(host.cli({"restart", sessionOf(host)["id"].toString()}).code == 0);
        REQUIRE(kill(pid, SIGCONT) == 0);
        QJsonValue reply = client.next();
        while (reply["id"].isUndefined())
            reply = client.next();
        REQUIRE(reply["result"].isObject());
        REQUIRE(eventually([&] {
            return host.cli({"sessions", "--json"}).json().toArray().size() == 1;
        }));
    }
}

TEST_CASE("with no free slot a connector's requests get -32000, and it stays up")
{
    const TestHost host(Variables{{"MAX_SESSIONS", "1"}});
    const McpSession other(host.endpoint);
    CHECK(host.cli({"restart", other.id}).code == 1);
    StdioClient client(host);
    CHECK(errorOf(client.ask(initialize())).startsWith("-32000 Too many"));
    other.request("DELETE").status();
    client.shakeHands();
}

TEST_CASE("after a crash the call fails once, and the handshake is replayed unseen")
{
    const TestHost host;
    StdioClient client(host);
    client.shakeHands();
    CHECK(errorOf(client.ask(toolCall("die", 1, {{"code", 5}})))
              .startsWith(
                  "-32603 Session ended: REA exited with code 5. REA's analysis state was lost"));
    CHECK(client.ask(rpc("ping", 2))["result"].isObject());
    CHECK(host.notes("started") == 1);

    const QJsonArray lines = client.call("seen")["lines"].toArray();
    CHECK(lines.size() == 3);
    CHECK(lines[0] == QString(initialize().toHex()));
    CHECK(lines[1] == QString(rpc("notifications/initialized").toHex()));
    CHECK(client.heard == QStringList{listChanged});
}

TEST_CASE("state lost between calls is told to the next tool call, once")
{
    const QString cause = GENERATE(as<QString>(), "idle timeout", "restarted", "shutdown");
    TestHost host(Variables{{"IDLE_TIMEOUT_SECONDS", cause == "idle timeout" ? "2" : "600"}});
    StdioClient client(host);
    client.shakeHands();
    const QJsonValue pid = client.call("whoami")["pid"];
    if (cause == "restarted")
        host.cli({"restart", sessionOf(host)["id"].toString()});
    if (cause == "shutdown")
        host.restart();
    REQUIRE(eventually([&] { return host.notes("clean") == 1; }));

    CHECK(client.ask(rpc("tools/list", 1))["result"].isObject());
    const QString error = errorOf(client.ask(toolCall("echo", 2)));
    CHECK(error.contains(cause));
    CHECK(error.contains("state was lost"));
    CHECK(client.call("whoami")["pid"] != pid);
}

TEST_CASE("a late answer to a dead REA's question never reaches the next one")
{
    const TestHost host;
    StdioClient client(host);
    client.shakeHands();
    client.send(toolCall("ask", 1));
    const QJsonValue stale = client.next()["id"];
    host.cli({"restart", sessionOf(host)["id"].toString()});
    CHECK(client.next()["error"]["code"] == -32603);
    CHECK(client.next()["params"]["requestId"] == stale);

    client.send(toolCall("ask", 2));
    CHECK(client.next()["method"] == listChanged);
    const QJsonValue fresh = client.next()["id"];
    const auto answer = [](const QJsonValue &id, const char *action) {
        return toJson(QJsonObject{
            {"jsonrpc", "2.0"}, {"id", id}, {"result", QJsonObject{{"action", action}}}});
    };
    client.send(answer(stale, "accept"));
    CHECK(client.ask(answer(fresh, "decline"))["result"]["structuredContent"]["answer"]["action"]
          == "decline");
}

TEST_CASE("when the user ends the session, the connector answers what is in flight and exits")
{
    const TestHost host;
    StdioClient client(host);
    client.shakeHands();
    client.send(toolCall("held", 1));
    client.next();
    host.cli({"kill", sessionOf(host)["id"].toString()});
    CHECK(errorOf(client.next()).startsWith("-32603 Session ended: ended by the user"));
    CHECK(client.exitCode() == 0);
}

TEST_CASE("nine idle chats and a working one fit in two slots")
{
    const TestHost host(Variables{{"MAX_SESSIONS", "2"}});
    StdioClient working(host);
    working.shakeHands();
    const QJsonValue pid = working.call("whoami")["pid"];
    std::deque<StdioClient> chats;
    while (chats.size() < 9)
        chats.emplace_back(host).send(initialize());
    for (StdioClient &chat : chats) {
        CHECK(chat.next()["result"].isObject());
        chat.send(rpc("notifications/initialized"));
    }
    for (StdioClient &chat : chats) {
        CHECK(chat.ask(rpc("tools/list", 1))["result"].isObject());
        CHECK(chat.heard.isEmpty());
        CHECK(host.endpoint.liveProcesses() <= 2);
    }
    const McpSession http(host.endpoint);
    CHECK(working.call("whoami")["pid"] == pid);
}

TEST_CASE("connectors that start together start one host, with none of their secrets")
{
    const NoHost box({{"$API_KEY", "hush"},
                      {"$REA_CEILING", "wide"},
                      {"$LC_TIME", "C"},
                      {"$DISPLAY", "/nonexistent:0"}});
    QTcpServer squatter; // The connector needs no port.
    REQUIRE(squatter.listen(QHostAddress::LocalHost, box.endpoint.port));
    std::deque<StdioClient> clients;
    while (clients.size() < 3)
        clients.emplace_back(box).send(initialize());
    for (StdioClient &client : clients)
        CHECK(client.next()["result"].isObject());
    CHECK(box.cli({"sessions", "--json"}).json().toArray().size() == 3);
    CHECK(readFile(box.path("bridge/logs/rea-bridge.log")).count("token ready") == 1);

    const qint64 pid = box.hostPid();
    const QByteArray environment = readFile(QString("/proc/%1/environ").arg(pid));
    CHECK(environment.contains("LC_TIME=C"));
    CHECK_FALSE((environment.contains("hush") || environment.contains("wide")));
    CHECK(::getsid(static_cast<pid_t>(pid)) != ::getsid(0));
}

TEST_CASE("the desktop's variables are recovered from the client that stripped them")
{
    const NoHost box({{"$XDG_DATA_DIRS", "/from/login"}, {"$API_KEY", "hush"}});
    const CommandResult headers =
        box.run("/bin/sh", {"-c", R"(env -u XDG_DATA_DIRS "$0" headers; true)", BRIDGE_PROGRAM});
    CHECK(headers.json()["Authorization"] == QString("Bearer ") + testToken);
    CHECK(readFile(QString("/proc/%1/environ").arg(box.hostPid()))
              .contains("XDG_DATA_DIRS=/from/login"));
}

TEST_CASE("a host that a snap starts has the user's folders, shell and proxy, and a lasting PATH")
{
    NoHost box({{"$XDG_DATA_HOME", "/from/login"}, {"$https_proxy", "http://127.0.0.1:9"}});
    QDir(box.path()).mkpath("fnm_multishells");
    QDir(box.path()).mkpath("node/bin");
    REQUIRE(QFile::link(box.path("node"), box.path("fnm_multishells/1_2")));
    box.set({{"$PATH", box.path("fnm_multishells/1_2/bin") + ":/usr/bin:/bin"}});
    // The outer shell stands for the login session, and the inner one for the client.
    writeScript(box.path("client"),
                "#!/bin/sh\nenv -u SHELL -u https_proxy \"$1\" headers; true\n");
    box.run("/bin/sh", {"-c", R"(SNAP=/snap/c XDG_DATA_HOME="$HOME/snap/c/1" ./client "$0"; true)",
                        BRIDGE_PROGRAM});

    const QByteArrayList host =
        readFile(QString("/proc/%1/environ").arg(box.hostPid())).split('\0');
    CHECK(host.contains("XDG_DATA_HOME=/from/login"));
    CHECK(host.contains("SHELL=/bin/false"));
    CHECK(host.contains("https_proxy=http://127.0.0.1:9"));
    CHECK(host.contains("PATH=" + box.path("node/bin").toUtf8() + ":/usr/bin:/bin"));
}

TEST_CASE("a connector brings back a host that crashed, and not one that the user quit")
{
    const NoHost box;
    writeFile(box.path("bridge/run/starting.lock"),
              {}); // As a connector that was killed leaves it.
    StdioClient client(box);
    client.shakeHands();
    const qint64 pid = box.hostPid();
    REQUIRE(pid > 1);
    ::kill(static_cast<pid_t>(pid), SIGKILL);
    REQUIRE(eventually([&] { return box.notes("clean") == 1 || !isAlive(pid); }));
    CHECK(eventually([&] { return client.ask(rpc("tools/list", 1))["result"].isObject(); }));

    REQUIRE(box.cli({"stop"}).code == 0);
    CHECK(errorOf(client.ask(rpc("tools/list", 2))).startsWith("-32000 REA Bridge isn't running"));
    CHECK(box.cli({"status"}).code == 1);
    box.cli({"headers"});
    CHECK(client.ask(rpc("tools/list", 3))["result"].isObject());
}

TEST_CASE("another user can neither reach the socket nor stand in for it")
{
    TestHost host;
    const QString run = host.path("bridge/run");
    CHECK(isOwnerOnly(run));
    CHECK(isOwnerOnly(run + "/host.sock"));
    if (::geteuid() != 0) {
        WARN("Only root can play the other user; the modes alone were checked.");
        return;
    }
    // With every mode wide open, it is down to each end's check of the other.
    host.run("chmod", {"-R", "a+rwx", host.path()});
    const auto asNobody = [](const std::function<void()> &action) {
        REQUIRE(::seteuid(65534) == 0);
        action();
        REQUIRE(::seteuid(0) == 0);
    };
    QLocalSocket stranger;
    asNobody([&] { stranger.connectToServer(run + "/host.sock"); });
    REQUIRE(stranger.isOpen());
    stranger.write(R"({"v":1,"command":"token"})"
                   "\n");
    CHECK(eventually([&] { return stranger.state() == QLocalSocket::UnconnectedState; }));
    CHECK(stranger.bytesAvailable() == 0);

    host.signal(SIGTERM); // It would take its socket back.
    REQUIRE(host.exitCode() == 0);
    host.set({{"MAX_SESSIONS", "0"}}); // So would a new one.
    QLocalServer impostor;

    asNobody([&] { impostor.listen(run + "/host.sock"); });
    REQUIRE(impostor.isListening());
    CHECK(errorOf(StdioClient(host).ask(initialize())).startsWith("-32000"));
    REQUIRE(impostor.hasPendingConnections());
    while (const QLocalSocket *caller = impostor.nextPendingConnection())
        CHECK(caller->bytesAvailable() == 0);
}

TEST_CASE("a host that can't start gives the client the reason")
{
    const NoHost box(Variables{{"MAX_SESSIONS", "0"}});
    CHECK(errorOf(StdioClient(box).ask(initialize())).contains("REA_BRIDGE_MAX_SESSIONS must be"));
}

TEST_CASE("the warm spare is used, replaced, and kept within the limit")
{
    const TestHost host({{"WARM_SPARE", "true"}, {"MAX_SESSIONS", "2"}});
    const qint64 spare = host.logged({{"msg", "REA started"}})["pid"].toInteger();
    CHECK(host.endpoint.liveProcesses() == 1);
    CHECK(host.cli({"sessions"}).out == "No sessions.\n");
    McpSession first(host.endpoint);
    CHECK(first.pid() == spare);
    CHECK(first.call("seen")["lines"][0] == QString(initialize().toHex()));

    REQUIRE(eventually([&] { return host.notes("started") == 2; }));
    REQUIRE(host.cli({"config", "set", "workdir", "/usr"}).code == 0);
    CHECK(eventually([&] { return host.notes("started") == 3; }));
    CHECK(McpSession(host.endpoint).call("whoami")["cwd"] == "/usr");
    CHECK(host.endpoint.post(initialize()).status() == 503);
    CHECK(host.notes("started") == 3);
}

TEST_CASE("a warm spare that keeps dying is retried ever later")
{
    const TestHost host({{"WARM_SPARE", "true"}, {"REA_COMMAND", "/bin/false"}});
    for (const int seconds : {1, 2, 4})
        CHECK_FALSE(host.logged({{"retry_seconds", seconds}}).isEmpty());
}
