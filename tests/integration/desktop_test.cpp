#include "support/private_bus.h"
#include "support/stdio_client.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <csignal>
#include <list>

namespace {

/// A real X server and window manager, for the real tray program.
class Screen
{
    Q_DISABLE_COPY_MOVE(Screen)

public:
    Screen()
        : host({}, TestHost::Start::Later)
        , bus(host)
    {
        QProcess &server = start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset",
                                          "-screen", "0", "1400x900x24"});
        REQUIRE(eventually([&] { return server.canReadLine(); }));
        host.set({{"$DISPLAY", ':' + server.readLine().trimmed()}});
        // The first faked key changes the keyboard's map, and openbox may miss a shortcut while it
        // follows that change. So that key is pressed before openbox starts.
        xdotool({"key", "shift"});
        start("openbox");
        REQUIRE(eventually([this] { return xdotool({"get_num_desktops"}).code == 0; }));
        writeFile(host.path("bridge/setup-offered"), ""); // No wizard.
    }

    ~Screen()
    {
        host.signal(SIGTERM); // While it still has a display.
        host.process.waitForFinished();
        for (QProcess &program : m_programs) {
            program.terminate();
            program.waitForFinished();
        }
    }

    QProcess &start(const QString &program, const QStringList &arguments = {})
    {
        QProcess &process = m_programs.emplace_front();
        process.setProcessEnvironment(host.environment);
        process.start(program, arguments);
        return process;
    }

    CommandResult xdotool(const QStringList &words) const { return host.run("xdotool", words); }

    /// The tray icon is a window of the same class, told apart by its width.
    QString windowOfWidth(const QString &pattern) const
    {
        const QString found = xdotool({"search", "--onlyvisible", "--class", "^rea-bridge-tray$",
                                       "getwindowgeometry", "%@"})
                                  .out;
        return QRegularExpression(R"(Window (\d+)\n.*\n *Geometry: )" + pattern + 'x')
            .match(found)
            .captured(1);
    }

    QString window() const { return windowOfWidth(R"(\d{3,})"); }

    bool windowComes() const
    {
        return eventually([this] { return !window().isEmpty(); });
    }
    bool windowGoes() const
    {
        return eventually([this] { return window().isEmpty(); });
    }

    void press(const QString &keys) const
    {
        REQUIRE(windowComes());
        REQUIRE(xdotool({"windowactivate", "--sync", window(), "key", keys}).code == 0);
    }

    void signalDisplay(int number) const
    {
        ::kill(static_cast<pid_t>(m_programs.back().processId()), number);
    }

    /// Puts a tray in the top left corner.
    void startTray()
    {
        if (QFileInfo::exists("/usr/bin/trayer"))
            start("trayer", {"--edge", "top", "--align", "left", "--widthtype", "request"});
        else // Not every system packages it.
            start("stalonetray", {"--geometry", "1x1+0+0"});
    }

    bool iconComes() const
    {
        return eventually([this] { return !windowOfWidth(R"(\d\d)").isEmpty(); });
    }

    TestHost host;
    PrivateBus bus;

private:
    std::list<QProcess> m_programs;
};

} // namespace

TEST_CASE_METHOD(Screen, "with no tray the window opens by itself, and a late tray is picked up")
{
    writeFile(host.path("bridge/window.ini"), ""); // Not a first run.
    host.launch(TRAY_PROGRAM);
    REQUIRE(windowComes());
    startTray();
    REQUIRE(iconComes());
    // stalonetray gives a new icon Qt's focus, which the window gets back only by a change.
    const QString shown = window();
    xdotool({"windowminimize", "--sync", shown, "windowactivate", "--sync", shown});

    press("ctrl+w");
    CHECK(windowGoes());
    CHECK(host.run(TRAY_PROGRAM, {}).code == 0);
    CHECK(windowComes());
    press("ctrl+w");
    CHECK(windowGoes());
    xdotool({"mousemove", "12", "12", "click", "1"});
    CHECK(windowComes());
}

TEST_CASE_METHOD(Screen, "with no tray, closing the window quits, and the geometry is remembered")
{
    host.launch(TRAY_PROGRAM);
    REQUIRE(windowComes());
    xdotool({"windowsize", "--sync", window(), "1001", "702"});
    press("alt+F4");
    CHECK(host.exitCode() == 0);
    host.launch(TRAY_PROGRAM);
    REQUIRE(windowComes());
    CHECK(xdotool({"getwindowgeometry", window()}).out.contains("1001x702"));
}

TEST_CASE_METHOD(Screen, "SIGTERM stops the tray program cleanly, with no question asked")
{
    host.launch(TRAY_PROGRAM);
    REQUIRE(eventually([this] { return host.listens(); }));
    McpSession(host.endpoint).call("echo");
    host.signal(SIGTERM);
    CHECK(host.exitCode() == 0);
    CHECK(host.notes("clean") == 1);
}

