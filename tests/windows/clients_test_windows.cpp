#include "support/cases.h"

TEST_CASE("each client's entry goes where that client keeps it on Windows")
{
    const auto [id, file] = GENERATE(table<QString, QString>({
        {"claude-desktop", "AppData/Roaming/Claude/claude_desktop_config.json"},
        {"claude-desktop", "AppData/Local/Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude/"
                           "claude_desktop_config.json"},
        {"claude-code", ".claude.json"},
        {"cursor", ".cursor/mcp.json"},
        {"vscode", "AppData/Roaming/Code/User/mcp.json"},
        {"codex", ".codex/config.toml"},
        {"windsurf", "AppData/Roaming/devin/mcp_config.json"},
        {"zed", "AppData/Roaming/Zed/settings.json"},
        {"opencode", ".config/opencode/opencode.json"},
    }));
    CAPTURE(file);
    Sandbox box;
    box.set({{"$HOME", box.path("of-git-bash")}});
    const QByteArray before = id == "codex" ? "# Mine\r\n" : "{\r\n}\r\n";
    writeFile(box.path(file), before);
    REQUIRE(box.cli({"clients", "add", id}).code == 0);
    CHECK(readFile(box.path(file)).contains(R"(\\rea-bridge.exe")"));
    const QJsonValue rows = report(box, {"clients", "list"});
    CHECK(column(rows, "state").value(column(rows, "id").indexOf(id)) == "registered");
    REQUIRE(box.cli({"clients", "remove", id}).code == 0);
    CHECK_FALSE(readFile(box.path(file)).contains("rea-bridge"));
}

TEST_CASE("a client's own REA is found behind a batch file, and behind cmd.exe")
{
    const QByteArray entry =
        GENERATE(as<QByteArray>(), R"({"command":"C:\\npm\\rea.cmd","args":["mcp"]})",
                 R"({"command":"cmd","args":["/c","npx","-y","rea-agents@3.1.0","mcp"]})");
    const Sandbox box;
    writeFile(box.path(".cursor/mcp.json"), R"({"mcpServers":{"mine":)" + entry + "}}");
    REQUIRE(box.cli({"clients", "switch-off", "cursor"}).code == 0);
    CHECK_FALSE(readFile(box.path(".cursor/mcp.json")).contains("mine"));
}
