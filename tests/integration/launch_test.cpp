#include "support/stdio_client.h"

#include <QDir>
#include <csignal>

namespace {

QString newFolder(const Sandbox &box, const QString &name)
{
    REQUIRE(QDir(box.path()).mkpath(name));
    return QDir(box.path(name)).canonicalPath();
}

QJsonValue selfOf(const Sandbox &box, const QString &folder, const QStringList &flags = {})
{
    StdioClient client(box, flags, folder);
    client.shakeHands();
    return client.call("whoami");
}

} // namespace

TEST_CASE("REA runs in the client's folder, after a restart, a yield and a rename too")
{
    const TestHost host(Variables{{"MAX_SESSIONS", "1"}});
    const QString folder = newFolder(host, "my case é");
    StdioClient client(host, {}, folder);
    client.shakeHands();
    CHECK(sessionOf(host)["folder"] == folder);
    McpSession(host.endpoint).request("DELETE").status();
    REQUIRE_FALSE(host.logged({{"reason", "yielded"}}).isEmpty());
    CHECK(client.call("whoami")["cwd"] == folder);

    REQUIRE(QDir().rename(folder, folder + "2"));
    host.cli({"restart", sessionOf(host)["id"].toString()});
    CHECK(errorOf(client.ask(toolCall("echo", 1))).contains("state was lost"));
    CHECK(client.call("whoami")["cwd"] == folder + "2");
}

TEST_CASE("the root folder means the home, and a workdir that was set wins over the client's")
{
    const TestHost host;
    const QString home = QDir(host.path()).canonicalPath();
    CHECK(selfOf(host, "/")["cwd"] == home);
    CHECK(McpSession(host.endpoint).call("whoami")["cwd"] == home);
    REQUIRE(host.cli({"config", "set", "workdir", home}).code == 0);
    CHECK(selfOf(host, "/usr")["cwd"] == home);
}

TEST_CASE("a warm spare serves only the launch that it was started with")
{
    const TestHost host({{"WARM_SPARE", "true"}, {"MAX_SESSIONS", "1"}});
    const QString folder = newFolder(host, "case");
    // A session that can't use the spare starts a REA of its own, which counts too.
    const auto spareAtStart = [&host](qsizetype number) {
        QList<QJsonObject> starts;
        REQUIRE(eventually([&] {
            starts = host.log();
            starts.removeIf([](const QJsonObject &entry) { return entry["msg"] != "REA started"; });
            return starts.size() == number;
        }));
        return starts.last()["pid"].toInteger();
    };
    const qint64 inHome = spareAtStart(1);
    const QJsonValue first = selfOf(host, folder);
    CHECK(first["cwd"] == folder);
    CHECK(first["pid"] != inHome);

    const qint64 inFolder = spareAtStart(3);
    CHECK(selfOf(host, folder)["pid"] == inFolder);
    spareAtStart(4);
    REQUIRE(QDir().rename(folder, folder + ".old"));
    CHECK(selfOf(host, newFolder(host, "case"))["cwd"] == folder);
    spareAtStart(6);
    CHECK(selfOf(host, folder, {"--env", "A=1"})["env"].toArray().contains("A=1"));
    spareAtStart(8);
    CHECK_FALSE(selfOf(host, folder)["env"].toArray().contains("A=1"));
}

TEST_CASE("REA doesn't get the variables with which the bridge chooses its event loops")
{
    const TestHost host;
    const QStringList variables = selfOf(host, {})["env"].toVariant().toStringList();
    REQUIRE_FALSE(variables.isEmpty());
    CHECK(variables.filter("GLIB=").isEmpty());
}

TEST_CASE("the flag --env gives variables to one session, over the settings and unseen in the log")
{
    TestHost host;
    REQUIRE(host.cli({"env", "set", "SHARED", "all", "BOTH", "all"}).code == 0);
    host.set({{"$VENDOR_KEY", "hunter2-hunter2"}});
    StdioClient client(host, {"--env", "VENDOR_KEY", "--env", "BOTH=a=b", "--env", "ABSENT",
                              "--env", "EMPTY=", "--env", R"(LIST=["a", "b"])"});
    client.shakeHands();
    const QJsonArray mine = client.call("whoami")["env"].toArray();
    for (const char *variable :
         {"SHARED=all", "BOTH=a=b", "VENDOR_KEY=hunter2-hunter2", "EMPTY=", R"(LIST=["a", "b"])"})
        CHECK(mine.contains(variable));
    CHECK_FALSE(toJson(mine).contains("ABSENT"));
    const QJsonArray theirs = selfOf(host, {})["env"].toArray();
    CHECK(theirs.contains("BOTH=all"));
    CHECK_FALSE(toJson(theirs).contains("VENDOR_KEY"));

    client.call("stderr", {{"text", "using hunter2-hunter2\n"}});
    CHECK_FALSE(host.logged({{"msg", "using [REDACTED]"}}).isEmpty());
    CHECK(host.cli({"connect", "--env", "REA_BRIDGE_TOKEN"}).code == 2);
    CHECK(host.cli({"connect", "--env", "no name=1"}).code == 2);
}

TEST_CASE("REA's own variables in the bridge's prefix reach it, and the bridge's don't")
{
    const TestHost host(Variables{{"MAX_REPLY_BYTES", "1000000"}});
    REQUIRE(host.cli({"env", "set", "REA_BRIDGE_MAX_REQUEST_BYTES", "2000000"}).code == 0);
    CHECK(McpSession(host.endpoint)
              .call("whoami")["env"]
              .toVariant()
              .toStringList()
              .filter("REA_BRIDGE_")
              .size()
          == 2);
}

TEST_CASE("each REA has a private temporary folder, which goes with it but for what it extracted")
{
    TestHost host({}, TestHost::Start::Later);
    QDir(host.path()).mkdir("tmp");
    host.set({{"$TMPDIR", host.path("tmp")}});
    host.start();
    const auto folderOf = [](McpSession &session) {
        const QStringList variables = session.call("whoami")["env"].toVariant().toStringList();
        CHECK(variables.filter("REA_BRIDGE_").isEmpty());
        return variables.filter("TMPDIR=").value(0).section('=', 1);
    };
    McpSession first(host.endpoint);
    McpSession second(host.endpoint);
    const QString gone = folderOf(first);
    const QString kept = folderOf(second);
    REQUIRE(gone.startsWith(host.path("tmp/")));
    REQUIRE(kept.startsWith(host.path("tmp/")));
    CHECK(gone != kept);
    CHECK(isOwnerOnly(gone));

    writeFile(host.path("case/sample"), "mine");
    for (const QString &folder : {gone, kept}) {
        writeFile(folder + "/rea-ghidra-1/deep/sample", "copy");
        REQUIRE(QFile::link(host.path("case"), folder + "/rea-ghidra-1/door"));
        QFile::setPermissions(folder + "/rea-ghidra-1/deep", QFile::ReadOwner | QFile::ExeOwner);
    }
    writeFile(kept + "/rea-extracted-1/file", "result");

    CHECK(host.cli({"kill", "--force", first.id}).code == 0);
    CHECK(eventually([&] { return !QFile::exists(gone); }));
    host.signal(SIGKILL);
    CHECK(eventually([&] { return !QFile::exists(kept + "/rea-ghidra-1"); }));
    CHECK(readFile(kept + "/rea-extracted-1/file") == "result");
    CHECK(readFile(host.path("case/sample")) == "mine");
    host.process.waitForFinished();
}
