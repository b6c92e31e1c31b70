#include "app/cases/case_hooks.h"

#include "app/cases/evidence/case_archives.h"
#include "app/cases/evidence/case_evidence.h"
#include "app/cases/journal_recorder.h"
#include "app/cases/target_saver.h"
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
                                const QByteArray &toolList, CaseArchives &archives,
                                JournalWriter &journal)
{
    const bridge::LaunchRequest &launch = instance.request();
    const auto observed = [&instance] { return rea::Observed::from(instance.calls().observed()); };
    auto tools = std::make_unique<ReaTools>(accessTo(instance), toolList);
    CaseArchive &archive = archives.of(launch.caseName);
    auto target = std::make_unique<ReaTargetSaver>(id, launch.folder, archive, observed, *tools);
    auto evidence = std::make_unique<CaseEvidence>(id, launch.caseName, archive, *tools, observed);
    auto recorder = std::make_unique<JournalRecorder>(launch.caseName, observed, *tools, journal);
    return {std::move(tools), std::move(target), std::move(evidence), std::move(recorder)};
}

} // namespace app
