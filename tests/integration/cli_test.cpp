#include "support/test_host.h"

#include <QTcpServer>

TEST_CASE("every command has help, and bad usage is exit code 2")
{
    const Sandbox box;
    for (const QString command :
         {"serve", "status", "sessions", "kill", "logs", "token", "config", "stop"}) {
        const CommandResult help = box.cli({command, "--help"});
        CHECK(help.code == 0);
        CHECK(help.out.contains("Usage: rea-bridge " + command));
    }
    for (const QStringList &words : QList<QStringList>{{},
                                                       {"dance"},
                                                       {"kill"},
                                                       {"config"},
                                                       {"serve", "--token", testToken},
                                                       {"serve", "--port", "0"}}) {
        const CommandResult result = box.cli(words);
        CHECK(result.code == 2);
        CHECK_FALSE(result.err.isEmpty());
        CHECK_FALSE(result.err.contains(testToken));
    }
}

TEST_CASE("without a host, commands say so and fail")
{
    const Sandbox box;
    CHECK(box.cli({"status"}).out.contains("not running"));
    CHECK(box.cli({"status", "--json"}).json()["running"] == false);
    for (const QString command : {"status", "sessions", "logs", "token", "stop"})
        CHECK(box.cli({command}).code == 1);
}

TEST_CASE("a taken port and a second host are exit code 1, named")
{
    const TestHost host;
    const CommandResult second = host.cli({"serve"});
    CHECK(second.code == 1);
    CHECK(second.err.contains("already running"));
    const CommandResult taken = host.cli({"serve", "--home", host.path("other")});
    CHECK(taken.code == 1);
    CHECK(taken.err.contains(QString("Port %1 is already in use").arg(host.endpoint.port)));
    CHECK(host.cli({"status"}).code == 0);
}

TEST_CASE("a lock file that nobody holds stops no start")
{
    TestHost host({}, TestHost::Start::Later);
    writeFile(host.path("bridge/run/host.lock"), "");
    host.start();
    CHECK(host.cli({"status"}).code == 0);
}

TEST_CASE("status, sessions, kill and stop act on the running host")
{
    TestHost host;
    McpSession session(host.endpoint, initialize("2025-06-18", "evil\x1b[2J"));
    const QJsonValue status = host.cli({"status", "--json"}).json();
    CHECK(status["url"] == QString("http://127.0.0.1:%1/mcp").arg(host.endpoint.port));
    CHECK(status["healthy"] == true);
    CHECK(status["sessions"] == 1);
    CHECK(status["token"]["storage"] == "environment");
    CHECK_FALSE(toJson(status).contains(testToken));

    const QJsonValue row = host.cli({"sessions", "--json"}).json()[0];
    CHECK(row["id"] == QString(session.id));
    CHECK(row["pid"] == session.pid());
    CHECK(row["state"] == "idle");
    CHECK(host.cli({"sessions"}).out.contains(R"(evil\u001b[2J 1.2)"));
    CHECK_FALSE(host.cli({"logs"}).out.contains('\x1b'));

    for (const QString wrong : {"zz", ""})
        CHECK(host.cli({"kill", wrong}).code == 1);
    CHECK(host.cli({"kill", session.id.left(4)}).code == 0);
    CHECK_FALSE(session.isOpen());

    McpSession last(host.endpoint);
    const qint64 pid = last.pid();
    last.call("linger");
    CHECK(host.cli({"stop"}).code == 0);
    CHECK_FALSE(isAlive(pid));
    CHECK(host.exitCode() == 0);
}

TEST_CASE("sessions ID shows calls, processes and stderr, and no body")
{
    const TestHost host;
    McpSession session(host.endpoint);
    const qint64 engine = session.call("engine")["pid"].toInteger();
    session.call("echo", {{"error", "only-in-a-body"}});
    session.call("stderr", {{"text", "token=hush \x1b[2J\n"}});
    HttpClient call = session.post(toolCall("held", 1));
    call.nextMessage();
    host.logged({{"source", "rea"}});

    const QJsonValue detail = host.cli({"sessions", session.id.left(6), "--json"}).json();
    CHECK(detail["call"]["tool"] == "held");
    CHECK(detail["call"]["total"] == 3);
    CHECK(detail["calls"][2]["outcome"] == "tool_error");
    CHECK(detail["calls"][2]["reply_bytes"].toInt() > 0);
    CHECK(detail["processes"].toArray().size() == 2);
    CHECK(toJson(detail["processes"]).contains("\"pid\":" + QByteArray::number(engine)));
    CHECK(detail["processes"][0]["command"].toString().startsWith(DEMO_SERVER " --"));
    CHECK(detail["memory_bytes"].toInteger() > detail["processes"][0]["memory_bytes"].toInteger());
    CHECK_FALSE(toJson(detail).contains("only-in-a-body"));
    CHECK(host.cli({"sessions", session.id}).out.contains(R"(token=[REDACTED] \u001b[2J)"));

    session.post(toolCall("die", 2, {{"code", 7}})).messages();
    CHECK(eventually([&] { return host.cli({"sessions"}).out == "No sessions.\n"; }));
    CHECK(host.cli({"sessions", "--all"}).out.contains("REA exited with code 7"));
    CHECK(host.cli({"sessions", session.id, "--json"}).json()["end"]["code"] == 7);
    CHECK(host.cli({"kill", session.id}).err.contains("already ended"));
}