TEST_CASE_METHOD(Screen, "the tray program offers to take over from a headless host")
{
    QProcess &headless = start(BRIDGE_PROGRAM, {"serve"});
    REQUIRE(eventually([this] { return host.listens(); }));
    host.launch(TRAY_PROGRAM);
    press("Escape");
    CHECK(host.exitCode() == 0);
    CHECK(headless.state() == QProcess::Running);

    host.launch(TRAY_PROGRAM);
    press("alt+t");
    CHECK(eventually([&] {
        return host.cli({"status", "--json"}).json()["pid"] == host.process.processId();
    }));
    CHECK(eventually([&] { return headless.state() == QProcess::NotRunning && host.listens(); }));
}

TEST_CASE_METHOD(Screen, "a notification shows a client's name as text, in the user's language")
{
    writeFile(host.path("dunstrc"), "[global]\nmarkup = full\n");
    start("dunst", {"-conf", host.path("dunstrc")});
    REQUIRE(eventually([this] { return bus.has("org.freedesktop.Notifications"); }));
    host.set({{"$LANGUAGE", "de"}});
    host.launch(TRAY_PROGRAM);
    REQUIRE(eventually([this] { return host.listens(); }));
    McpSession(host.endpoint, initialize("2025-11-25", "<b>x</b>"))
        .post(toolCall("die", 1))
        .messages();

    QString shown;
    CHECK(eventually([&] {
        host.run("dunstctl", {"close-all"});
        return (shown = host.run("dunstctl", {"history"}).out).contains("Sitzung");
    }));
    CHECK(shown.contains("&lt;b&gt;x"));
}

TEST_CASE_METHOD(Screen, "JSON, the log and a client's errors are English in a German tray")
{
    host.set({{"$LANGUAGE", "de"}, {"REA_COMMAND", "/no/such/rea"}});
    host.launch(TRAY_PROGRAM);
    REQUIRE(eventually([this] { return host.listens(); }));
    const QString missing = "REA wasn't found";
    CHECK(StdioClient(host).ask(initialize())["error"]["message"].toString().contains(missing));
    CHECK(host.logged({{"msg", "session ended"}})["detail"].toString().contains(missing));
    const QJsonValue status = host.cli({"status", "--json"}).json();
    CHECK(status["rea"]["problem"].toString().contains(missing));
    CHECK(status["token"]["where"].toString().startsWith("From the environment"));
    CHECK(host.cli({"doctor", "--json"}).json()["checks"][0]["title"] == "Listener");
    CHECK(host.cli({"config", "set", "port", "x"}).err.contains("must be a whole number"));
    CHECK(host.cli({"env", "set", "JAVA_HOME", "/no/such"}).err.contains("doesn't exist"));
}

TEST_CASE_METHOD(Screen, "where there is a desktop, a connector starts the tray program")
{
    StdioClient client(host);
    client.shakeHands();
    CHECK(windowComes());
    CHECK(host.cli({"stop"}).code == 0);
}

TEST_CASE_METHOD(Screen, "a frozen display holds up no connector")
{
    host.launch(TRAY_PROGRAM);
    REQUIRE(windowComes());
    signalDisplay(SIGSTOP);
    const auto thaw = qScopeGuard([this] { signalDisplay(SIGCONT); });
    // The tray program asks the display for a tray every 2 seconds, and then waits for ever.
    REQUIRE(eventually([this] {
        return host.run("timeout", {"1", BRIDGE_PROGRAM, "sessions"}).code == 124;
    }));
    StdioClient client(host);
    client.shakeHands();
    CHECK(client.call("whoami")["pid"].isDouble());
}

TEST_CASE_METHOD(Screen, "a client's file that is slow to read holds up no command")
{
    writeFile(host.path(".cursor/mcp.json"), "{}");
    host.set({{"$LD_PRELOAD", SLOW_FOLDER_LIBRARY}, {"$SLOW_FOLDER", host.path(".cursor")}});
    host.launch(TRAY_PROGRAM);
    REQUIRE(windowComes());
    writeFile(host.path(".cursor.slow"), "");
    const auto release = qScopeGuard([this] { QFile::remove(host.path(".cursor.slow")); });
    press("ctrl+3");
    REQUIRE(eventually([this] { return QFile::exists(host.path(".cursor.waiting")); }));
    CHECK(host.cli({"sessions"}).code == 0);
}

TEST_CASE("without a display the tray program names the other way")
{
    const Sandbox box;
    CHECK(box.run(TRAY_PROGRAM, {"--help"}).code == 0);
    const CommandResult result = box.run(TRAY_PROGRAM, {});
    CHECK(result.code == 1);
    CHECK(result.err.contains("rea-bridge serve"));
}
