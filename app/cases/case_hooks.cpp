#include "app/cases/case_hooks.h"

#include "app/cases/journal_recorder.h"
#include "app/cases/rea_saver.h"
#include "bridge/instance/instance.h"

namespace app {
namespace {

ReaTools::Access accessTo(bridge::Instance &instance)
{
    return {std::bind_front(&bridge::ReaCalls::ask, &instance.calls()),
            std::bind_front(&bridge::ReaCalls::askUnderRules, &instance.calls()),
            [&instance] { return instance.process().server().version; }};
}

} // namespace

std::unique_ptr<bridge::ToolCatalog> makeToolCatalog(bridge::Instance &instance)
{
    return std::make_unique<ReaTools>(accessTo(instance), QByteArray());
}

bridge::CaseHooks makeCaseHooks(bridge::Instance &instance, const QString &id,
                                const QByteArray &toolList, const QString &casesFolder,
                                JournalWriter &journal)
{
    const bridge::LaunchRequest &launch = instance.request();
    const auto observed = [&instance] { return rea::Observed::from(instance.calls().observed()); };
    auto tools = std::make_unique<ReaTools>(accessTo(instance), toolList);
    auto saver = std::make_unique<ReaSaver>(
        id, launch.folder, rea::CaseFolders(casesFolder, launch.caseName), observed, *tools);
    auto recorder = std::make_unique<JournalRecorder>(launch.caseName, observed, *tools, journal);
    return {std::move(tools), std::move(saver), std::move(recorder)};
}

} // namespace app
