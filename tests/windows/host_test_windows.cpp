#include "rea/fake.h"
#include "support/cases.h"

#include "app/platform/files.h"
#include "app/platform/os.h"
#include "bridge/process/keeper/objects_windows.h"

#include <QScopeGuard>

namespace {

HWND hiddenWindowOf(qint64 pid)
{
    HWND window = nullptr;
    for (DWORD owner = 0; owner != pid; ::GetWindowThreadProcessId(window, &owner)) {
        window = ::FindWindowExW(nullptr, window, L"rea-bridge-stop-requests", nullptr);
        if (!window)
            break;
    }
    return window;
}

} // namespace

TEST_CASE("the connector passes every byte, and large messages, both ways")
{
    const TestHost host;
    TestChat chat(host, host.path());
    // In text mode, the C library would add a carriage return, and stop reading at Ctrl+Z.
    const QByteArray odd = "{\"jsonrpc\":\"2.0\",\"method\":\"odd\",\"params\":{\"a\":\"試\"}}";
    chat.send("\x1a");
    chat.send(toolCall("raw", 1, {{"hex", QString((odd + '\n').toHex())}}));
    CHECK(chat.nextLine() == odd);

    const QString large(3 << 20, 'x');
    CHECK(chat.call("echo", {{"text", large}})["text"] == large);
    CHECK(chat.call("big", {{"size", 24 << 20}})["text"].toString().size() == 24 << 20);
}

TEST_CASE("the host's pipe is its user's alone, and each home has its own")
{
    const TestHost host;
    const TestHost other;
    const QString pipe = app::os::socketPath(app::realPath(host.path("bridge/run")));
    CHECK(isOwnerOnly(pipe));
    CHECK(report(host, {"status"})["pid"] == host.process.processId());
    CHECK(report(other, {"status"})["pid"] == other.process.processId());
    CHECK(host.cli({"serve"}).err.contains("already running"));
}

TEST_CASE("the host outlives the job of the client that started it")
{
    const Sandbox box;
    const auto stopHost = qScopeGuard([&box] { box.cli({"stop", "--force"}); });
    const bridge::windows::Handle job(::CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // Without a desktop, the host can leave only a job that allows it.
    limits.BasicLimitInformation.LimitFlags =
        ::GetShellWindow() ? 0 : JOB_OBJECT_LIMIT_BREAKAWAY_OK;
    REQUIRE(::SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                      sizeof limits));
    bridge::windows::Startup startup;
    REQUIRE(startup.setAttribute(PROC_THREAD_ATTRIBUTE_JOB_LIST, {job.get()}));
    QProcess connector;
    connector.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments *start) {
        startup.inheritOnly({start->startupInfo->hStdInput, start->startupInfo->hStdOutput,
                             start->startupInfo->hStdError});
        start->startupInfo = startup.info();
        start->flags |= EXTENDED_STARTUPINFO_PRESENT;
    });
    connector.setProcessEnvironment(box.environment);
    connector.start(BRIDGE_PROGRAM, {"connect"});
    connector.write(initialize() + '\n');
    REQUIRE(eventually([&] { return connector.canReadLine(); }, 40s));
    REQUIRE(connector.readLine().contains("demo-server"));
    const qint64 host = report(box, {"status"})["pid"].toInteger();

    REQUIRE(::TerminateJobObject(job.get(), 1));
    REQUIRE(eventually([&] { return connector.state() == QProcess::NotRunning; }));
    CHECK(statesBecome(box, {}));
    CHECK(report(box, {"status"})["pid"] == host);
}

TEST_CASE("a connector starts a host again that was killed, and not one that the user has stopped")
{
    TestHost host;
    const auto stopHost = qScopeGuard([&host] { host.cli({"stop", "--force"}); });
    TestChat chat(host, host.path());
    const qint64 first = chat.pid();
    host.process.kill();
    host.exitCode();
    CHECK(eventually([&] { return chat.ask(toolCall("whoami", 1))["result"].isObject(); }, 40s));
    CHECK(chat.pid() != first);

    REQUIRE(host.cli({"stop"}).code == 0);
    CHECK(eventually([&] {
        return chat.ask(toolCall("whoami", 2))["error"]["message"].toString().contains(
            "isn't running");
    }));
}

TEST_CASE("at logoff the host lets REA finish, and holds Windows up until then")
{
    TestHost host;
    const McpSession session(host.endpoint);
    HWND window = nullptr;
    REQUIRE(eventually([&] { return (window = hiddenWindowOf(host.process.processId())); }));
    CHECK(::SendMessageW(window, WM_QUERYENDSESSION, 0, ENDSESSION_LOGOFF));
    ::SendMessageW(window, WM_ENDSESSION, TRUE, ENDSESSION_LOGOFF);
    CHECK(host.notes("clean") == 1);
    CHECK(host.exitCode() == 0);
}

TEST_CASE("Ctrl+C stops the host, and reaches no REA")
{
    ::SetConsoleCtrlHandler(nullptr, FALSE); // The host would inherit an order to ignore it.
    TestHost host({}, TestHost::Start::Later);
    host.process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments *start) { start->flags |= CREATE_NO_WINDOW; });
    host.start();
    const McpSession session(host.endpoint);
    REQUIRE(host.run(DEMO_SERVER, {"--interrupt", QString::number(host.process.processId())}).code
            == 0);
    CHECK(host.exitCode() == 0);
    CHECK(host.notes("clean") == 1);
}

TEST_CASE("a session that would keep a revoked grant is paused, and the command says so")
{
    const TestHost host(fakeRea());
    writeFile(host.path("grants.json"), "");
    report(host, {"env", "set", "REA_PERMISSION_PROJECT_ROOT", host.path(),
                  "REA_PERMISSION_PROJECT_STORE", host.path("grants.json")});
    const McpSession session(host.endpoint);
    CHECK(host.cli({"policy", "reload"}).out.contains("can't be reloaded"));
    CHECK(rowOf(host)["paused"] == false);
    CHECK(host.cli({"policy", "revoke", "g1", "--yes"}).out.contains("is paused"));
    CHECK(rowOf(host)["paused"] == true);
}

TEST_CASE("a client in a system folder is in the case in use, and one in a case in any spelling")
{
    const TestHost host(withReaTools());
    const QString one = addCase(host, "one");
    const QString two = addCase(host, "two");
    report(host, {"case", "use", "two"});
    CHECK(TestChat(host, one.toUpper()).call("whoami")["cwd"] == one);
    CHECK(TestChat(host, qEnvironmentVariable("SYSTEMROOT") + "/System32").call("whoami")["cwd"]
          == two);
}

TEST_CASE("a case with checkpoints starts its REA without them, and says why")
{
    const TestHost host(withReaTools());
    TestChat chat(host, addCase(host, "one", {{"checkpoints", "true"}}));
    CHECK(chat.variable("REA_GHIDRA_CHECKPOINT_DIR").isEmpty());
    CHECK(
        report(host, {"case", "show", "one"})["why_no_checkpoints"].toString().contains("Windows"));
}
