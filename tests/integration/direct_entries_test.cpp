#include "listed.h"
#include "support/stdio_client.h"
#include <QDir>

TEST_CASE(
    "a direct entry is found wherever the client reads, and switched off and on without a trace")
{
    const auto [id, main, file, original] = GENERATE(table<QString, QString, QString, QByteArray>({
        {"claude-code", "", ".claude.json",
         "{\n \"projects\": {\n  \"/a\": {\"mcpServers\": {\"x\": {}, \"rea\": {\"command\": "
         "\"rea\"}}},\n"
         "  \"/b\": {\"mcpServers\": {\"rea\": {\"command\": \"rea\"}, \"x\": {}}}\n },\n "
         "\"mcpServers\": {}\n}"},
        {"cursor", "", ".cursor/mcp.json",
         "{\r\n\t\"mcpServers\": {\r\n\t\t\"a\": {}, // first\r\n\t\t// "
         "mine\r\n\t\t\"r\xC3\xA9v\": {\"command\": "
         "\"npx\", /* pinned */ \"args\": [\"-y\", \"rea-agents@3.1.0\", \"mcp\"]}\r\n\t}\r\n}"},
        {"vscode", ".config/Code/User/mcp.json", ".config/Code/User/settings.json",
         R"({"mcp": {"servers": {"rea": {"command": "rea"}}}})"},
        {"vscode", ".config/Code/User/mcp.json", ".config/Code/User/profiles/7f/mcp.json",
         R"({"servers": {"rea": {"command": "rea"}}})"},
        {"windsurf", ".config/devin/mcp_config.json", ".codeium/windsurf/mcp_config.json",
         R"({"mcpServers": {"rea": {"command": "rea"}}})"},
        {"opencode", ".config/opencode/opencode.jsonc", ".config/opencode/opencode.json",
         R"({"mcp": {"re": {"command": ["/opt/bin/rea", "mcp"], "enabled": true}}})"},
        {"opencode", ".config/opencode/opencode.json", "elsewhere.json",
         R"({"mcp": {"rea": {"command": "rea"}}})"},
    }));
    CAPTURE(file);
    Sandbox box;
    box.set({{"$OPENCODE_CONFIG", box.path("elsewhere.json")}});
    if (!main.isEmpty())
        writeFile(box.path(main), "{}");
    writeFile(box.path(file), original);
    CHECK(listed(box, id)["direct_rea"] == "on");
    CHECK(listed(box, id)["two_reas"] == false);

    CHECK(box.cli({"clients", "add", id}).out.contains("two REAs"));
    CHECK(listed(box, id)["two_reas"] == true);
    CHECK(box.cli({"clients", "list"}).out.contains("two REAs"));
    CHECK(box.cli({"clients", "switch-off", id}).code == 0);
    CHECK(listed(box, id)["direct_rea"] == "off");
    CHECK_FALSE(box.cli({"clients", "list"}).out.contains("two REAs"));

    CHECK(box.cli({"clients", "switch-on", id}).code == 0);
    CHECK(box.cli({"clients", "remove", id}).code == 0);
    CHECK(readFile(box.path(file)) == original);
}

TEST_CASE(
    "an entry that was switched off comes back with its comments after its neighbours changed")
{
    const Sandbox box;
    const QString file = box.path(".cursor/mcp.json");
    const QByteArray entry = R"({"command": "rea", /* why */ "n": 1.50})";
    writeFile(file, R"({"mcpServers": {"rea": )" + entry + "}}");
    CHECK(box.cli({"clients", "switch-off", "cursor"}).code == 0);
    writeFile(file, R"({"x": "a long text", "mcpServers": {"b": {}}, "y": "another long text"})");
    CHECK(box.cli({"clients", "switch-on", "cursor"}).code == 0);
    CHECK(readFile(file)
          == R"({"x": "a long text", "mcpServers": {"rea": )" + entry
                 + R"(,"b": {}}, "y": "another long text"})");
}

