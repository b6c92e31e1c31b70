#include "fake.h"
#include "mirror.h"
#include "support/stdio_client.h"

#include <QDir>
#include <QTcpServer>

namespace {

/// Serves one file by way of a redirect. It claims `length`, and then leaves the line open or not.
class ArchiveServer
{
public:
    explicit ArchiveServer(const QByteArray &bytes, qint64 length = -1, bool hangs = false)
    {
        REQUIRE(m_server.listen(QHostAddress::LocalHost));
        QObject::connect(&m_server, &QTcpServer::newConnection, [=, this] {
            QTcpSocket *socket = m_server.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [=, this] {
                const QByteArray request = socket->readAll();
                ++requests;
                if (request.startsWith("GET /start"))
                    socket->write("HTTP/1.1 302 Found\r\nConnection: close\r\nLocation: "
                                  "/file\r\nContent-Length: 5\r\n\r\nmoved");
                else if (request.startsWith("GET /file"))
                    socket->write("HTTP/1.1 200 OK\r\nContent-Length: "
                                  + QByteArray::number(length < 0 ? bytes.size() : length)
                                  + "\r\n\r\n" + bytes);
                else
                    socket->write("HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n");
                if (!hangs)
                    socket->disconnectFromHost();
            });
        });
    }

    QString url(const QString &path = "start") const
    {
        return QString("http://127.0.0.1:%1/%2").arg(m_server.serverPort()).arg(path);
    }

    int requests = 0;

private:
    QTcpServer m_server;
};

QString ghidraSetting(const Sandbox &box)
{
    return variableOf(box, "GHIDRA_INSTALL_DIR");
}

CommandResult installGhidraFrom(const Sandbox &box, const QList<ArchiveEntry> &entries)
{
    const QString digest = writeArchive(box.path("g.zip"), entries);
    return box.cli({"install", "ghidra", "g.zip", "--sha256", digest, "--json"});
}

const Variables ownRea{{"REA_COMMAND", ""}, {"REA_ARGS", ""}};

} // namespace

TEST_CASE("install rea activates only a copy that answers, and running sessions keep theirs")
{
    TestHost host(ownRea);
    provideNode(host);
    const CommandResult first =
        host.cli({"install", "rea", writeReaPackage(host, "3.1.0"), "--json"});
    CAPTURE(first.out, first.err);
    REQUIRE(first.code == 0);
    CHECK(first.json()["version"] == "3.1.0");
    CHECK(parseJson(first.err.section('\n', 0, 0).toUtf8())["service"] == "rea-install");
    CHECK(host.notes("script") == 0);
    McpSession session(host.endpoint);

    const CommandResult broken =
        host.cli({"install", "rea", writeReaPackage(host, "3.2.0", "echo no engine >&2; exit 4")});
    CHECK(broken.code == 1);
    CHECK(broken.out.contains("exited with code 4. no engine"));
    CHECK(host.cli({"install", "rea", "9.9.9"}).out.contains("npm"));
    CHECK(copiesOf(host, "rea").size() == 1);
    CHECK(rowOf(host)["needs_restart"] == false);

    CHECK(host.cli({"install", "rea", writeReaPackage(host, "6.10.0")}).code == 0);
    CHECK(copiesOf(host, "rea").size() == 2);
    CHECK(rowOf(host, session.id)["needs_restart"] == true);
    CHECK(rowOf(host, McpSession(host.endpoint).id)["rea_version"] == "6.10.0");

    CHECK(host.cli({"install", "rea", writeReaPackage(host, "6.11.0")}).code == 0);
    CHECK(copiesOf(host, "rea").size() == 3);
    host.restart();
    CHECK(eventually([&] { return copiesOf(host, "rea").size() == 2; }));
    CHECK(host.cli({"status", "--json"}).json()["rea"]["version"] == "6.11.0");

    CHECK(host.cli({"install", "rea", "--previous"}).out.contains("REA 6.10.0 is back"));
    CHECK(rowOf(host, McpSession(host.endpoint).id)["rea_version"] == "6.10.0");
    CHECK(host.cli({"install", "rea", "--previous", "--json"}).json()["version"] == "6.11.0");
}

