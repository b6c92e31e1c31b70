#include "app/clients/client_entries.h"
#include "app/setup/tool_counts.h"
#include "support/catch.h"

#include <QJsonArray>

namespace {

bool isDirect(const QStringList &words)
{
    return app::startsRea(
        {{"command", words.first()}, {"args", QJsonArray::fromStringList(words.sliced(1))}});
}

} // namespace

TEST_CASE("an entry is REA's own only if its command starts REA's server")
{
    for (const QStringList &words :
         QList<QStringList>{{"rea"},
                            {"rea", "mcp"},
                            {"/my tools/bin/rea", "--mcp"},
                            {R"(C:\npm\rea.cmd)", "mcp"},
                            {"npx", "-y", "rea-agents@3.1.0", "mcp"},
                            {"npx", "-p", "rea-agents", "rea", "mcp"},
                            {"node", "/lib/rea-agents/scripts/rea.mjs", "mcp"},
                            {"sh", "-c", "exec '/bin/rea' mcp"}}) {
        CAPTURE(words);
        CHECK(isDirect(words));
    }
    for (const QStringList &words :
         QList<QStringList>{{"real-estate-agent"},
                            {"rea", "serve"},
                            {"npx", "@someone/rea", "mcp"},
                            {"uv", "--directory", "/src/rea", "run", "mcp"},
                            {"python", "-m", "rea"},
                            {"area", "mcp"}}) {
        CAPTURE(words);
        CHECK_FALSE(isDirect(words));
    }
}

TEST_CASE("the five tools of a case count toward a client's limit")
{
    app::ClientSpec client;
    client.maxTools = 100;
    CHECK_FALSE(app::ToolCounts{95}.exceedsLimitOf(client));
    const app::ToolCounts counts{96, {{"more", 96}, {"fewer", 95}}};
    CHECK(counts.warningFor(client).english().startsWith("REA has 96 tools, a case adds 5"));
    CHECK(counts.selectionFor(client).value_or(app::ToolCounts::Selection()).families == "fewer");
}
