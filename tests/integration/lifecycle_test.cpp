#include "support/test_host.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

#include <csignal>

namespace {

/// The contract counts a client as gone three seconds after it closed its stream.
void letThreeSecondsPass()
{
    const QDeadlineTimer threshold(3300ms);
    eventually([&] { return threshold.hasExpired(); });
}

void killProcess(qint64 pid, int signal)
{
    REQUIRE(pid > 1);
    ::kill(static_cast<pid_t>(pid), signal);
}

} // namespace

TEST_CASE("each session has a clean process of its own")
{
    TestHost host({{"WORKDIR", "/usr"}, {"$REA_OWN", "a b"}}, TestHost::Start::Later);
    writeFile(host.path("bridge/settings.toml"), "[env]\nADDED = '$(x)'\nREA_BRIDGE_X = '1'\n");
    host.start();
    const QJsonValue child = McpSession(host.endpoint).call("whoami");
    CHECK(child["pid"].toInteger() != McpSession(host.endpoint).pid());
    CHECK(child["group"] == child["pid"]);
    CHECK(child["cwd"] == "/usr");
    CHECK(child["descriptors"] == 3);
    CHECK(child["status"].toString().contains(
        "SigBlk:\t0000000000000000\nSigIgn:\t0000000000000000"));
    CHECK(child["env"].toArray().contains("REA_OWN=a b"));
    CHECK(child["env"].toArray().contains("ADDED=$(x)"));
    CHECK_FALSE(toJson(child["env"]).contains("REA_BRIDGE_"));
}

TEST_CASE("an initialize that fails frees its slot, and the log says why")
{
    const auto [variable, value, cause] = GENERATE(table<QString, QString, QString>({
        {"$DEMO_INITIALIZE", "exit", "exited with code 1"},
        {"$DEMO_INITIALIZE", "hang", "within 2 s"},
        {"REA_COMMAND", "/no/such/rea", "/no/such/rea"},
        {"REA_COMMAND", "", "Exec format error"},
    }));
    TestHost host({{variable, value}, {"START_TIMEOUT_SECONDS", "2"}}, TestHost::Start::Later);
    if (value.isEmpty()) {
        writeScript(host.path("not-a-program"), "echo a shell would run this");
        host.set({{variable, host.path("not-a-program")}});
    }
    host.start();
    HttpClient reply = host.endpoint.post(initialize());
    CHECK(reply.refusal() == "500 -32000");
    CHECK(reply.json()["error"]["message"] == "Could not start REA");
    CHECK(host.logged({{"reason", "start_failed"}})["detail"].toString().contains(cause));
    CHECK(eventually([&] { return host.endpoint.liveProcesses() == 0; }));
}

TEST_CASE("an error reply to initialize is relayed with no session id")
{
    const TestHost host(Variables{{"$DEMO_INITIALIZE", "error"}});
    HttpClient reply = host.endpoint.post(initialize());
    CHECK(reply.messages().last()["error"]["code"] == -32602);
    CHECK(reply.header("mcp-session-id").isEmpty());
    CHECK(eventually([&] { return host.notes("clean") == 1; }));
}

TEST_CASE("a client that leaves during initialize takes its process with it")
{
    const TestHost host(Variables{{"$DEMO_INITIALIZE", "hang"}});
    HttpClient leaving = host.endpoint.post(initialize());
    REQUIRE(eventually([&] { return host.notes("started") == 1; }));
    CHECK(host.endpoint.liveProcesses() == 1);
    leaving.drop();
    CHECK(eventually([&] { return host.notes("clean") == 1; }));
}

TEST_CASE("an initialize that the user cuts short is told so")
{
    const TestHost host(Variables{{"$DEMO_INITIALIZE", "hang"}});
    HttpClient waiting = host.endpoint.post(initialize());
    CHECK(host.cli({"kill", host.logged({{"msg", "REA started"}})["session_id"].toString()}).code
          == 0);
    const QJsonValue reply = waiting.nextMessage();
    CHECK(reply["id"] == 0);
    CHECK(reply["error"]["code"] == -32603);
    CHECK(waiting.header("mcp-session-id").isEmpty());
}

TEST_CASE("the idle timer stands still only while a connected client waits")
{
    const TestHost host(Variables{{"IDLE_TIMEOUT_SECONDS", "2"}});
    const McpSession waiting(host.endpoint);
    HttpClient call = waiting.post(toolCall("silent", 1));
    call.status();
    const McpSession listening(host.endpoint);
    CHECK(listening.listen().messages().isEmpty());
    CHECK_FALSE(listening.isOpen());
    CHECK(waiting.isOpen());

    call.drop();
    CHECK_FALSE(
        host.logged({{"reason", "idle_timeout"}, {"session_id", QString(waiting.id)}}).isEmpty());
}

