#include "support/cases.h"
#include "support/private_bus.h"

#include <QDir>
#include <QRegularExpression>

#include <csignal>

namespace {

const Variables noToken{{"TOKEN", ""}};

/// A real gnome-keyring on a session bus of its own, with its files in the sandbox.
class Keyring
{
    Q_DISABLE_COPY_MOVE(Keyring)

public:
    explicit Keyring(Sandbox &box)
        : m_box(box)
        , m_bus(box)
    {
        start(true);
    }

    ~Keyring() { stop(); }

    void start(bool unlocked)
    {
        stop();
        REQUIRE(eventually([this] { return !isOnBus(); }));
        m_daemon.setProcessEnvironment(m_box.environment);
        m_daemon.start("gnome-keyring-daemon",
                       QStringList{"--foreground", "--components=secrets"}
                           + (unlocked ? QStringList{"--unlock"} : QStringList()));
        m_daemon.write("password");
        m_daemon.closeWriteChannel();
        REQUIRE(eventually([this] { return isOnBus(); }));
    }

    void signal(int number) { ::kill(static_cast<pid_t>(m_daemon.processId()), number); }

    /// As another program finds it.
    QString stored() const
    {
        return m_box
            .run("secret-tool",
                 {"lookup", "server", "rea-bridge", "user", "token:" + m_box.path("bridge")})
            .out;
    }

private:
    bool isOnBus() const { return m_bus.has("org.freedesktop.secrets"); }

    void stop()
    {
        m_daemon.kill();
        m_daemon.waitForFinished();
    }

    Sandbox &m_box;
    PrivateBus m_bus;
    QProcess m_daemon;
};

/// Also has the host's endpoint use it from now on.
QString takeToken(TestHost &host, const QStringList &flags = {})
{
    const CommandResult result = host.cli(QStringList{"token"} + flags);
    CAPTURE(result.err);
    REQUIRE(result.code == 0);
    REQUIRE(result.out.contains(QRegularExpression(R"(\A[0-9a-f]{64}\n\z)")));
    host.endpoint.token = result.out.trimmed().toUtf8();
    return host.endpoint.token;
}

QJsonValue storageOf(const TestHost &host)
{
    return host.cli({"status", "--json"}).json()["token"]["storage"];
}

} // namespace

TEST_CASE("the token is stored in the keychain when it is first needed, and later starts use it")
{
    TestHost host(noToken, TestHost::Start::Later);
    const Keyring keyring(host);
    host.start();
    CHECK(TestChat(host, {}).pid() > 0);
    CHECK(host.cli({"setup", "--yes", "--no-autostart"}).code == 0);
    CHECK(host.cli({"clients", "list"}).code == 0);
    CHECK(storageOf(host) == "keychain");
    CHECK(keyring.stored().isEmpty());
    const QString token = takeToken(host);
    CHECK(keyring.stored() == token);
    CHECK(storageOf(host) == "keychain");
    host.restart();
    CHECK(McpSession(host.endpoint).isOpen());
    CHECK_FALSE(readFile(host.path("bridge/logs/rea-bridge.log")).contains(token.toUtf8()));

    host.set({{"HOME", host.path("other")}});
    host.restart();
    CHECK(takeToken(host) != token);
    CHECK(keyring.stored() == token);
}

TEST_CASE("a token that this start hasn't asked the keychain for is masked all the same")
{
    Variables variables = withReaTools();
    variables.insert(noToken);
    TestHost host(variables, TestHost::Start::Later);
    Keyring keyring(host);
    host.start();
    const QString folder = addCase(host);
    const QString token = takeToken(host, GENERATE(QStringList(), QStringList{"--case", "one"}));
    keyring.start(false);
    host.restart();
    const QString other(64, 'a');
    TestChat(host, folder).call("whoami", {{"text", "%20" + token + ' ' + other}});
    const QString journal = host.cli({"journal", "--json"}).out;
    CHECK(journal.contains("%20[REDACTED] " + other));
    CHECK_FALSE(journal.contains(token));
    CHECK(storageOf(host) == "keychain");
}

