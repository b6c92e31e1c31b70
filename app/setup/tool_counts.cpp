#include "app/setup/tool_counts.h"

#include "app/cases/results/agent_tool_list.h"
#include "app/clients/client_table.h"
#include "app/rea/launch/variables.h"
#include "app/rea/tools/mcp_probe.h"
#include "app/rea/versions.h"

using bridge::Result;
using bridge::Text;

namespace app {
namespace {

/// The state of one `ToolCounts::measure`, which each probe passes on to the next.
struct Counting
{
    QString keeper;
    bridge::Launch launch;
    std::chrono::seconds timeout;
    QObject *context;
    std::function<void(const ToolCounts &)> done;
    ToolCounts counts;
    QStringList untried;
};

bool isTooMany(qsizetype reasTools, const ClientSpec &client)
{
    return client.maxTools > 0 && reasTools + agent_tools::descriptions().size() > client.maxTools;
}

bool suitsEveryClient(const ToolCounts &counts)
{
    return std::none_of(clientSpecs().begin(), clientSpecs().end(), [&](const ClientSpec &client) {
        return counts.exceedsLimitOf(client) && !counts.selectionFor(client);
    });
}

void countNextSelection(Counting counting)
{
    if (counting.untried.isEmpty() || suitsEveryClient(counting.counts))
        return counting.done(counting.counts);
    const QString families = counting.untried.takeFirst();
    counting.launch.environment.insert(rea::toolFamiliesVariable, families);
    McpProbe::run(counting.keeper, counting.launch, counting.timeout, counting.context,
                  [counting, families](const Result<McpProbe::Answer> &answer) {
                      Counting next = counting;
                      if (answer && answer->tools < next.counts.all)
                          next.counts.selections.append({families, answer->tools});
                      countNextSelection(next);
                  });
}

} // namespace

void ToolCounts::measure(const ReaLocator &locator, std::chrono::seconds timeout, QObject *context,
                         const std::function<void(const ToolCounts &)> &done)
{
    locator.locate(context, [=](const Result<FoundRea> &found) {
        if (!found)
            return done({});
        McpProbe::run(locator.keeper(), found->launch, timeout, context,
                      [=](const Result<McpProbe::Answer> &answer) {
                          if (!answer)
                              return done({});
                          countNextSelection({locator.keeper(),
                                              found->launch,
                                              timeout,
                                              context,
                                              done,
                                              {.all = answer->tools},
                                              rea::toolSelections(answer->server.version)});
                      });
    });
}

bool ToolCounts::exceedsLimitOf(const ClientSpec &client) const
{
    return isTooMany(all, client);
}

std::optional<ToolCounts::Selection> ToolCounts::selectionFor(const ClientSpec &client) const
{
    for (const Selection &selection : selections) {
        if (exceedsLimitOf(client) && !isTooMany(selection.tools, client))
            return selection;
    }
    return std::nullopt;
}

Text ToolCounts::warningFor(const ClientSpec &client) const
{
    if (!exceedsLimitOf(client))
        return {};
    const Text tooMany =
        trText("REA has %1 tools, a case adds %2, and %3 takes at most %4, those of its other "
               "servers included.")
            .arg(QString::number(all), QString::number(agent_tools::descriptions().size()),
                 client.name, QString::number(client.maxTools));
    return selectionFor(client)
               ? tooMany
               : Text::join(
                   {tooMany,
                    trText("This REA can't offer fewer, so switch some off in the client.")});
}

} // namespace app
