
#include "support/confined_host.h"

#include <QDir>
#include <QLocalServer>

#include <csignal>

namespace {

QList<qint64> pidsOf(const Sandbox &box)
{
    QList<qint64> pids;
    const QJsonValue session = report(box, {"sessions", sessionOf(box)["id"].toString()});
    for (const QJsonValue process : session["processes"].toArray())
        pids << process["pid"].toInteger();
    return pids;
}

} // namespace

TEST_CASE("a sandbox shows the system and the case, and nothing else of the user's")
{
    if (lacksSandbox())
        return;
    const QString mode = GENERATE(as<QString>(), "off", "online", "offline");
    CAPTURE(mode);
    ConfinedHost host(mode);
    QLocalServer display;
    display.setSocketOptions(QLocalServer::AbstractNamespaceOption);
    REQUIRE(display.listen(host.path("X11-unix")));
    writeFile(host.path("tools/engine"), "x");
    report(host, {"case", "set", "one", "sandbox_read", R"(["~/tools"])"});
    TestChat chat(host, host.folder);
    const QJsonValue first = chat.ask(toolCall("whoami", 1));
    if (errorOf(first).contains("Landlock")) { // This kernel can't hide the display.
        CHECK(mode == "online");
        return;
    }

    const bool isFree = mode == "off";
    CHECK(reaches(chat, "read", "/etc/passwd"));
    CHECK(reaches(chat, "read", "sample"));
    CHECK(reaches(chat, "write", "notes"));
    CHECK(QFile::exists(host.folder + "/notes"));
    CHECK(reaches(chat, "write", chat.variable("TMPDIR") + "/scratch"));
    CHECK(reaches(chat, "read", host.path("tools/engine")));
    CHECK(reaches(chat, "write", host.path("tools/engine")) == isFree);
    for (const char *file : {"secret", "bridge/settings.toml", "bridge/journal/journal.sqlite"})
        CHECK(reaches(chat, "read", host.path(file)) == isFree);
    CHECK(reaches(chat, "write", host.path("planted")) == isFree);
    CHECK((chat.variable("CLOUD_KEY") == "secret") == isFree);
    CHECK(chat.variable("https_proxy").isEmpty() == (mode == "offline"));
    CHECK(reaches(chat, "read", QString("/proc/%1/environ").arg(host.process.processId()))
          == isFree);
    CHECK(reaches(chat, "socket", host.path("bridge/run/host.sock")) == isFree);
    CHECK(reaches(chat, "socket", '@' + host.path("X11-unix")) == isFree);
    CHECK(reaches(chat, "port", host.endpoint.port) == (mode != "offline"));
    CHECK(chat.variable("DISPLAY").isEmpty() != isFree);
    CHECK(sessionOf(host)["sandbox"] == mode);
    // It has only its three pipes, and none of the keeper's descriptors.
    CHECK(first["result"]["structuredContent"]["descriptors"] == 3);
}

TEST_CASE("a sandbox that may read the whole home still doesn't see the bridge's own files")
{
    if (lacksSandbox())
        return;
    const ConfinedHost host;
    report(host, {"config", "set", "sandbox_read", R"(["~"])"});
    report(host, {"env", "set", "XDG_RUNTIME_DIR", host.path("runtime")});
    report(host, {"env", "set", "SSH_AUTH_SOCK", host.path("ssh/agent")});
    writeFile(host.path("runtime/bus"), "x");
    writeFile(host.path("ssh/agent"), "x");
    TestChat chat(host, host.folder);
    CHECK(reaches(chat, "read", host.path("secret")));
    CHECK_FALSE(reaches(chat, "read", host.path("runtime/bus")));
    CHECK_FALSE(reaches(chat, "read", host.path("ssh/agent")));
    CHECK_FALSE(reaches(chat, "read", host.path("bridge/settings.toml")));
    CHECK_FALSE(reaches(chat, "socket", host.path("bridge/run/host.sock")));
}

TEST_CASE("outside a case, a sandbox may change its client's folder unless that is the home")
{
    if (lacksSandbox())
        return;
    const ConfinedHost host;
    writeFile(host.path("project/sample"), "x");
    TestChat inProject(host, host.path("project"));
    CHECK(reaches(inProject, "read", "sample"));
    CHECK_FALSE(reaches(inProject, "read", host.folder + "/sample"));
    TestChat atHome(host, host.path());
    CHECK_FALSE(reaches(atHome, "read", "secret"));
    writeFile(host.path(".config/client/keys"), "x");
    TestChat amongSettings(host, host.path(".config/client"));
    CHECK_FALSE(reaches(amongSettings, "read", "keys"));
}