TEST_CASE("a token that was stored without its digest is read once, and masked from then on")
{
    Variables variables = withReaTools();
    variables.insert(noToken);
    TestHost host(variables, TestHost::Start::Later);
    Keyring keyring(host);
    host.start();
    const QString folder = addCase(host);
    const bool isOfCase = GENERATE(false, true);
    const QString token = takeToken(host, isOfCase ? QStringList{"--case", "one"} : QStringList());
    host.cli({"stop"});
    host.exitCode();
    REQUIRE(QDir(host.path("bridge/token-digests")).removeRecursively());

    // A keychain that stays locked raises no warning, and is asked again at the next start.
    keyring.start(false);
    host.start();
    CHECK(storageOf(host) == "keychain");
    keyring.start(true);
    host.restart();
    const QString digest = host.path("bridge/token-digests/") + (isOfCase ? "case-one" : "main");
    REQUIRE(eventually([&] { return QFile::exists(digest); }));
    TestChat(host, folder).call("whoami", {{"text", "first " + token}});
    CHECK(keyring.stored().isEmpty() == isOfCase); // No main token has been made.

    keyring.start(false);
    host.restart();
    TestChat(host, folder).call("whoami", {{"text", "second " + token}});
    const QString journal = host.cli({"journal", "--json"}).out;
    CHECK(journal.contains("first [REDACTED]"));
    CHECK(journal.contains("second [REDACTED]"));
}

TEST_CASE("someone who has never had a token starts, restarts and exports without the keychain")
{
    Variables variables = withReaTools();
    variables.insert(noToken);
    TestHost host(variables, TestHost::Start::Later);
    const Keyring keyring(host);
    QProcess monitor;
    monitor.setProcessEnvironment(host.environment);
    monitor.start("dbus-monitor", {"type=method_call"});
    QByteArray calls;
    const auto hasSeen = [&](const char *text) {
        monitor.waitForReadyRead(0);
        calls += monitor.readAllStandardOutput();
        return calls.contains(text);
    };
    REQUIRE(eventually([&] { return hasSeen("NameLost"); })); // The monitor now sees all calls.

    host.start();
    addCase(host);
    host.restart();
    report(host, {"case", "export", "one", "one.zip"});
    host.run("dbus-send", {"--print-reply", "--dest=org.freedesktop.DBus", "/", "the.last.call"});
    REQUIRE(eventually([&] { return hasSeen("interface=the.last"); }));
    CHECK_FALSE(hasSeen("SearchItems"));
    takeToken(host);
    CHECK(eventually([&] { return hasSeen("SearchItems"); }));
    monitor.kill();
    monitor.waitForFinished();
}

TEST_CASE("rotating refuses the old token, closes its streams and keeps the sessions")
{
    TestHost host(noToken, TestHost::Start::Later);
    const Keyring keyring(host);
    host.start();
    takeToken(host);
    McpSession session(host.endpoint);
    const HttpClient stream = session.listen();

    const QString token = takeToken(host, {"--rotate"});
    CHECK(session.post(rpc("ping", 1)).status() == 401);
    CHECK(eventually([&] { return stream.isClosed(); }));
    session.endpoint = host.endpoint;
    CHECK(session.isOpen());
    CHECK(keyring.stored() == token);
}

TEST_CASE("a token from the environment can't be rotated")
{
    const TestHost host;
    const CommandResult result = host.cli({"token", "--rotate"});
    CHECK(result.code == 1);
    CHECK(result.err.contains("REA_BRIDGE_TOKEN"));
    CHECK(host.cli({"token"}).out.trimmed() == testToken);
}

TEST_CASE("with no keychain the token is temporary, and never written to a file unasked")
{
    TestHost host(noToken);
    const QString token = takeToken(host);
    CHECK(McpSession(host.endpoint).isOpen());
    CHECK(host.cli({"status"}).out.contains("config set token_storage file"));
    CHECK(host.logged({{"msg", "using a temporary token"}})["level"] == "WARN");
    CHECK(host.run("grep", {"-r", token, host.path()}).code == 1);

    CHECK(host.cli({"config", "set", "token_storage", "file"}).code == 0);
    CHECK(isOwnerOnly(host.path("bridge/token")));
    host.restart();
    CHECK(takeToken(host) == token);
}

TEST_CASE("a move that fails says so, and a token rotated after it doesn't come back")
{
    TestHost host(noToken);
    REQUIRE(host.cli({"config", "set", "token_storage", "file"}).code == 0);
    const QString old = takeToken(host);
    CHECK(host.cli({"config", "set", "token_storage", "keychain"}).code == 1);
    const QString rotated = takeToken(host, {"--rotate"});
    CHECK(rotated != old);
    CHECK(host.cli({"config", "set", "token_storage", "file"}).code == 0);
    host.restart();
    CHECK(takeToken(host) == rotated);
}

TEST_CASE("a token file is read as people save it, and a bad one is left alone")
{
    TestHost host({{"TOKEN", ""}, {"TOKEN_STORAGE", "file"}}, TestHost::Start::Later);
    writeFile(host.path("bridge/token"), "\xEF\xBB\xBF" + QByteArray(testToken) + "\r\n");
    host.start();
    CHECK(McpSession(host.endpoint).isOpen());

    writeFile(host.path("bridge/token"), "short");
    host.restart();
    CHECK(storageOf(host) == "temporary");
    CHECK(readFile(host.path("bridge/token")) == "short");
}

