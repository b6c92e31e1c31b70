#include "app/cases/case_hooks.h"

#include "app/cases/journal_recorder.h"
#include "app/cases/rea_saver.h"
#include "bridge/session/instance.h"

namespace app {

bridge::CaseHooks makeCaseHooks(bridge::Instance &instance, const QString &id,
                                const QByteArray &toolList, const QString &casesFolder,
                                JournalWriter &journal)
{
    const bridge::LaunchRequest &launch = instance.request();
    auto tools = std::make_unique<ReaTools>(instance, toolList);
    auto saver = std::make_unique<ReaSaver>(id, launch.folder,
                                            rea::CaseFolders(casesFolder, launch.caseName), *tools);
    auto recorder = std::make_unique<JournalRecorder>(instance, *tools, journal);
    return {std::move(tools), std::move(saver), std::move(recorder)};
}

} // namespace app