TEST_CASE("a sandbox may change a working folder that is named through a link")
{
    if (lacksSandbox())
        return;
    const ConfinedHost host;
    writeFile(host.path("project/sample"), "x");
    QFile::link(host.path("project"), host.path("link"));
    report(host, {"config", "set", "workdir", host.path("link")});
    TestChat chat(host, host.path());
    CHECK(reaches(chat, "write", "notes"));
    CHECK(QFile::exists(host.path("project/notes")));
}

TEST_CASE("a sandbox can't plant a program that the host would run outside it")
{
    if (lacksSandbox())
        return;
    const ConfinedHost host;
    writeFile(host.path("project/sample"), "x");
    const QString inCase = host.folder + "/bin";
    report(host, {"env", "set", "PATH", inCase + ':' + host.path("project/bin") + ":/usr/bin"});
    CHECK(errorOf(StdioClient(host, {"--case", "one"}).ask(initialize()))
              .contains("could then change " + inCase));
    TestChat chat(host, host.path("project"));
    reaches(chat, "write", "bin");
    CHECK_FALSE(QFile::exists(host.path("project/bin")));
}

TEST_CASE("in a sandbox, REA's own process is the one that is listed, reloaded and reported dead")
{
    if (lacksSandbox())
        return;
    const ConfinedHost host("offline", "3.1.0");
    TestChat chat(host, host.folder);
    CHECK(chat.call("hang_ups")["count"] == 0);
    const qint64 pid = sessionOf(host)["pid"].toInteger();
    CHECK(QFile::symLinkTarget(QString("/proc/%1/exe").arg(pid)) == DEMO_SERVER);
    CHECK(pidsOf(host).contains(pid));

    host.cli({"policy", "reload"});
    CHECK(eventually([&] { return chat.call("hang_ups")["count"] == 1; }));
    ::kill(static_cast<pid_t>(pid), SIGKILL);
    CHECK(endedRow(host)["end"]["signal"] == SIGKILL);
}

TEST_CASE("nothing in a sandbox outlives its session, its host or its keeper")
{
    if (lacksSandbox())
        return;
    ConfinedHost host;
    TestChat chat(host, host.folder);
    chat.call("engine");
    chat.call("linger");
    const QString temporary = chat.variable("TMPDIR");
    const QList<qint64> pids = pidsOf(host);
    REQUIRE(pids.size() >= 4);
    const int how = GENERATE(0, 1, 2);
    CAPTURE(how);
    if (how == 0) {
        report(host, {"kill", sessionOf(host)["id"].toString()});
    } else if (how == 1) {
        host.signal(SIGKILL);
        host.exitCode();
    } else {
        const QByteArray stat = readFile(QString("/proc/%1/stat").arg(pids.first()));
        ::kill(stat.split(' ').at(3).toInt(), SIGKILL);
    }
    CHECK(eventually([&] { return std::none_of(pids.begin(), pids.end(), isAlive); }));
    if (how == 2)
        QDir(temporary).removeRecursively();
    CHECK(eventually([&] { return !QFile::exists(temporary); }));
}

TEST_CASE("a case's work is saved, exported and restored into a sandbox, and never handed into one")
{
    if (lacksSandbox())
        return;
    const ConfinedHost host("off", GENERATE("3.1.0", "6.10.1"));
    qint64 unconfined = 0;
    {
        TestChat chat(host, host.folder);
        chat.call("open_binary", {{"path", "sample"}});
        chat.analyze("before");
        unconfined = chat.pid();
        report(host, {"case", "set", "one", "sandbox", "offline"});
        CHECK(sessionOf(host)["needs_restart"] == true);
    }
    REQUIRE(statesBecome(host, {"parked"}));
    TestChat chat(host, host.folder);
    CHECK(chat.target() == host.folder + "/sample");
    CHECK_FALSE(reaches(chat, "read", host.path("secret")));
    report(host, {"kill", sessionOf(host)["id"].toString()});
    CHECK(eventually([&] { return !isAlive(unconfined); }));

    chat.analyze("inside");
    REQUIRE(statesBecome(host, {"idle"}));
    const QString id = sessionOf(host)["id"].toString();
    report(host, {"evidence", id, host.path("out.json")});
    CHECK(parseJson(readFile(host.path("out.json")))["records"].toArray().size() == 2);
    CHECK(isOwnerOnly(host.path("out.json")));
    CHECK_FALSE(reaches(chat, "read", host.path("bridge/cases/one/evidence.sqlite")));
    report(host, {"restart", id});
    CHECK(chat.subjects() == QStringList{"before", "inside"});
}

