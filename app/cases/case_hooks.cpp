#include "app/cases/case_hooks.h"

#include "app/cases/evidence/case_archives.h"
#include "app/cases/evidence/case_evidence.h"
#include "app/cases/journal_recorder.h"
#include "app/cases/samples/case_samples.h"
#include "app/cases/samples/rea_edits.h"
#include "app/cases/samples/rea_target.h"
#include "bridge/instance/instance.h"

namespace app {
namespace {

ReaTools::Access accessTo(bridge::Instance &instance)
{
    return {std::bind_front(&bridge::ReaCalls::ask, &instance.calls()),
            [&instance](const QString &sessionId) {
                return std::bind_front(&bridge::ReaCalls::askUnderRules, &instance.calls(),
                                       sessionId);
            },
            [&instance] { return instance.process().server().version; }};
}

} // namespace

std::unique_ptr<bridge::ToolCatalog> makeToolCatalog(bridge::Instance &instance)
{
    return std::make_unique<ReaTools>(accessTo(instance), QByteArray());
}

bridge::CaseHooks makeCaseHooks(const QString &caseName, std::function<QString()> caseFolder,
                                CaseArchives &archives, JournalWriter &journal)
{
    return {std::make_unique<CaseSamples>(archives.of(caseName), std::move(caseFolder)),
            std::make_unique<JournalRecorder>(caseName, journal)};
}

bridge::ReaHooks makeReaHooks(bridge::Instance &instance, const QString &id,
                              const QByteArray &toolList, CaseArchives &archives)
{
    const bridge::LaunchRequest &launch = instance.request();
    const auto observed = [&instance] { return rea::Observed::from(instance.calls().observed()); };
    auto tools = std::make_unique<ReaTools>(accessTo(instance), toolList);
    CaseArchive &archive = archives.of(launch.caseName);
    const auto holdings = std::make_shared<Holdings>();
    const ReaEdits::Ghidra ghidra{!instance.process()
                                       .environment()
                                       .value(QStringLiteral("REA_GHIDRA_PROJECT_PATH"))
                                       .isEmpty(),
                                  instance.process().savesAtExit()};
    auto target = std::make_unique<ReaTarget>(archive, *tools, observed, holdings);
    auto evidence =
        std::make_unique<CaseEvidence>(id, launch.caseName, archive, *tools, observed, holdings);
    auto edits = std::make_unique<ReaEdits>(archive, *tools, observed, ghidra);
    return {std::move(tools), std::move(target), std::move(evidence), std::move(edits)};
}

} // namespace app
