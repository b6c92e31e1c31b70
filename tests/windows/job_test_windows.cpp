#include "support/cases.h"

#include "bridge/process/child_process.h"
#include "bridge/process/keeper/objects_windows.h"

#include <winternl.h>

namespace {

using bridge::windows::Handle;

/// Kills the keeper of a REA that the test has started.
void killKeeperOf(qint64 rea)
{
    const Handle child(::OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, DWORD(rea)));
    PROCESS_BASIC_INFORMATION basics{};
    REQUIRE(::NtQueryInformationProcess(child.get(), ProcessBasicInformation, &basics,
                                        sizeof basics, nullptr)
            == 0);
    const Handle keeper(
        ::OpenProcess(PROCESS_TERMINATE, FALSE, DWORD(basics.InheritedFromUniqueProcessId)));
    REQUIRE(::TerminateProcess(keeper.get(), 1));
}

QString temporaryFolderOf(McpSession &session)
{
    const QStringList variables = session.call("whoami")["env"].toVariant().toStringList();
    return variables.filter(QRegularExpression("^TEMP=")).value(0).sliced(5);
}

} // namespace

TEST_CASE("nothing that REA has started outlives its session, its keeper or its host")
{
    const QString end = GENERATE(as<QString>(), "session", "crash", "keeper", "host");
    CAPTURE(end);
    TestHost host;
    McpSession session(host.endpoint);
    const qint64 rea = session.pid();
    const qint64 engine = session.call("engine")["pid"].toInteger();
    REQUIRE(isAlive(engine));

    if (end == "session")
        CHECK(session.request("DELETE").status() == 200);
    else if (end == "crash")
        session.post(toolCall("die", 1, {{"code", 3}})).status();
    else if (end == "keeper")
        killKeeperOf(rea);
    else
        host.process.kill();
    CHECK(eventually([&] { return !isAlive(rea) && !isAlive(engine); }));
    if (end == "host")
        host.exitCode();
}

TEST_CASE("REA gets its grace period when the host is killed, and its temporary folder goes")
{
    TestHost host({{"STOP_GRACE_SECONDS", "30"}});
    McpSession session(host.endpoint);
    const QString folder = temporaryFolderOf(session);
    REQUIRE(folder.contains(R"(\Temp\rea-)"));
    const QString sample = folder + "/deep/" + QString(150, 'x') + '/' + QString(150, 'y');
    writeFile(sample, "MZ");
    REQUIRE(QFile::setPermissions(sample, QFile::ReadOwner));
    writeFile(folder + "/rea-extracted-1/kept", "for the user");

    host.process.kill();
    host.exitCode();
    CHECK(eventually([&] { return host.notes("clean") == 1; }));
    CHECK(eventually([&] { return !QFileInfo::exists(folder + "/deep"); }));
    CHECK(readFile(folder + "/rea-extracted-1/kept") == "for the user");
}

TEST_CASE("a REA that outstays its grace period is killed, and the log says how")
{
    const TestHost host;
    McpSession session(host.endpoint);
    const qint64 rea = session.pid();
    session.call("linger");
    CHECK(session.request("DELETE").status() == 200);
    CHECK(eventually([&] { return !isAlive(rea); }));
    CHECK(host.notes("eof") == 1);
    CHECK(host.notes("clean") == 0);
    CHECK(eventually([&] {
        return readFile(host.path("stdout")).contains("was killed by TerminateJobObject");
    }));
}

TEST_CASE("a crash is reported by its exception, and an exit by its code")
{
    const auto [code, words] =
        GENERATE(std::pair(int(0xC0000005), "killed by exception 0xC0000005"),
                 std::pair(-1, "exited with code -1"));
    const TestHost host;
    StdioClient client(host);
    client.shakeHands();
    const QString message =
        client.ask(toolCall("die", 1, {{"code", code}}))["error"]["message"].toString();
    CAPTURE(message);
    CHECK(message.contains(words));
}

TEST_CASE("REA's exit code arrives even if the host is busy when REA exits")
{
    const std::unique_ptr<bridge::ChildProcess> child(bridge::makeChildProcess(KEEPER_PROGRAM));
    QString outcome;
    QObject::connect(child.get(), &bridge::ChildProcess::done,
                     [&outcome](const bridge::ExitStatus &status) { outcome = status.describe(); });
    child->start({DEMO_SERVER, {"--test-tools"}, bridge::systemEnvironment()}, 30s);
    REQUIRE(eventually([&] { return child->pid() != 0; }));
    const Handle rea(::OpenProcess(PROCESS_TERMINATE | SYNCHRONIZE, FALSE, DWORD(child->pid())));
    const Handle keeper(::OpenProcess(SYNCHRONIZE, FALSE, DWORD(child->treeRootPid())));
    REQUIRE(::TerminateProcess(rea.get(), 7));
    // The keeper stays until its report has been read, so this order doesn't meet a closed pipe.
    CHECK(::WaitForSingleObject(keeper.get(), 1000) == WAIT_TIMEOUT);
    child->kill();
    CHECK(eventually([&] { return !outcome.isEmpty(); }));
    CHECK(outcome == "exited with code 7");
    CHECK(::WaitForSingleObject(keeper.get(), 20'000) == WAIT_OBJECT_0);
}

TEST_CASE("a session's processes and memory come from its job")
{
    const TestHost host;
    McpSession session(host.endpoint);
    const qint64 rea = session.pid();
    const qint64 engine = session.call("engine")["pid"].toInteger();
    session.call("hoard", {{"mib", 64}});
    const QJsonValue detail = report(host, {"sessions", session.id});
    REQUIRE(column(detail["processes"], "pid")
            == QStringList{QString::number(rea), QString::number(engine)});
    CHECK(column(detail["processes"], "name").first() == "demo-server.exe");
    CHECK(detail["processes"][1]["depth"].toInt() == detail["processes"][0]["depth"].toInt() + 1);
    CHECK(detail["processes"][0]["memory_bytes"].toInteger() > 64 << 20);
}

TEST_CASE("REA gets its arguments as they are, and no console window")
{
    const QJsonArray arguments{"--test-tools", "two words", R"(say "hi")", R"(C:\dir\)",
                               "%PATH%",       "a&b|c^d",   "*",           "試料"};
    const TestHost host({{"REA_ARGS", toJson(arguments)}});
    const QJsonValue self = McpSession(host.endpoint).call("whoami");
    CHECK(self["arguments"] == arguments);
    CHECK(self["has_console_window"] == false);
    CHECK(self["has_console_title"] == true);
}

TEST_CASE("a batch file that names no script isn't started")
{
    TestHost host({}, TestHost::Start::Later);
    writeFile(host.path("rea.cmd"), "@echo ran> \"%~dp0ran\"\r\n");
    host.set({{"REA_COMMAND", host.path("rea.cmd")}});
    host.start();
    CHECK(StdioClient(host).ask(initialize())["error"]["message"].toString().contains("rea.cmd"));
    CHECK_FALSE(QFile::exists(host.path("ran")));
}

TEST_CASE("no REA starts where a sandbox is asked for")
{
    const TestHost host({{"SANDBOX", "offline"}});
    CHECK(StdioClient(host).ask(initialize())["error"]["message"].toString().contains(
        "The sandbox needs Linux"));
    CHECK(host.notes("started") == 0);
}
