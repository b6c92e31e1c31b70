#include "app/cases/case_hooks.h"

#include "app/cases/evidence/case_archives.h"
#include "app/cases/evidence/case_evidence.h"
#include "app/cases/journal_recorder.h"
#include "app/cases/results/case_tools.h"
#include "app/cases/results/rea_reuse.h"
#include "app/cases/samples/case_samples.h"
#include "app/cases/samples/rea_edits.h"
#include "app/cases/samples/rea_target.h"
#include "app/rea/tools/reusable_queries.h"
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
            [&instance] { return instance.process().server().version; },
            [&instance] { return instance.process().environment(); }};
}

/// Returns the value for `ReaReuse::Parts::launch`.
QByteArray launchForReuse(const bridge::ReaProcess &process)
{
    const std::optional<QStringList> variables = rea::ghidraVariablesIn(process.environment());
    if (!variables)
        return {};
    return process.build()
           + (*variables + QStringList{nameOf(process.sandbox())}).join(QChar::Null).toUtf8();
}

} // namespace

std::unique_ptr<bridge::ToolCatalog> makeToolCatalog(bridge::Instance &instance)
{
    return std::make_unique<ReaTools>(accessTo(instance), QByteArray());
}

bridge::CaseHooks makeCaseHooks(const QString &caseName, const std::function<QString()> &caseFolder,
                                CaseArchives &archives, JournalWriter &journal)
{
    CaseArchive &archive = archives.of(caseName);
    return {std::make_unique<CaseSamples>(archive, caseFolder),
            std::make_unique<JournalRecorder>(caseName, archive.folders().store, journal),
            std::make_unique<CaseTools>(caseName, caseFolder, archive, journal)};
}

bridge::ReaHooks makeReaHooks(bridge::Instance &instance, const QString &id,
                              const QByteArray &toolList, CaseArchives &archives,
                              JournalWriter &journal)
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
    auto reuse = std::make_unique<ReaReuse>(
        ReaReuse::Parts{launch.caseName, launchForReuse(instance.process()), observed, archive,
                        journal, *tools, *edits});
    return {std::move(tools), std::move(target), std::move(evidence), std::move(edits),
            std::move(reuse)};
}

} // namespace app
