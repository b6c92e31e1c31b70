#include "fake.h"
#include "integration/listed.h"
#include "support/stdio_client.h"

namespace {

const QString fewer = "direct,enhanced,native,artifact,session";

/// With 14 tools in each family, it has about as many as the real REA 6.
Variables reaWithManyTools(const QString &version)
{
    return fakeRea(version, {{"$FAKE_TOOLS", "14"}});
}

QStringList argumentsIn(const Sandbox &box, const QString &file)
{
    return parseJson(readFile(box.path(file)))["mcpServers"]["rea-bridge"]["args"]
        .toVariant()
        .toStringList();
}

qsizetype toolsThrough(const Sandbox &box, const QString &file)
{
    StdioClient client(box, argumentsIn(box, file).mid(1));
    client.shakeHands();
    qsizetype count = 0;
    for (QJsonObject params;;) {
        const QJsonValue page = client.ask(rpc("tools/list", 1, params))["result"];
        count += page["tools"].toArray().size();
        if (!page["nextCursor"].isString())
            return count;
        params["cursor"] = page["nextCursor"];
    }
}

} // namespace

TEST_CASE("a client that takes fewer tools than REA has is warned of, and alone gets a selection")
{
    const TestHost host(reaWithManyTools("6.10.0"));
    const QString windsurf = ".codeium/windsurf/mcp_config.json";
    const QJsonValue planned =
        host.cli({"clients", "add", "cursor", "windsurf", "--dry-run", "--json"}).json();
    CHECK(planned[0]["warnings"] == QJsonArray());
    CHECK(toJson(planned[1]["warnings"]).contains("Windsurf takes at most 100"));
    CHECK(
        toJson(planned[1]["warnings"]).contains("add windsurf --tool-families " + fewer.toUtf8()));

    CHECK(host.cli({"clients", "add", "windsurf", "--tool-families", "nonsense"}).code == 2);
    CHECK(host.cli({"clients", "add", "windsurf", "--tool-families", fewer, "--http",
                    "--write-token"})
              .code
          == 1);
    CHECK_FALSE(QFile::exists(host.path(windsurf)));

    CHECK_FALSE(
        host.cli({"clients", "add", "windsurf", "--tool-families", fewer}).out.contains("at most"));
    CHECK_FALSE(host.cli({"clients", "add", "cursor", "windsurf"}).out.contains("at most"));
    CHECK(listed(host, "windsurf")["tool_families"] == fewer);
    CHECK(toolsThrough(host, windsurf) <= 100);
    CHECK(toolsThrough(host, ".cursor/mcp.json") > 260);

    CHECK(
        host.cli({"clients", "add", "windsurf", "--tool-families", "all"}).out.contains("at most"));
    CHECK(argumentsIn(host, windsurf) == QStringList{"connect", "--lazy"});
}

TEST_CASE("setup offers a selection of tools where REA has families, and else only warns")
{
    const bool hasFamilies = GENERATE(true, false);
    const TestHost host(reaWithManyTools(hasFamilies ? "6.10.0" : "3.1.0"));
    QDir(host.path()).mkpath(".gemini/config");
    const QString said = host.cli({"setup", "--yes", "--no-autostart"}).out;
    CHECK(said.contains("Antigravity takes at most 100"));
    CHECK(said.indexOf("takes at most") < said.indexOf("Connected."));
    CHECK(said.contains("can't offer fewer") != hasFamilies);
    CHECK(argumentsIn(host, ".gemini/config/mcp_config.json")
              .contains("REA_MCP_TOOL_FAMILIES=" + fewer)
          == hasFamilies);
}