TEST_CASE("a link that a sandbox leaves in place of its Evidence is never followed")
{
    if (lacksSandbox())
        return;
    const ConfinedHost host;
    QFile::setPermissions(host.path("secret"), QFile::ReadOwner | QFile::ReadOther);
    report(host, {"env", "set", "DEMO_EXPORT_LINK", host.path("secret")});
    TestChat chat(host, host.folder);
    chat.call("open_binary", {{"path", "sample"}});
    const QString id = sessionOf(host)["id"].toString();
    CHECK(host.cli({"evidence", id, "out.json"}).err.contains("no ordinary file"));
    CHECK_FALSE(QFile::exists(host.path("out.json")));
    report(host, {"restart", id});
    REQUIRE(statesBecome(host, {}));
    CHECK(report(host, {"journal", "--events", "--search", "no ordinary file"})[0]["kind"]
          == "save_failed");
    CHECK(QFile::permissions(host.path("secret")).testFlag(QFile::ReadOther));
}

TEST_CASE("a sandbox that can't be had fails the session, and Health gives the remedy")
{
    if (lacksSandbox())
        return;
    TestHost host({{"SANDBOX", "offline"}}, TestHost::Start::Later);
    host.set({{"$PATH", host.path("bin") + ":/usr/bin:/bin"}});
    host.start();
    const auto finding = [&host] {
        for (QJsonValue each : host.cli({"doctor", "--json"}).json()["checks"].toArray()) {
            if (each["title"] == "Sandbox")
                return each;
        }
        return QJsonValue();
    };
    CHECK(finding()["level"] == "ok");

    // These are bubblewrap's words on Ubuntu 24.04.
    writeScript(host.path("bin/bwrap"),
                "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1\n");
    StdioClient client(host);
    const QString error = errorOf(client.ask(initialize()));
    CHECK(error.contains("sandbox couldn't be set up"));
    CHECK(error.contains("uid map: Permission denied"));
    CHECK(report(host, {"sessions", "--all"})[0]["pid"].isNull());
    const QJsonValue broken = finding();
    CHECK(broken["level"] == "error");
    CHECK(broken["detail"].toString().contains("uid map"));
    CHECK(broken["remedy"].toString().contains("Ubuntu 24.04"));
}

TEST_CASE("a REA that lacks a file in its sandbox fails with the setting that would show it")
{
    if (lacksSandbox())
        return;
    TestHost host({{"SANDBOX", "offline"}}, TestHost::Start::Later);
    writeScript(host.path("shims/rea"), "#!/bin/sh\nexec " + host.path("real/rea").toUtf8() + '\n');
    writeScript(host.path("real/rea"), "#!/bin/sh\n");
    host.set({{"REA_COMMAND", host.path("shims/rea")}});
    host.start();
    CHECK(errorOf(StdioClient(host).ask(initialize()))
              .contains("doesn't show " + host.path("real/rea")
                        + ". Add what REA needs to the setting sandbox_read"));
}

TEST_CASE("a sandbox is refused a folder that leads elsewhere, and the bridge's own files")
{
    if (lacksSandbox())
        return;
    const ConfinedHost host;
    const auto refusal = [&host] {
        return errorOf(StdioClient(host, {"--case", "one"}).ask(initialize()));
    };
    report(host, {"config", "set", "sandbox_read", R"(["~/bridge/journal"])"});
    CHECK(refusal().contains("REA Bridge's own"));
    report(host, {"config", "unset", "sandbox_read"});
    QDir().rename(host.folder, host.path("private"));
    QFile::link(host.path("private"), host.folder);
    CHECK(refusal().contains("by a link"));

    // With no global sandbox, none could have made that link.
    TestHost plain(Variables{});
    const QString folder = addCase(plain, "one", {{"sandbox", "offline"}});
    report(plain, {"env", "set", "LSAN_OPTIONS", "detect_leaks=0"});
    QDir().rename(folder, plain.path("disk"));
    QFile::link(plain.path("disk"), folder);
    TestChat chat(plain, folder);
    CHECK(reaches(chat, "write", folder + "/notes"));
    CHECK(QFile::exists(plain.path("disk/notes")));
}

TEST_CASE("a file that one sandboxed REA has extracted can be opened as a sample of its own")
{
    if (lacksSandbox())
        return;
    const ConfinedHost host("offline");
    TestChat chat(host, host.folder);
    chat.open("sample");
    const QString extracted = chat.variable("TMPDIR") + "/rea-extracted-1/inner";
    writeFile(extracted, "inner");
    chat.open(extracted);
    CHECK(chat.code() == "inner");
    CHECK_FALSE(reaches(chat, "write", extracted));
}