TEST_CASE("changing the storage moves the token")
{
    TestHost host(noToken, TestHost::Start::Later);
    const Keyring keyring(host);
    host.start();
    const QString token = takeToken(host);
    if (GENERATE(false, true))
        host.restart(); // It then hasn't read the token yet.
    CHECK(host.cli({"config", "set", "token_storage", "file"}).code == 0);
    CHECK(eventually([&] { return keyring.stored().isEmpty(); }));
    CHECK(readFile(host.path("bridge/token")).trimmed() == token);
    CHECK(host.cli({"config", "unset", "token_storage"}).code == 0);
    CHECK(eventually([&] { return !QFile::exists(host.path("bridge/token")); }));
    CHECK(keyring.stored() == token);
}

TEST_CASE("a locked keychain never costs the stored token")
{
    TestHost host(noToken, TestHost::Start::Later);
    Keyring keyring(host);
    host.start();
    const QString token = takeToken(host);

    keyring.start(false);
    host.restart();
    CHECK(takeToken(host) != token);
    CHECK(storageOf(host) == "temporary");

    keyring.start(true);
    host.restart();
    CHECK(takeToken(host) == token);
}

TEST_CASE("requests wait for a slow keychain, and a late answer keeps the sessions")
{
    TestHost host(noToken, TestHost::Start::Later);
    Keyring keyring(host);
    host.start();
    const QString stored = takeToken(host);
    keyring.signal(SIGSTOP);
    host.restart();
    HttpClient early = host.endpoint.post(initialize());
    CHECK(host.endpoint.liveProcesses() == 0);
    CHECK(eventually([&] { return storageOf(host) == "pending"; }));

    SECTION("in time")
    {
        keyring.signal(SIGCONT);
        CHECK(early.status() == 200);
    }
    SECTION("late")
    {
        CHECK(takeToken(host) != stored);
        CHECK(early.status() == 401);
        McpSession session(host.endpoint);
        keyring.signal(SIGCONT);
        CHECK(eventually([&] { return storageOf(host) == "keychain"; }));
        CHECK_FALSE(session.isOpen());
        session.endpoint.token = stored.toUtf8();
        CHECK(session.isOpen());
    }
}

TEST_CASE("a case's token opens only that case, and is kept like the main one")
{
    const QString storage = GENERATE(as<QString>(), "keychain", "file");
    TestHost host({{"TOKEN_STORAGE", storage}}, TestHost::Start::Later);
    const Keyring keyring(host);
    host.start();
    addCase(host);
    addCase(host, "two");
    const auto caseToken = [&](const QStringList &flags = {}) {
        const QJsonValue answer = report(host, QStringList{"token", "--case", "one"} + flags);
        CHECK(answer["storage"] == storage);
        return answer["token"].toString().toUtf8();
    };
    const auto status = [&host](const QByteArray &token, const QByteArray &path) {
        return Endpoint{host.endpoint.port, token}.request("POST " + path, initialize()).status();
    };
    const QByteArray token = caseToken();
    CHECK(status(token, "/mcp/cases/one") == 200);
    for (const char *path : {"/mcp", "/mcp/cases/two", "/mcp/cases/none", "/mcp/cases/one%2F"})
        CHECK(status(token, path) == 401);
    CHECK(status(testToken, "/mcp/cases/one") == 200);
    CHECK(host.cli({"token", "--case", "none"}).code == 2);

    const McpSession outside(host.endpoint);
    CHECK(Endpoint{host.endpoint.port, token}
              .request("POST /mcp/cases/one", rpc("ping", 1), {{"mcp-session-id", outside.id}})
              .status()
          == 404);
    CHECK_FALSE(readFile(host.path("bridge/settings.toml")).contains(token));
    host.restart();
    CHECK(status(token, "/mcp/cases/one") == 200);

    const QByteArray rotated = caseToken({"--rotate"});
    CHECK(status(token, "/mcp/cases/one") == 401);
    CHECK(status(rotated, "/mcp/cases/one") == 200);
    CHECK_FALSE(readFile(host.path("stdout")).contains(rotated));

    // The token of a removed case stays dead, even if no host ran to delete it.
    const bool isHostDown = GENERATE(false, true);
    if (isHostDown) {
        host.signal(SIGTERM);
        host.exitCode();
    }
    report(host, {"case", "remove", "one"});
    addCase(host);
    if (isHostDown)
        host.start();
    CHECK(status(rotated, "/mcp/cases/one") == 401);
    CHECK(caseToken() != rotated);
}
