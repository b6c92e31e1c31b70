#include "listed.h"

TEST_CASE("each client's entry is added where it looks, and removed without a trace")
{
    static const QByteArray usual = R"({"mcpServers":{}})";
    static const QString extensions = ".config/Code/User/globalStorage/";
    const auto [id, file, original] = GENERATE(table<QString, QString, QByteArray>({
        {"claude-desktop", ".config/Claude/claude_desktop_config.json", R"({"mcpServers": {}})"},
        {"claude-code", ".claude.json",
         "{\n  \"n\": 1.50,\n  \"mcpServers\": {\n    \"a\": {}\n  }\n}"},
        {"cursor", ".cursor/mcp.json", "\xEF\xBB\xBF{\r\n\t\"mcpServers\": {\r\n\t}\r\n}\r\n"},
        {"vscode", ".config/Code/User/mcp.json", "{\n  // mine\n  \"servers\": {\"a\": {},},\n}\n"},
        {"codex", ".codex/config.toml", "model = 'x' # mine\n"},
        {"gemini", ".gemini/settings.json", usual},
        {"windsurf", ".config/devin/mcp_config.json", usual},
        {"zed", ".config/zed/settings.json", "// mine\n{\"context_servers\":{}}"},
        {"opencode", ".config/opencode/opencode.jsonc", R"({"mcp":{"servers":{}}})"},
        {"lm-studio", ".lmstudio/mcp.json", usual},
        {"copilot", ".copilot/mcp-config.json", usual},
        {"qwen", ".qwen/settings.json", usual},
        {"cline", ".cline/data/settings/cline_mcp_settings.json", usual},
        {"cline-vscode", extensions + "saoudrizwan.claude-dev/settings/cline_mcp_settings.json",
         usual},
        {"roo", extensions + "rooveterinaryinc.roo-cline/settings/mcp_settings.json", usual},
        {"kilo", ".config/kilo/kilo.jsonc", R"({"mcp":{}})"},
        {"kiro", ".kiro/settings/mcp.json", usual},
        {"antigravity", ".gemini/config/mcp_config.json", usual},
        {"junie", ".junie/mcp/mcp.json", usual},
        {"kimi", ".kimi-code/mcp.json", usual},
        {"droid", ".factory/mcp.json", usual},
        {"vscode-insiders", ".config/Code - Insiders/User/mcp.json", R"({"servers":{}})"},
        {"vscodium", ".config/VSCodium/User/mcp.json", R"({"servers":{}})"},
        {"vscode-flatpak", ".var/app/com.visualstudio.code/config/Code/User/mcp.json",
         R"({"servers":{}})"},
        {"zed-flatpak", ".var/app/dev.zed.Zed/config/zed/settings.json",
         R"({"context_servers":{}})"},
    }));
    CAPTURE(id);
    const Sandbox box;
    CHECK(listed(box, id)["detected"] == false);
    writeFile(box.path(file), original);
    CHECK(box.cli({"clients", "add", "--all", "--dry-run"}).out.contains("\n+"));
    CHECK(listed(box, id)["state"] == "missing");

    // An extension shows that its editor is there too.
    CHECK(box.cli({"clients", "add", "--all", "--json"}).json().toArray().size()
          == (file.startsWith(extensions) ? 2 : 1));
    CHECK(listed(box, id)["state"] == "registered");
    CHECK(readFile(box.path(file)).contains(BRIDGE_PROGRAM));
    CHECK(box.cli({"clients", "add", id, "--json"}).json()[0]["changed"] == false);
    CHECK(box.cli({"clients", "add", id, "--http", "--write-token"}).code
          == (QStringList{"claude-desktop", "kimi", "droid"}.contains(id) ? 1 : 0));
    CHECK(listed(box, id)["state"] == "registered");
    CHECK(box.cli({"clients", "remove", id}).code == 0);
    CHECK(readFile(box.path(file)) == original);
}

TEST_CASE("the token lands in a file only with consent, and never in the output")
{
    const Sandbox box;
    CHECK(box.cli({"clients", "add", "cursor", "--http"}).code == 1);
    CHECK(box.cli({"clients", "add", "claude-code", "codex", "vscode", "--http"}).code == 0);
    CHECK(box.run("grep", {"-r", testToken, box.path()}).code == 1);
    CHECK(readFile(box.path(".config/Code/User/mcp.json")).contains("promptString"));

    CHECK_FALSE(box.cli({"clients", "add", "cursor", "--http", "--write-token", "--json"})
                    .out.contains(testToken));
    CHECK(readFile(box.path(".cursor/mcp.json")).contains(testToken));
    CHECK(isOwnerOnly(box.path(".cursor/mcp.json")));
    CHECK(box.cli({"clients", "add", "cursor"}).code == 0);
    CHECK_FALSE(readFile(box.path(".cursor/mcp.json")).contains(testToken));
}

TEST_CASE("a stale entry is mended, keeping the user's additions, the link and the mode")
{
    const Sandbox box(Variables{{"$CODEX_HOME", "moved"}});
    const QByteArray original =
        "[mcp_servers.rea-bridge]\ncommand = '/old' # why\ntool_timeout_sec = 5\n";
    writeFile(box.path("dotfiles/codex"), original);
    QFile::setPermissions(box.path("dotfiles/codex"),
                          QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup);
    QDir(box.path()).mkdir("moved");
    REQUIRE(QFile::link(box.path("dotfiles/codex"), box.path("moved/config.toml")));
    CHECK(listed(box, "codex")["state"] == "stale");

    CHECK(box.cli({"clients", "add", "codex"}).code == 0);
    CHECK(readFile(box.path("dotfiles/codex"))
              .contains(BRIDGE_PROGRAM "\" # why\ntool_timeout_sec = 5\n"));
    CHECK(QFile::permissions(box.path("dotfiles/codex")).testFlag(QFile::ReadGroup));
    const QString backup =
        QDir(box.path("bridge/backups")).entryInfoList(QDir::Files).value(0).filePath();
    CHECK(readFile(backup) == original);
    CHECK(isOwnerOnly(backup));
}