TEST_CASE("what the first release switched off is switched on again")
{
    const Sandbox box;
    writeFile(box.path(".cursor/mcp.json"), R"({"mcpServers":{}})");
    writeFile(box.path("bridge/backups/cursor.switched-off.json"),
              "{\n    \"command\": \"rea\"\n}\n");
    writeFile(box.path(".codex/config.toml"),
              "[mcp_servers.rea]\ncommand = 'rea'\nenabled = false\n");
    writeFile(box.path("bridge/backups/codex.switched-off.json"), {});
    CHECK(listed(box, "cursor")["direct_rea"] == "off");
    CHECK(box.cli({"clients", "add", "cursor", "codex"}).code == 0); // This migrates the records.

    CHECK(box.cli({"setup", "--undo"}).code == 0);
    CHECK(readFile(box.path(".cursor/mcp.json")) == R"({"mcpServers":{"rea": {"command":"rea"}}})");
    CHECK(readFile(box.path(".codex/config.toml")) == "[mcp_servers.rea]\ncommand = 'rea'\n");
    CHECK(QDir(box.path("bridge/backups")).entryList({"*.json"}).isEmpty());
}

TEST_CASE("a project's own file is reported, and never written or imported")
{
    const Sandbox box;
    const QByteArray shared =
        R"({"mcpServers": {"rea": {"command": "rea", "env": {"REA_A": "1"}}}})";
    writeFile(box.path("case/.mcp.json"), shared);
    writeFile(box.path("broken/.mcp.json"), "{ oops");
    writeFile(box.path(".claude.json"),
              toJson(QJsonObject{{"projects", QJsonObject{{box.path("case"), QJsonObject()},
                                                          {box.path("broken"), QJsonObject()}}}}));
    CHECK(listed(box, "claude-code")["entries"][0]["only_for"] == box.path("case"));

    const CommandResult off = box.cli({"clients", "switch-off", "claude-code"});
    CHECK(off.code == 0);
    CHECK(off.out.contains("only you can change it"));
    CHECK(off.out.contains("broken/.mcp.json, line 1"));
    CHECK(readFile(box.path("case/.mcp.json")) == shared);
    CHECK(box.cli({"clients", "import-env", "claude-code", "--json"}).json()[0]["imported"]
          == QJsonArray());
}

TEST_CASE("our entry is found in a project and in a second file, and isn't added twice")
{
    const Sandbox box;
    writeFile(box.path(".claude.json"),
              R"({"projects": {"/case": {"mcpServers": {"rea-bridge": {"command": "/old"}}}}})");
    CHECK(listed(box, "claude-code")["state"] == "stale");
    CHECK(box.cli({"clients", "list"}).out.contains("set up only for /case"));
    CHECK(box.cli({"clients", "add", "claude-code"}).code == 0);
    CHECK(readFile(box.path(".claude.json")).count(BRIDGE_PROGRAM) == 2);
    CHECK(box.cli({"clients", "remove", "claude-code"}).code == 0);
    CHECK_FALSE(readFile(box.path(".claude.json")).contains("rea-bridge"));

    writeFile(box.path(".config/opencode/opencode.json"), "{}");
    CHECK(box.cli({"clients", "add", "opencode"}).code == 0);
    writeFile(box.path(".config/opencode/opencode.jsonc"), "{}");
    CHECK(listed(box, "opencode")["state"] == "registered");
    CHECK(box.cli({"clients", "add", "opencode", "--json"}).json()[0]["changed"] == false);
}

TEST_CASE(
    "the user's own entry for the bridge is no direct one, whatever its name, and is left alone")
{
    const Sandbox box;
    const QByteArray original =
        R"({"mcpServers": {"rea": {"command": "rea-bridge", "args": ["connect"]}, "area": {"command": "area", "args": ["mcp"]}}})";
    writeFile(box.path(".cursor/mcp.json"), original);
    CHECK(listed(box, "cursor")["state"] == "registered");
    CHECK(listed(box, "cursor")["direct_rea"] == "none");
    for (const QString action : {"add", "switch-off", "remove"})
        CHECK(box.cli({"clients", action, "cursor"}).code == 0);
    CHECK(readFile(box.path(".cursor/mcp.json")) == original);
}