TEST_CASE("an installed REA keeps its Node.js when the shell that installed it has gone")
{
    Sandbox box(ownRea);
    provideNode(box);
    QDir(box.path()).rename(".volta", "node-v24");
    QDir(box.path()).mkpath("fnm_multishells");
    const QString perShell = box.path("fnm_multishells/1_2");
    REQUIRE(QFile::link(box.path("node-v24"), perShell));
    box.set({{"$PATH", perShell + "/bin:/usr/bin:/bin"}});
    REQUIRE(box.cli({"install", "rea", writeReaPackage(box, "3.1.0")}).code == 0);
    CHECK(QFile::symLinkTarget(
              box.path("bridge/tools/rea/" + copiesOf(box, "rea").value(0) + "/bin/node"))
          == box.path("node-v24/bin/node"));
}

TEST_CASE("install refuses a bad request before it does anything")
{
    const Sandbox box(ownRea);
    const QString digest(64, 'a');
    for (const QStringList &words :
         {QStringList{"rea", "git+ssh://x/y"},
          {"rea", "none.tgz"},
          {"rea", "1 2"},
          {"rea", "3.1.0", "--previous"},
          {"node", "none.tar.gz"},
          {"node", "--mirror", "ftp://127.0.0.1"},
          {"jdk", "21", "--url", "http://127.0.0.1:1/", "--sha256", digest},
          {"ghidra", "none.zip"},
          {"ghidra", "--url", "http://127.0.0.1:1/"},
          {"ghidra", "--sha256", digest},
          {"ghidra", "--url", "file:///etc/hosts", "--sha256", digest}}) {
        CAPTURE(words.join(' '));
        CHECK(box.cli(QStringList{"install"} + words).code == 2);
    }
    CHECK_FALSE(QFile::exists(box.path("bridge/tools")));
}

TEST_CASE("install rea fills a running host's cache, so the first chat needs no REA")
{
    const TestHost host(ownRea);
    provideNode(host);
    REQUIRE(host.cli({"install", "rea", writeReaPackage(host, "3.1.0")}).code == 0);
    StdioClient client(host, {"--lazy"});
    client.shakeHands();
    CHECK(client.ask(rpc("tools/list", 1))["result"]["tools"].isArray());
    CHECK(sessionOf(host)["state"] == "waiting");
}

TEST_CASE("install rea names a Node.js that won't do")
{
    const Sandbox box(Variables{{"$PATH", "/nonexistent"}, {"$HOMEBREW_PREFIX", "/nonexistent"}});
    CHECK(box.cli({"install", "rea"}).out.contains("Node.js wasn't found"));
    provideNode(box, "23.5.0");
    CHECK(box.cli({"install", "rea"}).out.contains("Node.js 23.5.0"));
    CHECK(copiesOf(box, "rea").isEmpty());
}

TEST_CASE("install ghidra downloads, verifies and unpacks, and never displaces one that works")
{
    const Sandbox box(fakeRea());
    const QList<ArchiveEntry> old = ghidraEntries("12.0.1");
    const QString digest = writeArchive(box.path("g.zip"), old);
    const ArchiveServer server(readFile(box.path("g.zip")));

    const CommandResult result = box.cli(
        {"install", "ghidra", "--url", server.url(), "--sha256", digest.toUpper(), "--json"});
    CAPTURE(result.out);
    REQUIRE(result.code == 0);
    const QString home = result.json()["path"].toString();
    CHECK(QFileInfo(home + "/support/analyzeHeadless").isExecutable());
    CHECK(ghidraSetting(box) == home);
    CHECK(result.out.contains("refuses Ghidra 12.0.1. Install Ghidra 12.1.2."));

    const QJsonValue second = installGhidraFrom(box, ghidraEntries("12.1.2")).json();
    CHECK(toJson(second["warnings"]).contains("also needs JDK 21."));
    CHECK_FALSE(toJson(second["warnings"]).contains("refuses"));
    CHECK(installGhidraFrom(box, old).out.contains("works, so it stays. Nothing was changed."));
    CHECK(box.cli({"install", "ghidra", "--json"}).json()["changed"] == false);
    CHECK(ghidraSetting(box) == second["path"].toString());

    const QString own = box.path("own");
    writeFile(own + "/Ghidra/application.properties", "application.version=12.1.2\n");
    box.cli({"env", "set", "GHIDRA_INSTALL_DIR", own});
    CHECK(installGhidraFrom(box, ghidraEntries("12.1.2")).out.contains("goes on using your own"));
    CHECK(ghidraSetting(box) == own);

    writeFile(own + "/Ghidra/application.properties", "application.version=11.4\n");
    CHECK(installGhidraFrom(box, ghidraEntries("12.1.2")).out.contains("REA can't use " + own));
    CHECK(ghidraSetting(box).startsWith(box.path("bridge/tools")));
}