TEST_CASE("a client's file that doesn't parse is left alone, and the others are still done")
{
    const Sandbox box;
    writeFile(box.path(".cursor/mcp.json"), "{\n  \"a\": oops\n}");
    const CommandResult result = box.cli({"clients", "add", "cursor", "zed"});
    CHECK(result.code == 1);
    CHECK(result.err.contains(".cursor/mcp.json, line 2"));
    CHECK(readFile(box.path(".cursor/mcp.json")) == "{\n  \"a\": oops\n}");
    CHECK(listed(box, "cursor")["state"] == "unreadable");
    CHECK(listed(box, "zed")["state"] == "registered");
    CHECK(box.cli({"clients", "add", "nonsense"}).code == 2);
    CHECK(box.cli({"clients", "add"}).code == 2);
}

TEST_CASE("a direct rea entry is mentioned, and imported or switched off only when asked")
{
    const auto [id, file, original] = GENERATE(table<QString, QString, QByteArray>({
        {"cursor", ".cursor/mcp.json",
         R"({"mcpServers":{"rea":{"command":"rea","env":{"REA_A":"[\"/x\"]","B":"${env:B}"}}}})"},
        {"cline", ".cline/data/settings/cline_mcp_settings.json",
         R"({"mcpServers":{"mine":{"transport":{"type":"stdio","command":"rea","args":["mcp"],"env":{"REA_A":"[\"/x\"]","B":"${env:B}"}}}}})"},
        {"zed", ".config/zed/settings.json",
         R"({"context_servers":{"rea":{"command":"rea","enabled":true,"env":{"REA_A":"[\"/x\"]","B":"${B}"}}}})"},
        {"codex", ".codex/config.toml",
         "[mcp_servers.rea]\ncommand = 'rea'\n[mcp_servers.rea.env]\nREA_A = '[\"/x\"]'\nB = "
         "'${B}'\n"},
    }));
    const TestHost host;
    writeFile(host.path(file), original);
    CHECK(host.cli({"clients", "add", id}).out.contains("clients switch-off " + id));
    CHECK(listed(host, id)["direct_rea"] == "on");
    CHECK_FALSE(toJson(McpSession(host.endpoint).call("whoami")["env"]).contains("REA_A"));

    CHECK(host.cli({"clients", "switch-off", id}).code == 0);
    CHECK(listed(host, id)["direct_rea"] == "off");
    CHECK(host.cli({"clients", "import-env", id, "--json"}).json()[0]["skipped"]
          == QJsonArray{"B"});
    CHECK(McpSession(host.endpoint).call("whoami")["env"].toArray().contains(R"(REA_A=["/x"])"));

    host.cli({"clients", "switch-on", id});
    host.cli({"clients", "remove", id});
    CHECK(readFile(host.path(file)) == original);
    CHECK(listed(host, id)["direct_rea"] == "on");
}

TEST_CASE("an entry keeps no key of the other transport, and keeps the user's arguments")
{
    const Sandbox box;
    const QString file = box.path(".codex/config.toml");
    writeFile(
        file,
        "[mcp_servers.rea-bridge]\nurl = 'http://x'\nbearer_token_env_var = 'T'\nrequired = true\n"
        "[mcp_servers.rea-bridge.env_http_headers]\nA = 'B'\n");
    CHECK(box.cli({"clients", "add", "codex"}).code == 0);
    CHECK_FALSE((readFile(file).contains("url") || readFile(file).contains("bearer")
                 || readFile(file).contains("headers")));
    CHECK(readFile(file).contains("required = true"));

    writeFile(file, "[mcp_servers.rea-bridge]\ncommand = 'old'\nargs = ['connect', '--env', "
                    "'A']\ncwd = '/case'\nenv_vars = ['A']\n");
    CHECK(box.cli({"clients", "add", "codex"}).code == 0);
    CHECK(readFile(file).contains("args = ['connect', '--env', 'A']\ncwd = '/case'"));
    CHECK(listed(box, "codex")["state"] == "registered");
    CHECK(box.cli({"clients", "add", "codex", "--http"}).code == 0);
    CHECK_FALSE((readFile(file).contains("cwd") || readFile(file).contains("env")
                 || readFile(file).contains("args")));

    writeFile(box.path(".cursor/mcp.json"),
              R"({"mcpServers":{"rea-bridge":{"type":"http","url":"http://x"}}})");
    CHECK(box.cli({"clients", "add", "cursor"}).code == 0);
    CHECK_FALSE(readFile(box.path(".cursor/mcp.json")).contains("http"));
}

TEST_CASE("remove leaves a list of inputs that we didn't make")
{
    const Sandbox box;
    const QByteArray original =
        GENERATE(as<QByteArray>(), R"({"inputs": [], "servers": {}})",
                 R"({"inputs": [ /* soon */ ], "servers": {}})", R"({"servers": {}})");
    writeFile(box.path(".config/Code/User/mcp.json"), original);
    CHECK(box.cli({"clients", "add", "vscode", "--http"}).code == 0);
    CHECK(readFile(box.path(".config/Code/User/mcp.json")).contains("promptString"));
    CHECK(box.cli({"clients", "remove", "vscode"}).code == 0);
    CHECK(readFile(box.path(".config/Code/User/mcp.json")) == original);
}
