#include "fake.h"
#include "packages.h"

#include <QDir>

namespace {

CommandResult answering(const Sandbox &box, const QString &answers)
{
    return box.run("/bin/sh", {"-c", R"(printf "$1" | "$0" setup)", BRIDGE_PROGRAM, answers});
}

bool startsAtLogin(const Sandbox &box)
{
    return box.run("/bin/sh",
                   {"-c", "grep -rqs rea-bridge-tray .config/autostart Library/LaunchAgents"})
               .code
           == 0;
}

} // namespace

TEST_CASE("setup --yes connects and tests, and --undo gives every file back")
{
    const TestHost host(fakeRea("3.1.0", {{"TOKEN", ""}, {"TOKEN_STORAGE", "file"}}));
    const QMap<QString, QByteArray> files{
        {".cursor/mcp.json", R"({"mcpServers": {"rea": {"command":"rea"}}})"},
        {".codex/config.toml", "# mine\r\n[mcp_servers.rea]\r\ncommand = \"rea\"\r\n"},
        {".config/opencode/opencode.json",
         R"({"mcp": {"rea": {"command": "rea", "enabled": false}}})"}};
    for (const auto &[name, bytes] : files.asKeyValueRange())
        writeFile(host.path(name), bytes);

    const CommandResult done = host.cli({"setup", "--yes"});
    CAPTURE(done.out);
    CHECK(done.code == 0);
    CHECK(done.out.contains("rea 3.1.0 answered, with 3 tools"));
    CHECK_FALSE(done.out.contains(readFile(host.path("bridge/token")).trimmed()));
    CHECK(readFile(host.path(".codex/config.toml")).contains("rea-bridge"));
    CHECK(startsAtLogin(host));
    CHECK(host.cli({"setup", "--yes"}).out.count("Already set up") == 3);
    CHECK(host.cli({"clients", "switch-off", "--all"}).code == 0);

    CHECK(host.cli({"setup", "--undo"}).code == 0);
    for (const auto &[name, bytes] : files.asKeyValueRange())
        CHECK(readFile(host.path(name)) == bytes);
    CHECK_FALSE(startsAtLogin(host));
    CHECK_FALSE(QFile::exists(host.path("bridge/token")));
}

TEST_CASE("setup warns of two REAs, and replaces the direct entry only if the user agrees")
{
    const TestHost host(fakeRea("3.1.0", {{"TOKEN_STORAGE", "file"}}));
    writeFile(host.path(".cursor/mcp.json"),
              R"({"mcpServers": {"rea": {"command": "rea", "env": {"REA_A": "1"}}}})");
    const auto servers = [&host] {
        return parseJson(readFile(host.path(".cursor/mcp.json")))["mcpServers"];
    };
    CHECK(host.cli({"setup", "--yes"}).out.contains("two REAs"));
    CHECK(servers()["rea"].isObject());

    CHECK(answering(host, R"(y\nn\n)").code == 0);
    CHECK(servers()["rea"].isUndefined());
    CHECK(servers()["rea-bridge"]["env"]["REA_A"] == "1");
}

TEST_CASE("setup does only what it is told to")
{
    const TestHost host(fakeRea("3.1.0", {{"TOKEN", ""}}));
    QDir().mkpath(host.path(".cursor"));
    QDir().mkpath(host.path(".lmstudio"));
    const CommandResult silent = host.cli({"setup"});
    CHECK(silent.code == 2);
    CHECK(silent.err.contains("--yes"));
    CHECK_FALSE(QFile::exists(host.path(".cursor/mcp.json")));

    const CommandResult asked = answering(host, R"(what\nn\n\nno\n)");
    CHECK(asked.code == 0);
    CHECK(asked.out.contains(R"(+    "rea-bridge": {)"));
    CHECK_FALSE(QFile::exists(host.path(".cursor/mcp.json")));
    CHECK(QFile::exists(host.path(".lmstudio/mcp.json")));
    CHECK_FALSE(startsAtLogin(host));
}

TEST_CASE("setup asks whether the folder of samples is one case, or holds a folder for each")
{
    const TestHost host(fakeRea());
    QDir(host.path()).mkdir("my samples");
    const bool holdsMany = GENERATE(true, false);
    const CommandResult asked =
        answering(host, QString(R"(n\nnowhere\n~/my samples\n%1\n)").arg(holdsMany ? "y" : "n"));
    CHECK(asked.code == 0);
    CHECK(asked.err.contains("There is no folder"));
    CHECK(asked.out.contains("REA may read"));
    CHECK(host.cli({"config", "get", "cases_folder"}).out.trimmed()
          == (holdsMany ? host.path("my samples") : ""));
    CHECK(host.cli({"case", "show", "my-samples", "--json"}).json()["in_use"].toBool()
          != holdsMany);
    CHECK_FALSE(answering(host, R"(n\n)").err.contains("Where are your samples"));
}

TEST_CASE("setup proposes one case for a folder that holds nothing but samples")
{
    const TestHost host(fakeRea());
    const bool holdsFolders = GENERATE(true, false);
    writeFile(host.path(holdsFolders ? "samples/acme/a" : "samples/a"), {});
    CHECK(answering(host, R"(n\n~/samples\n\n)").code == 0);
    CHECK(host.cli({"config", "get", "cases_folder"}).out.trimmed().isEmpty() != holdsFolders);
    CHECK(host.cli({"case", "list", "--json"}).out.contains("samples") != holdsFolders);
}

TEST_CASE("without REA, setup downloads nothing unasked and names the next steps")
{
    const TestHost host({{"REA_COMMAND", "rea-for-test"}, {"TOKEN", ""}});
    provideNode(host);
    const CommandResult result = host.cli({"setup", "--yes", "--no-autostart"});
    CHECK(result.code == 1);
    CHECK(result.out.contains("rea-bridge install rea"));

    CHECK_FALSE(QFile::exists(host.path("bridge/tools")));
    CHECK_FALSE(startsAtLogin(host));
    CHECK(answering(host, R"(y\nn\nn\n)").out.contains("Installing REA with npm failed"));
}

TEST_CASE(
    "setup fails if REA dies after the handshake, and --undo passes over others' broken files")
{
    const TestHost host(fakeRea("3.1.0", {{"$FAKE_CRASH", "1"}}));
    const CommandResult result = host.cli({"setup", "--yes"});
    CHECK(result.code == 1);
    CHECK(result.out.contains("exited with code 1"));

    writeFile(host.path(".codex/config.toml"), "[oops");
    CHECK(host.cli({"setup", "--undo"}).code == 0);
    writeFile(host.path(".codex/config.toml"), "[mcp_servers.rea-bridge");
    CHECK(host.cli({"setup", "--undo"}).code == 1);
}