TEST_CASE("cancel tells REA and the client, and the session lives on")
{
    const TestHost host;
    McpSession session(host.endpoint);
    HttpClient first = session.post(toolCall("silent", "a"));
    first.status();
    HttpClient second = session.post(toolCall("silent", "b"));
    second.status();
    CHECK(host.cli({"cancel", session.id, "3", "--json"}).json()["in_flight"] == 1);
    CHECK(second.nextMessage()["error"]["message"] == "Cancelled by the user");
    CHECK(host.cli({"cancel", session.id}).code == 0);
    CHECK(first.nextMessage()["id"] == "a");
    CHECK(host.cli({"cancel", session.id}).code == 1);

    const QJsonValue told =
        parseJson(QByteArray::fromHex(session.call("seen")["lines"][4].toString().toLatin1()));
    CHECK(told["method"] == "notifications/cancelled");
    CHECK(told["params"]["requestId"] == "b");
}

TEST_CASE("a session that is kept alive neither times out nor is reclaimed")
{
    const TestHost host(Variables{{"MAX_SESSIONS", "2"}});
    const McpSession kept(host.endpoint);
    CHECK(host.cli({"keep", kept.id}).code == 0);
    kept.listen().drop();
    REQUIRE(host.cli({"config", "set", "idle_timeout_seconds", "4"}).code == 0);
    CHECK(McpSession(host.endpoint).listen().messages().isEmpty()); // Outlived by the kept one.

    const McpSession other(host.endpoint);
    CHECK(host.endpoint.post(initialize()).status() == 503);
    CHECK(host.cli({"keep", kept.id, "--off", "--json"}).json()["idle_seconds_left"].isDouble());
    CHECK(host.endpoint.post(initialize()).status() == 200);
    CHECK_FALSE(kept.isOpen());
}

TEST_CASE("an ambiguous id ends no session")
{
    const TestHost host(Variables{{"MAX_SESSIONS", "17"}});
    QSet<QString> starts;
    QString start;
    for (; !starts.contains(start); start = McpSession(host.endpoint).id.left(1)) {
        if (!start.isEmpty())
            starts.insert(start);
    }
    CHECK(host.cli({"kill", start}).err.contains("fits 2 sessions"));
    CHECK(host.endpoint.liveProcesses() == starts.size() + 1);
}

TEST_CASE("logs --follow prints the past and what comes, until the host stops")
{
    TestHost host;
    QProcess follower;
    follower.setProcessEnvironment(host.environment);
    follower.start(BRIDGE_PROGRAM, {"logs", "--follow", "--json"});
    QByteArray printed;
    const auto shows = [&](const char *text) {
        return eventually([&] { return (printed += follower.readAll()).contains(text); });
    };
    CHECK(shows(R"("msg":"listening")"));
    McpSession(host.endpoint).call("stderr", {{"text", "fresh\n"}});
    CHECK(shows(R"("msg":"fresh")"));
    CHECK(host.cli({"stop"}).code == 0);
    CHECK(host.exitCode() == 0);
    CHECK(eventually([&] { return follower.state() == QProcess::NotRunning; }));
    CHECK(follower.exitCode() == 0);
}

TEST_CASE("config works with no host")
{
    const Sandbox box;
    CHECK(box.cli({"config", "get", "max_sessions"}).out == "4\n");
    CHECK(box.cli({"config", "set", "REA_BRIDGE_MAX_SESSIONS", "9"}).code == 0);
    CHECK(box.cli({"config", "get", "max-sessions", "--json"}).json()["source"] == "file");
    CHECK(box.cli({"config", "set", "allowed_hosts", "[::1]"}).code == 0);
    CHECK(box.cli({"config", "set", "workdir", "bridge"}).code == 0);
    CHECK(box.cli({"config", "set", "port", "1"}).err.contains("overridden by the environment"));
    const QString list = box.cli({"config", "list"}).out.simplified();
    CHECK(list.contains("allowed_hosts file [::1] "));
    CHECK(list.contains("workdir file " + box.path("bridge")));
    CHECK(box.cli({"config", "unset", "max_sessions"}).code == 0);
    CHECK(box.cli({"config", "get", "max_sessions"}).out == "4\n");
    for (const QString key : {"max_sessions", "nonsense", "token"})
        CHECK(box.cli({"config", "set", key, testToken}).code == 2);
    CHECK_FALSE(readFile(box.path("bridge/settings.toml")).contains(testToken));
}