TEST_CASE("carry-env gives a direct entry's variables to that client's sessions alone")
{
    TestHost host;
    const QString file = host.path(".cursor/mcp.json");
    writeFile(
        file,
        R"({"mcpServers": {"rea": {"command": "rea", "cwd": "/usr", "env": {"REA_A": "a=1", "KEY": "${env:KEY}",
        "XDG_CONFIG_HOME": "/of/rea", "REA_LOG_LEVEL": "loud", "REA_BRIDGE_PORT": "1"}}}})");
    const QJsonValue report = host.cli({"clients", "carry-env", "cursor", "--json"}).json()[0];
    CHECK(report["carried"] == QJsonArray{"KEY", "REA_A", "XDG_CONFIG_HOME"});
    CHECK(report["skipped"] == QJsonArray{"REA_BRIDGE_PORT", "REA_LOG_LEVEL"});
    CHECK(toJson(report["warnings"]).contains("REA_LOG_LEVEL must be one of"));
    CHECK(listed(host, "cursor")["state"] == "registered");
    CHECK(host.cli({"clients", "carry-env", "cursor", "--json"}).json()[0]["changed"] == false);

    // Run the entry as its client would.
    const QJsonValue entry = parseJson(readFile(file))["mcpServers"]["rea-bridge"];
    CHECK(entry["env"]["KEY"] == "${env:KEY}");
    CHECK_FALSE(entry["env"].toObject().contains("XDG_CONFIG_HOME"));
    for (const QString &name : entry["env"].toObject().keys())
        host.environment.insert(name, entry["env"][name].toString());
    StdioClient client(host, entry["args"].toVariant().toStringList().mid(1),
                       entry["cwd"].toString());
    client.shakeHands();
    const QJsonValue rea = client.call("whoami");
    CHECK(rea["cwd"] == "/usr");
    CHECK(rea["env"].toArray().contains("REA_A=a=1"));
    CHECK(rea["env"].toArray().contains("XDG_CONFIG_HOME=/of/rea"));
    CHECK_FALSE(toJson(McpSession(host.endpoint).call("whoami")["env"]).contains("REA_A"));
}

TEST_CASE("a project's variables are carried into an entry for that project, and never into HTTP")
{
    const Sandbox box;
    writeFile(
        box.path(".claude.json"),
        R"({"projects": {"/case": {"mcpServers": {"rea": {"command": "rea", "env": {"REA_A": "1"}}}}}})");
    CHECK(box.cli({"clients", "add", "claude-code"}).out.contains("clients carry-env claude-code"));
    CHECK(box.cli({"clients", "carry-env", "claude-code"}).code == 0);
    const QJsonValue saved = parseJson(readFile(box.path(".claude.json")));
    CHECK(saved["mcpServers"]["rea-bridge"]["args"] == QJsonArray{"connect", "--lazy"});
    CHECK(saved["projects"]["/case"]["mcpServers"]["rea-bridge"]["args"]
          == QJsonArray{"connect", "--lazy", "--env", "REA_A"});

    writeFile(box.path(".codex/config.toml"),
              "[mcp_servers.rea]\ncommand = 'rea'\nenv_vars = ['B']\n");
    CHECK(box.cli({"clients", "add", "codex", "--http"}).code == 0);
    CHECK(box.cli({"clients", "carry-env", "codex"}).err.contains("only the connector"));
    CHECK(box.cli({"clients", "add", "codex"}).code == 0);
    CHECK(box.cli({"clients", "carry-env", "codex"}).code == 0);
    CHECK(readFile(box.path(".codex/config.toml")).count("env_vars = [") == 2);
    CHECK(readFile(box.path(".codex/config.toml")).contains(R"("--env", "B"])"));
}

TEST_CASE("another program's entry that is named rea is left alone")
{
    const Sandbox box;
    const QByteArray other =
        R"("rea": {"command": "npx", "args": ["listings"], "env": {"KEY": "1"}})";
    writeFile(box.path(".cursor/mcp.json"), R"({"mcpServers": {)" + other + "}}");
    CHECK_FALSE(box.cli({"clients", "add", "cursor"}).out.contains("two REAs"));
    for (const char *command : {"carry-env", "import-env", "switch-off"})
        box.cli({"clients", command, "cursor"});
    CHECK(readFile(box.path(".cursor/mcp.json")).contains(other));
    CHECK(readFile(box.path(".cursor/mcp.json")).count("KEY") == 1);
    CHECK(box.cli({"env", "list", "--json"}).json().toArray().isEmpty());
}
