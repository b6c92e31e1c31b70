// Whatever happens to its files or its processes, the host can be reached and stopped.

#include "support/stdio_client.h"

#include <QDir>
#include <QLocalSocket>
#include <QTimer>

#include <csignal>

namespace {

qint64 parentOf(const QJsonValue &whoami)
{
    return whoami["status"].toString().section("PPid:", 1).section('\n', 0, 0).toLongLong();
}

} // namespace

TEST_CASE("the host puts back what is deleted, and a second one never takes its place")
{
    TestHost host;
    StdioClient client(host);
    client.shakeHands();
    const QJsonValue pid = client.call("whoami")["pid"];
    const QString gone = GENERATE(as<QString>(), "run/host.sock", "run/host.lock", "run");
    host.signal(SIGSTOP); // The second host comes before the first has noticed.
    host.run("rm", {"-r", host.path("bridge/" + gone)});
    const CommandResult second = host.cli({"serve", "--background"});
    host.signal(SIGCONT);
    CHECK(second.code == 1);
    CHECK(second.err.contains("already running"));

    StdioClient(host).shakeHands();
    CHECK(host.cli({"status", "--json"}).json()["pid"] == host.process.processId());
    CHECK(eventually([&] { return QFile::exists(host.path("bridge/run/host.lock")); }));
    CHECK(isOwnerOnly(host.path("bridge/run")));
    CHECK(client.call("whoami")["pid"] == pid);
    CHECK(host.cli({"stop"}).code == 0);
}

TEST_CASE("the log and the socket come back after the bridge's whole folder is deleted")
{
    const TestHost host;
    host.logged({{"msg", "found REA"}});
    QDir(host.path("bridge")).removeRecursively();
    CHECK(eventually([&] { return host.cli({"status"}).code == 0; }));
    McpSession(host.endpoint).call("echo");
    CHECK(eventually([&] {
        return readFile(host.path("bridge/logs/rea-bridge.log")).contains("session opened");
    }));
    CHECK(isOwnerOnly(host.path("bridge/logs")));
}

TEST_CASE("a connector that was welcomed before a stop gets no session during it")
{
    TestHost host(Variables{{"STOP_GRACE_SECONDS", "60"}});
    McpSession(host.endpoint).call("linger");
    QLocalSocket link;
    link.connectToServer(host.path("bridge/run/host.sock"));
    link.write(R"({"v":1,"command":"connect","link":6})"
               "\n");
    REQUIRE(eventually([&] { return link.canReadLine(); }));
    link.readLine();

    host.signal(SIGTERM);
    REQUIRE(eventually([&] { return host.notes("eof") == 1; }));
    link.write(initialize() + '\n');
    REQUIRE(eventually([&] { return link.canReadLine(); }));
    CHECK(link.readLine().contains("REA Bridge is stopped"));
    CHECK(errorOf(StdioClient(host).ask(initialize())).contains("REA Bridge is stopped"));
    CHECK(host.notes("started") == 1);
    CHECK(host.cli({"stop", "--force"}).code == 0);
}

TEST_CASE("force ends a session whose keeper is stopped")
{
    TestHost host;
    McpSession session(host.endpoint);
    const QJsonValue self = session.call("whoami");
    REQUIRE(parentOf(self) > 1);
    ::kill(static_cast<pid_t>(parentOf(self)), SIGSTOP);
    CHECK(host.cli(GENERATE(false, true) ? QStringList{"stop", "--force"}
                                         : QStringList{"kill", session.id, "--force"})
              .code
          == 0);
    CHECK(
        eventually([&] { return !isAlive(self["pid"].toInteger()) && !isAlive(parentOf(self)); }));
}

TEST_CASE("a keeper exits even if the SIGCONT of an order meets its exit")
{
    // The hang that this test looks for can happen only in a build with the sanitizers.
    for (int attempt = 0; attempt < 20; ++attempt) {
        QProcess keeper; // The shell gives it a control descriptor, and it runs an empty command.
        keeper.start("/bin/sh", {"-c", R"(exec "$0" 3 1 /bin/sh -c : 3<&0)", KEEPER_PROGRAM});
        REQUIRE(keeper.waitForStarted());
        const auto pid = static_cast<pid_t>(keeper.processId());
        QTimer orders;
        orders.callOnTimeout([&] {
            if (keeper.state() == QProcess::Running)
                ::kill(pid, SIGCONT);
        });
        orders.start(0ms);
        REQUIRE(eventually([&] { return keeper.state() == QProcess::NotRunning; }));
        CHECK(keeper.exitStatus() == QProcess::NormalExit);
        CHECK(keeper.exitCode() == 0);
    }
}

TEST_CASE("force ends a host that is frozen, and its REA follows")
{
    TestHost host;
    const qint64 pid = McpSession(host.endpoint).pid();
    host.signal(SIGSTOP);
    CHECK(host.cli({"stop", "--force"}).code == 0);
    CHECK(host.exitCode() == -1);
    CHECK(eventually([&] { return !isAlive(pid); }));
    CHECK_FALSE(QFile::exists(host.path("bridge/run/host.sock")));
}

TEST_CASE("after an upgrade removes the old folder, sessions go on, open, and bring back a host")
{
    TestHost host({}, TestHost::Start::Later);
    const QString built = QFileInfo(BRIDGE_PROGRAM).path() + "/..";
    QDir(host.path()).mkpath("old/bin");
    REQUIRE(QFile::copy(BRIDGE_PROGRAM, host.path("old/bin/rea-bridge")));
    REQUIRE(host.run("cp", {"-r", built + "/libexec", "old"}).code == 0);
    host.set({{"$PATH", built + "/bin:/usr/bin:/bin"}});
    host.launch(host.path("old/bin/rea-bridge"), {"serve"});
    REQUIRE(eventually([&] { return host.listens(); }));
    StdioClient old(host, {}, {}, host.path("old/bin/rea-bridge"));
    old.shakeHands();
    const QJsonValue pid = old.call("whoami")["pid"];

    QDir(host.path("old")).removeRecursively();
    StdioClient(host).shakeHands();
    CHECK(old.call("whoami")["pid"] == pid);
    CHECK(host.cli({"status", "--json"}).json()["healthy"] == true);

    host.signal(SIGKILL);
    host.exitCode();
    CHECK(eventually([&] { return old.ask(rpc("tools/list", 1))["result"].isObject(); }));
    CHECK(host.cli({"stop"}).code == 0);
}
