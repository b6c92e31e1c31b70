#include "support/confined_host.h"

#include <QDir>
#include <QJsonArray>

#include <pwd.h>
#include <unistd.h>

namespace {

QString jsonListOf(const QString &path)
{
    return toJson(QJsonArray{path});
}

} // namespace

TEST_CASE("a write that a sandbox would lose fails, and the error names the path")
{
    if (lacksSandbox())
        return;
    const ConfinedHost host;
    if (GENERATE(false, true))
        report(host, {"config", "set", "sandbox_read", R"(["~"])"});
    TestChat chat(host, host.folder);
    const QString inTmp = "/tmp/" + QDir(host.path()).dirName() + ".json";
    for (const QString &file :
         {host.path("out.json"), host.path("bridge/out.json"), inTmp, QString("/dev/shm/out.json")})
        CHECK(chat.ask(toolCall("export_evidence_bundle", 1, {{"path", file}}))["result"]["isError"]
              == true);

    const QJsonValue hidden = chat.ask(toolCall("export_evidence_bundle", "a", {{"path", inTmp}}));
    CHECK(hidden["id"] == "a");
    CHECK(hidden["result"]["structuredContent"]["error"]["code"] == "invalid_request");
    CHECK(hidden["result"]["content"][1]["text"].toString().contains("doesn't show " + inTmp));
    CHECK(chat.ask(toolCall("open_binary", 1, {{"path", "none"}}))["result"]["content"]
              .toArray()
              .size()
          == 1);
}

TEST_CASE("a root that the user has granted is real in a sandbox, unless it is the whole home")
{
    if (lacksSandbox())
        return;
    const ConfinedHost host("offline", "3.1.0");
    writeFile(host.path("inputs/app.js"), "x");
    QDir().mkpath(host.path("exports"));
    report(host,
           {"env", "set", "REA_INVESTIGATION_INPUT_ROOTS_JSON", jsonListOf(host.path("inputs")),
            "REA_EVIDENCE_ROOTS_JSON", jsonListOf(host.path("exports"))});
    TestChat chat(host, host.folder);
    CHECK(reaches(chat, "read", host.path("inputs/app.js")));
    CHECK_FALSE(reaches(chat, "write", host.path("inputs/app.js")));
    chat.call("export_evidence_bundle", {{"path", host.path("exports/out.json")}});
    CHECK(QFile::exists(host.path("exports/out.json")));

    const QString variable =
        GENERATE(as<QString>(), "REA_INVESTIGATION_INPUT_ROOTS_JSON", "REA_EVIDENCE_ROOTS_JSON");
    report(host, {"env", "set", variable, jsonListOf(host.path())});
    CHECK(errorOf(StdioClient(host, {}, host.folder).ask(initialize()))
              .contains(variable + " names"));
}

TEST_CASE("a sandbox has the certificates, the engines and the homes that REA needs")
{
    if (lacksSandbox())
        return;
    const ConfinedHost host;
    for (const char *file :
         {"company/root.pem", "store/other.pem", "ghidra/ghidraRun", "bin/tshark"})
        writeFile(host.path(file), "x");
    QDir().mkpath(host.path("certificates"));
    QFile::link(host.path("store/other.pem"), host.path("certificates/0a1b.0"));
    writeFile(host.path(".config/rea/rea.json"),
              toJson(QJsonObject{{"GHIDRA_INSTALL_DIR", host.path("ghidra")},
                                 {"JAVA_HOME", host.path()}}));
    writeFile(host.path(".ssh/key"), "x");
    report(host,
           {"env", "set", "NODE_EXTRA_CA_CERTS", host.path("company/root.pem"), "SSL_CERT_DIR",
            host.path("certificates"), "REA_TSHARK_COMMAND", host.path("bin/tshark")});
    TestChat chat(host, host.folder, {"--env", "OWN_KEY=chosen"});
    CHECK_FALSE(reaches(chat, "read", host.path(".ssh/key")));
    for (const char *file : {"company/root.pem", "certificates/0a1b.0", ".config/rea/rea.json",
                             "ghidra/ghidraRun", "bin/tshark"}) {
        CAPTURE(file);
        CHECK(reaches(chat, "read", host.path(file)));
    }
    CHECK(reaches(chat, "folder", QString(::getpwuid(::geteuid())->pw_dir)));
    CHECK(reaches(chat, "write", chat.variable("XDG_CACHE_HOME") + "/cached"));
    CHECK(chat.variable("OWN_KEY") == "chosen");
}

TEST_CASE("a sandbox shows a case's folder under the path that the user typed, and no neighbour")
{
    if (lacksSandbox())
        return;
    ConfinedHost host;
    writeFile(host.path("disk/two/sample"), "x");
    writeFile(host.path("disk/other/sample"), "x");
    QFile::link(host.path("disk"), host.path("samples"));
    const bool isTypedAtAdd = GENERATE(true, false);
    report(host, {"case", "add", "two", isTypedAtAdd ? "samples/two" : "disk/two"});
    if (!isTypedAtAdd)
        host.set({{"$PWD", host.path("samples/two")}});
    TestChat chat(host, host.path("disk/two"));
    CHECK(reaches(chat, "read", host.path("samples/two/sample")));
    CHECK_FALSE(reaches(chat, "read", host.path("samples/other/sample")));
}

TEST_CASE("a sandbox may change its git worktree, but not the files that tie that to its case")
{
    if (lacksSandbox())
        return;
    const ConfinedHost host;
    const bool isInCase = GENERATE(true, false);
    const QString tree = addWorktree(host, host.folder, ".codex/worktrees/one");
    if (!isInCase)
        report(host, {"case", "remove", "one"});
    TestChat chat(host, tree);
    CHECK(reaches(chat, "write", "notes"));
    CHECK(QFile::exists(tree + "/notes"));
    CHECK(reaches(chat, "write", host.folder + "/notes") == isInCase);
    CHECK_FALSE(reaches(chat, "write", ".git"));
    CHECK_FALSE(reaches(chat, "write", host.folder + "/.git/worktrees/one/gitdir"));
}

TEST_CASE("a sandbox holds a folder whose name isn't UTF-8")
{
    if (lacksSandbox())
        return;
    const ConfinedHost host;
    const CommandResult result = host.run(
        "/bin/sh",
        {"-c",
         R"sh(name=$(printf 'Pr\374fung') && mkdir "$name" && cd "$name" && "$0" call reach '{"write":"notes"}' && test -f notes)sh",
         BRIDGE_PROGRAM});
    CAPTURE(result.err);
    CHECK(result.code == 0);
}