TEST_CASE("at the limit an abandoned session makes room, one without tool calls first")
{
    const TestHost host(Variables{{"MAX_SESSIONS", "4"}});
    McpSession worked(host.endpoint);
    const McpSession unused(host.endpoint);
    const McpSession cameBack(host.endpoint);
    const McpSession waiting(host.endpoint);
    worked.call("echo");
    const HttpClient call = waiting.post(toolCall("silent", 1));
    for (const McpSession *session : {&cameBack, &waiting, &std::as_const(worked), &unused})
        session->listen().drop();
    letThreeSecondsPass();
    REQUIRE(cameBack.isOpen());

    const McpSession fifth(host.endpoint);
    CHECK_FALSE(unused.isOpen());
    const McpSession sixth(host.endpoint);
    CHECK_FALSE(worked.isOpen());
    HttpClient refused = host.endpoint.post(initialize());
    CHECK(refused.refusal() == "503 -32000");
    CHECK_FALSE(refused.header("retry-after").isEmpty());
}

TEST_CASE("initialize waits for a stopping process, but not for ever")
{
    const auto [grace, status] = GENERATE(table<QString, int>({{"1", 200}, {"60", 503}}));
    const TestHost host({{"MAX_SESSIONS", "1"}, {"STOP_GRACE_SECONDS", grace}});
    McpSession slow(host.endpoint);
    slow.call("linger");
    CHECK(slow.request("DELETE").status() == 200);
    host.endpoint.post(initialize()).drop(); // Leaves the queue, so it gets no process.
    CHECK(host.endpoint.post(initialize()).status() == status);
    CHECK(host.notes("started") == (status == 200 ? 2 : 1));
}

TEST_CASE("stopping is end of input, the grace period, SIGTERM and SIGKILL")
{
    const auto [deaf, signal, least] = GENERATE(table<bool, int, int>({
        {false, SIGTERM, 1000},
        {true, SIGKILL, 3000},
    }));
    const TestHost host;
    McpSession session(host.endpoint);
    session.call("linger", {{"deaf", deaf}});
    QElapsedTimer clock;
    clock.start();
    CHECK(session.request("DELETE").body().isEmpty());
    CHECK_FALSE(host.logged({{"signal", signal}}).isEmpty());
    CHECK(clock.elapsed() >= least - 1);
    CHECK(host.notes("eof") == 1);
}

TEST_CASE("no descendant survives its session, however that ends")
{
    const QString ending = GENERATE(as<QString>(), "delete", "crash", "force", "host killed");
    CAPTURE(ending);
    TestHost host(Variables{{"STOP_GRACE_SECONDS", ending == "force" ? "600" : "1"}});
    McpSession session(host.endpoint);
    const qint64 server = session.pid();
    const qint64 engine = session.call("engine")["pid"].toInteger();
    const qint64 othersEngine = McpSession(host.endpoint).call("engine")["pid"].toInteger();
    session.call("linger");
    HttpClient call = session.post(toolCall("silent", 1));
    call.status();
    REQUIRE(isAlive(engine));

    if (ending == "delete")
        session.request("DELETE").status();
    else if (ending == "crash")
        killProcess(server, SIGABRT);
    else if (ending == "force")
        host.cli({"kill", session.id, "--force"});
    else
        host.signal(SIGKILL);

    CHECK(eventually([&] { return !isAlive(server) && !isAlive(engine); }));
    if (ending == "host killed") {
        CHECK(host.exitCode() == -1);
        CHECK(host.notes("clean") == 1);
        host.start(); // Over the lock and socket that it left.
        return;
    }
    const QString message = call.nextMessage()["error"]["message"].toString();
    CHECK(message.contains(ending == "crash" ? "SIGABRT" : ending == "force" ? "user" : "client"));
    CHECK(isAlive(othersEngine));
}

TEST_CASE("a server may still write while it cleans up after a killed host")
{
    TestHost host({{"REA_COMMAND", "/bin/sh"}, {"STOP_GRACE_SECONDS", "30"}},
                  TestHost::Start::Later);
    const QString script = R"("$0"; seq 100000 >&2 && seq 100000 && touch "$HOME/sh.survived")";
    host.set({{"REA_ARGS", toJson(QJsonArray{"-c", script, DEMO_SERVER})}});
    host.start();
    const McpSession session(host.endpoint);
    host.signal(SIGKILL);
    CHECK(host.exitCode() == -1);
    CHECK(eventually([&] { return host.notes("survived") == 1; }));
}

TEST_CASE("a signal stops the host gracefully, and a second one by force")
{
    TestHost host(Variables{{"STOP_GRACE_SECONDS", "600"}});
    McpSession stubborn(host.endpoint);
    const qint64 pid = stubborn.pid();
    stubborn.call("linger", {{"deaf", true}});
    HttpClient call = McpSession(host.endpoint).post(toolCall("silent", 1));
    call.status();

    host.signal(SIGHUP);
    REQUIRE_FALSE(host.logged({{"msg", "stopping"}}).isEmpty());
    host.signal(SIGHUP);
    host.signal(GENERATE(SIGTERM, SIGINT));
    CHECK(call.nextMessage()["error"]["message"].toString().contains("shutdown"));
    CHECK(eventually([&] { return host.notes("clean") == 1; }));
    CHECK(HttpClient(host.endpoint.port).isClosed());
    CHECK(isAlive(pid));
    // Two that arrive before the host has run count as one.
    CHECK(eventually([&] {
        host.signal(SIGTERM);
        return host.process.state() == QProcess::NotRunning;
    }));
    CHECK(host.exitCode() == 0);
    CHECK_FALSE(isAlive(pid));
}