TEST_CASE("install ghidra asks for the release that this REA takes, or refuses before it downloads")
{
    Mirror mirror;
    const auto install = [&](const Variables &rea, const QStringList &words = {}) {
        return Sandbox(rea).cli(QStringList{"install", "ghidra", "--mirror", mirror.url()} + words);
    };
    CHECK(install(fakeRea("6.10.0", {{"$FAKE_GHIDRA", "13.x (>=13.1)"}}))
              .out.contains("We know of no archive"));
    CHECK(install(fakeRea("6.10.0"), {"12.1.4"}).out.contains("will refuse 12.1.4"));
    CHECK(install({{"REA_COMMAND", "rea-for-test"}}).out.contains("it can't be asked"));
    CHECK(mirror.requests.isEmpty());

    if (QSysInfo::currentCpuArchitecture() != "x86_64")
        return;
    const QByteArray forNew = "/Ghidra_12.2_build/ghidra_12.2_PUBLIC_20261016.zip";
    mirror.files[forNew] = "not what its makers published";
    CHECK(install(fakeRea("6.10.0")).out.contains("not 2c2cd776"));
    CHECK(install(fakeRea("3.1.0")).code == 1);
    CHECK(mirror.requests
          == QByteArrayList{forNew, "/Ghidra_12.1.2_build/ghidra_12.1.2_PUBLIC_20260605.zip"});
}

TEST_CASE("a Ghidra that can't be had or trusted leaves the earlier one whole")
{
    const Sandbox box(fakeRea());
    REQUIRE(installGhidraFrom(box, ghidraEntries("12.1.2")).code == 0);
    const QString before = ghidraSetting(box);
    const QString digest(64, '0');
    const auto download = [&](const QString &url) {
        return box.cli({"install", "ghidra", "--url", url, "--sha256", digest}).out;
    };
    const auto with = [&](const ArchiveEntry &entry) {
        return installGhidraFrom(box, ghidraEntries("12.1.4") << entry).out;
    };

    CHECK(download(ArchiveServer("other bytes").url()).contains("so it wasn't unpacked"));
    const QString refusal = download(ArchiveServer("").url("absent?key=hush"));
    CHECK(refusal.contains("404 Not Found"));
    CHECK_FALSE(refusal.contains("hush"));
    CHECK(download(ArchiveServer("cut", 1000).url()).contains("couldn't be had"));
    CHECK(download(ArchiveServer("x", qint64{3} << 30, true).url("file"))
              .contains("larger than 2 GiB"));
    CHECK(Sandbox().cli({"install", "ghidra", box.path("g.zip")}).out.contains("ddac49f9"));

    CHECK(with({"../../../../../escaped", "x"}).contains("would leave the folder"));
    CHECK(with({box.path("escaped").toUtf8(), "x"}).contains("would leave the folder"));
    CHECK(with({"ghidra_12.1.4_PUBLIC/door", box.path().toUtf8(), true}).contains("is a link"));
    CHECK(installGhidraFrom(box, {{"notes/readme", "x"}}).out.contains("isn't a Ghidra release"));
    CHECK_FALSE(QFile::exists(box.path("escaped")));

    // A limit on a file's size stands for a full disk.
    const QString large =
        writeArchive(box.path("g.zip"),
                     ghidraEntries("12.1.4")
                         << ArchiveEntry{"ghidra_12.1.4_PUBLIC/large", QByteArray(5'000'000, 'x')});
    for (const char *blocks : {"1", "200"}) {
        const CommandResult full = box.run(
            "/bin/sh",
            {"-c", R"(trap '' XFSZ; ulimit -f "$1"; exec "$0" install ghidra g.zip --sha256 "$2")",
             BRIDGE_PROGRAM, blocks, large});
        CHECK(full.code == 1);
        CHECK(full.out.contains("File too large"));
    }

    CHECK(ghidraSetting(box) == before);
    CHECK(QFile::exists(before + "/support/analyzeHeadless"));
    CHECK(copiesOf(box, "ghidra").size() == 1);
}