TEST_CASE("a damaged settings file stops the start, and stays as it is")
{
    const Sandbox box;
    writeFile(box.path("bridge/settings.toml"), "version = 1\nport 80\n");
    for (const QStringList &words : QList<QStringList>{{"serve"}, {"config", "set", "port", "1"}}) {
        const CommandResult result = box.cli(words);
        CHECK(result.code == 2);
        CHECK(result.err.contains("settings.toml, line 2"));
    }
    CHECK(readFile(box.path("bridge/settings.toml")) == "version = 1\nport 80\n");
}

TEST_CASE("a running host applies a change and keeps its sessions")
{
    TestHost host({{"PORT", ""}}, TestHost::Start::Later);
    REQUIRE(host.cli({"config", "set", "port", QString::number(host.endpoint.port)}).code == 0);
    host.start({"--max-sessions", "2"});
    McpSession session(host.endpoint);
    CHECK(host.cli({"config", "get", "max_sessions", "--json"}).json()["source"] == "flag");

    QTcpServer squatter;
    REQUIRE(squatter.listen(QHostAddress::LocalHost));
    CHECK(host.cli({"config", "set", "port", QString::number(squatter.serverPort())}).code == 1);
    CHECK(session.isOpen());

    session.endpoint.port = freePort();
    CHECK(host.cli({"config", "set", "port", QString::number(session.endpoint.port)}).code == 0);
    CHECK(session.isOpen());
    CHECK(HttpClient(host.endpoint.port).isClosed());
}

TEST_CASE("the host is found without the XDG variables, and from a very long home")
{
    TestHost host({{"HOME", ""}}, TestHost::Start::Later);
    const QString home = host.path(GENERATE(QString("h"), QString(120, 'h')));
    host.set({{"$HOME", home}, {"$XDG_CONFIG_HOME", host.path("moved")}, {"WORKDIR", "/"}});
    REQUIRE(host.cli({"config", "set", "max_sessions", "7"}).code == 0);
    host.start();
    CHECK(isOwnerOnly(home + "/.local/state/rea-bridge/run"));

    host.set({{"$XDG_CONFIG_HOME", ""}});
    CHECK(host.cli({"stop"}).code == 0);
    CHECK(host.exitCode() == 0);
    CHECK(host.cli({"config", "get", "max_sessions"}).out == "7\n");
}

TEST_CASE("on a terminal, serve tells a person how to connect")
{
    const Sandbox box;
    QProcess terminal;
    QProcessEnvironment environment = box.environment;
    environment.insert("SHELL", "/bin/sh");
    environment.insert("BRIDGE", BRIDGE_PROGRAM);
    terminal.setProcessEnvironment(environment);
    terminal.start("script", {"-qec", R"(exec "$BRIDGE" serve >/dev/null)", "/dev/null"});
    QString shown;
    CHECK(eventually([&] { return (shown += terminal.readAll()).contains("Ctrl+C"); }));
    for (const QString &fact :
         {QString("http://127.0.0.1:%1/mcp").arg(box.endpoint.port), QString("REA_BRIDGE_TOKEN"),
          QString(DEMO_SERVER), QString("Bearer")})
        CHECK(shown.contains(fact));
    CHECK_FALSE(shown.contains(testToken));
    terminal.write("\x03");
    CHECK(terminal.waitForFinished());
    CHECK(terminal.exitCode() == 0);
}

TEST_CASE("a bad value's error calls the setting what the user called it")
{
    const Sandbox box;
    for (const QString name : {"max_sessions", "max-sessions", "REA_BRIDGE_MAX_SESSIONS"})
        CHECK(box.cli({"config", "set", name, "99"}).err.contains(": " + name + " must be"));
    const QString refusal = box.cli({"serve", "--max-sessions", "99"}).err;
    CHECK(refusal.contains("--max-sessions must be"));
    CHECK_FALSE(refusal.contains("REA_BRIDGE_"));
}

TEST_CASE("a process's command line is redacted")
{
    TestHost host(Variables{{"REA_ARGS", R"(["--test-tools", "--password", "hunter2"])"}});
    const McpSession session(host.endpoint);
    CHECK(host.cli({"sessions", session.id}).out.contains("--test-tools --password [REDACTED]"));
}

TEST_CASE("REA's JSON log record is printed as its message, and is logged as it came")
{
    TestHost host;
    McpSession session(host.endpoint);
    const QString record = R"({"level":40,"time":0,"application":"rea","msg":"Cleanup failed"})";
    session.call("stderr", {{"text", record + '\n'}});
    host.logged({{"source", "rea"}, {"level", "INFO"}, {"msg", record}});
    CHECK(host.cli({"logs"}).out.contains("WARN  [" + session.id.left(8)
                                          + "] rea: Cleanup failed\n"));
    CHECK(host.cli({"sessions", session.id}).out.contains(" WARN  Cleanup failed\n"));
}
