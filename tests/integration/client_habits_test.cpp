#include "listed.h"

namespace {

/// Our entry in a JSON file, wherever that client's table is.
QJsonValue ourEntry(const Sandbox &box, const QString &id)
{
    const QJsonValue file = parseJson(readFile(listed(box, id)["file"].toString()));
    for (const QJsonValue &table : {file["mcpServers"], file["servers"], file["context_servers"],
                                    file["mcp"]["servers"], file["mcp"]}) {
        if (table["rea-bridge"].isObject())
            return table["rea-bridge"];
    }
    return {};
}

} // namespace

TEST_CASE("a new entry lets a call run for an hour, or for as long as its client allows")
{
    const auto [id, key, least] = GENERATE(table<QString, QString, int>({
        {"claude-code", "timeout", 3'600'000},
        {"opencode", "timeout", 3'600'000},
        {"kilo", "timeout", 3'600'000},
        {"lm-studio", "timeout", 3'600'000},
        {"gemini", "timeout", 3'600'000},
        {"qwen", "timeout", 3'600'000},
        {"copilot", "timeout", 3'600'000},
        {"kimi", "toolTimeoutMs", 3'600'000},
        {"cline", "timeout", 3600},
        {"roo", "timeout", 3600},
        {"zed", "timeout", 600},
    }));
    CAPTURE(id);
    const Sandbox box;
    REQUIRE(box.cli({"clients", "add", id}).code == 0);
    const int given = ourEntry(box, id)[key].toInt();
    const bool isItsMaximum = least < 10'000;
    CHECK((isItsMaximum ? given == least : given > least));
    box.cli({"clients", "add", id, "--http", "--write-token"});
    CHECK(ourEntry(box, id)[key] == given);
}

TEST_CASE("an entry of the first release stays registered, with its update on offer")
{
    const Sandbox box;
    const QByteArray variables = R"({"REA_BRIDGE_HOME":")" + box.path("bridge").toUtf8() + "\"}";
    const QByteArray connector =
        R"("command":")" BRIDGE_PROGRAM R"(","args":["connect"],"env":)" + variables;
    writeFile(box.path(".config/zed/settings.json"),
              R"({"context_servers":{"rea-bridge":{)" + connector + "}}}");
    writeFile(box.path(".config/opencode/opencode.json"),
              R"({"mcp":{"servers":{"rea-bridge":{"type":"local","command":[")" BRIDGE_PROGRAM
              R"(","connect"],"environment":)"
                  + variables + "}}}}");
    writeFile(box.path(".config/devin/mcp_config.json"),
              R"({"mcpServers":{"rea-bridge":{"serverUrl":"http://127.0.0.1:)"
                  + QByteArray::number(box.endpoint.port)
                  + R"(/mcp","headers":{"Authorization":"Bearer )" + testToken + "\"}}}}");
    for (const QStringList &words :
         {QStringList{"zed"}, {"opencode"}, {"windsurf", "--http", "--write-token"}}) {
        CAPTURE(words[0]);
        CHECK(listed(box, words[0])["state"] == "registered");
        CHECK(listed(box, words[0])["update_available"] == true);
        CHECK(box.cli({"clients", "list"}).out.contains("clients add " + words.join(' ')));
        CHECK(box.cli(QStringList{"clients", "add"} + words).code == 0);
        CHECK(listed(box, words[0])["state"] == "registered");
        CHECK(listed(box, words[0])["update_available"] == false);
    }
    CHECK(ourEntry(box, "opencode")["timeout"]["request"].toInt() > 3'600'000);
    CHECK(ourEntry(box, "windsurf").toObject().keys() == QStringList{"headers", "url"});

    writeFile(box.path(".config/zed/settings.json"),
              R"({"context_servers":{"rea-bridge":{"timeout":5,)" + connector + "}}}");
    CHECK(listed(box, "zed")["update_available"] == false);
}

TEST_CASE("an entry that Cline has rewritten in its own form is still ours, and is left so")
{
    const Sandbox box;
    box.cli({"clients", "add", "cline"});
    QJsonObject transport = ourEntry(box, "cline").toObject();
    const QJsonValue timeout = transport.take("timeout");
    transport["type"] = "stdio";
    writeFile(listed(box, "cline")["file"].toString(),
              R"({"mcpServers":{"rea-bridge":)"
                  + toJson(QJsonObject{{"transport", transport}, {"timeout", timeout}}) + "}}");
    CHECK(listed(box, "cline")["state"] == "registered");
    CHECK(box.cli({"clients", "add", "cline", "--json"}).json()[0]["changed"] == false);
    CHECK(box.cli({"clients", "add", "cline", "--http", "--write-token"}).code == 0);
    CHECK(ourEntry(box, "cline").toObject().keys()
          == QStringList{"headers", "timeout", "type", "url"});
}

TEST_CASE("a client's file is looked for by that client's own rule")
{
    Sandbox box;
    const auto fileOf = [&box](const QString &id) {
        return QDir(box.path()).relativeFilePath(listed(box, id)["file"].toString());
    };
    CHECK(fileOf("lm-studio") == ".lmstudio/mcp.json");
    QDir(box.path()).mkpath(".cache/lm-studio");
    CHECK(fileOf("lm-studio") == ".cache/lm-studio/mcp.json");
    writeFile(box.path(".lmstudio-home-pointer"),
              "\xEF\xBB\xBF" + box.path("models").toUtf8() + "\r\n");
    CHECK(fileOf("lm-studio") == "models/mcp.json");

    box.set({{"$CLINE_DIR", box.path("a")}});
    CHECK(fileOf("cline") == "a/data/settings/cline_mcp_settings.json");
    box.set({{"$CLINE_DATA_DIR", box.path("b")}});
    CHECK(fileOf("cline") == "b/settings/cline_mcp_settings.json");
    box.set({{"$CLINE_MCP_SETTINGS_PATH", box.path("c.json")}});
    CHECK(fileOf("cline") == "c.json");

    QDir(box.path()).mkpath(".gemini/config");
    CHECK(listed(box, "antigravity")["detected"] == true);
    CHECK(listed(box, "gemini")["detected"] == false);
    QDir(box.path()).mkpath(".gemini/tmp");
    CHECK(listed(box, "gemini")["detected"] == true);
}

TEST_CASE(
    "in VS Code's Flatpak the entry leaves the sandbox, with its variables on the command line")
{
    const Sandbox box;
    writeFile(box.path(".var/app/com.visualstudio.code/config/Code/User/mcp.json"),
              R"({"servers":{"rea":{"command":"rea","env":{"REA_A":"1"}}}})");
    REQUIRE(box.cli({"clients", "carry-env", "vscode-flatpak"}).code == 0);
    const QJsonValue entry = ourEntry(box, "vscode-flatpak");
    CHECK(entry["command"] == "flatpak-spawn");
    CHECK(entry["args"]
          == QJsonArray{"--host", "--env=REA_BRIDGE_HOME=" + box.path("bridge"), BRIDGE_PROGRAM,
                        "connect", "--lazy", "--env", "REA_A=1"});
    CHECK(listed(box, "vscode-flatpak")["state"] == "registered");
    CHECK(box.cli({"clients", "add", "vscode", "--http"}).out.contains("Agent Host"));
}