TEST_CASE("Ctrl+C cancels an installation, and a second one is refused meanwhile")
{
    const Sandbox box(fakeRea());
    const ArchiveServer server("the start", 1000, true);
    const QStringList words{"install",          "ghidra",   "--url",
                            server.url("file"), "--sha256", QString(64, '0')};
    // As an installation that was killed leaves it.
    const QString lock = box.path("bridge/tools/ghidra/install.lock");
    writeFile(lock, {});
    REQUIRE(box.run("touch", {"-t", "202001010000", lock}).code == 0);
    QProcess install;
    install.setProcessEnvironment(box.environment);
    install.start(BRIDGE_PROGRAM, words);
    REQUIRE(eventually([&] { return server.requests == 1; }));
    REQUIRE(box.run("touch", {"-t", "202001010000", lock}).code == 0); // Age frees no live one.
    CHECK(box.cli(words).out.contains("Another installation is under way"));

    install.terminate();
    REQUIRE(eventually([&] { return install.state() == QProcess::NotRunning; }));
    CHECK(install.exitCode() == 1);
    CHECK(install.readAllStandardOutput().contains("Cancelled. Nothing was changed."));
    CHECK(copiesOf(box, "ghidra").isEmpty());
}

TEST_CASE("npm is asked for a newer REA only by --check, which installs nothing")
{
    Mirror mirror;
    const TestHost host(mirror.settings());
    provideNode(host);
    mirror.serveAsRegistryOf(host);
    CHECK(host.cli({"install", "rea", "--check"}).code == 1);
    CHECK(host.cli({"install", "rea", "--previous"}).out.contains("no earlier copy"));
    mirror.addRea(host, "6.9.0");
    REQUIRE(host.cli({"install", "rea"}).code == 0);
    CHECK(host.cli({"install", "rea", "--check", "--json"}).json()["newer"] == false);

    mirror.addRea(host, "6.10.0");
    mirror.requests.clear();
    host.cli({"status"});
    host.cli({"doctor"});
    CHECK(mirror.requests.isEmpty());
    CHECK(host.cli({"install", "rea", "--check"}).out.contains("REA 6.9.0, and 6.10.0 is out"));
    CHECK(copiesOf(host, "rea").size() == 1);
}

TEST_CASE("REA's skill is installed alone, for the clients that are there, or not at all")
{
    const Sandbox box(fakeRea("6.10.0"));
    CHECK(box.cli({"install", "skill"}).out.contains("No client was found"));
    QDir(box.path()).mkdir(".cursor");
    CHECK(box.cli({"install", "skill"}).code == 0);
    CHECK(readFile(box.path("skill-installed")) == "setup --skill-client cursor --yes --json");

    const Sandbox old(fakeRea());
    QDir(old.path()).mkdir(".cursor");
    CHECK(old.cli({"install", "skill"}).out.contains("can't install its skill alone"));
    CHECK_FALSE(QFile::exists(old.path("skill-installed")));
}
