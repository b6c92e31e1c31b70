#include "app/host/tool_operations.h"

#include "app/host/host.h"
#include "app/install/ghidra_installer.h"
#include "app/install/jdk_installer.h"
#include "app/install/node_installer.h"
#include "app/install/rea_installer.h"
#include "app/platform/files.h"
#include "app/rea/launch/variables.h"
#include "app/setup/cache_filler.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::Result;

namespace app {

Task<FoundRea> ToolOperations::locateRea(QObject *context) const
{
    return andThen(finished(m_backend.locator()),
                   [context](const ReaLocator &locator) { return locator.locate(context); });
}

Task<Toolchain> ToolOperations::findToolchain(QObject *context) const
{
    const Result<ReaLocator> locator = m_backend.locator();
    if (!locator)
        return failed<Toolchain>(locator.error());
    return Toolchain::probe(*locator, context).then([](const Toolchain &found) {
        return Result<Toolchain>(found);
    });
}

Task<MissingTools> ToolOperations::survey(QObject *context) const
{
    const Result<Settings> settings = m_backend.settings();
    if (!settings)
        return failed<MissingTools>(settings.error());
    return futureOf<Result<MissingTools>>([&](const auto &done) {
        MissingTools::survey(*settings, m_backend.paths(), m_backend.store().environment(), context,
                             done);
    });
}

QFuture<ToolCounts> ToolOperations::countTools(QObject *context) const
{
    const Result<Settings> settings = m_backend.settings();
    const Result<ReaLocator> locator = m_backend.locator();
    if (!settings || !locator)
        return finished(ToolCounts());
    return futureOf<ToolCounts>([&](const auto &done) {
        ToolCounts::measure(*locator, settings->startTimeout, context, done);
    });
}

Task<> ToolOperations::fillCache(QObject *context) const
{
    return cache_filler::run(m_backend.paths(), context);
}

void ToolOperations::startFillingCache() const
{
    fillCache(m_backend.host());
}

std::unique_ptr<InstallRun> ToolOperations::installer(const QList<Tool> &tools,
                                                      const QString &reaSource) const
{
    return makeRun(MissingTools::installersFor(tools, expandHome(reaSource), m_backend.paths(),
                                               m_backend.store()));
}

std::unique_ptr<InstallRun>
ToolOperations::archiveInstaller(Tool tool, const ArchiveInstaller::Source &source) const
{
    const Paths &paths = m_backend.paths();
    if (tool == Tool::Node)
        return makeRun({new NodeInstaller(source, paths, m_backend.store())});
    if (tool == Tool::Jdk)
        return makeRun({new JdkInstaller(source, paths, m_backend.store())});
    return makeRun({new GhidraInstaller(source, paths, m_backend.store())});
}

Task<Npm::Versions> ToolOperations::checkForNewerRea(QObject *context) const
{
    return andThen(finished(m_backend.locator()), [context](const ReaLocator &locator) {
        return futureOf<Result<Npm::Versions>>(
            [&](const auto &done) { Npm::checkForNewerRea(locator, context, done); });
    });
}

QFuture<QString> ToolOperations::previousRea(QObject *context) const
{
    return inBackground(
        context, [paths = m_backend.paths()] { return ReaInstaller::previousVersion(paths); });
}

Task<QString> ToolOperations::putBackRea(QObject *context) const
{
    const auto version = std::make_shared<QString>();
    const auto putBack = [version, paths = m_backend.paths()](const SettingsStore &) {
        return ReaInstaller::restorePrevious(paths).map(
            [&version](const QString &restored) { *version = restored; });
    };
    return mapValue(m_backend.save(putBack, context),
                    [version](const Saved &) { return *version; });
}

Task<Saved> ToolOperations::useGhidra(const QString &folder, QObject *context) const
{
    const auto checkFolder = [folder]() -> Result<QString> {
        if (QFileInfo::exists(folder + "/support/analyzeHeadless"_L1))
            return folder;
        return bridge::failure(
            ErrorCode::InvalidArgument,
            trText("%1 isn't Ghidra's folder: it has no support/analyzeHeadless.").arg(folder));
    };
    return andThen(inBackground(context, checkFolder), [*this, context](const QString &checked) {
        return saveGhidraUnlessRefused(checked, context);
    });
}

Task<Saved> ToolOperations::saveGhidraUnlessRefused(const QString &folder, QObject *context) const
{
    Result<Settings> trial = m_backend.settings();
    if (!trial)
        return failed<Saved>(trial.error());
    trial->reaEnvironment.insert(ghidraVariable, folder);

    const auto saveUnlessRefused = [*this, folder, context](const GhidraStatus &status) {
        if (status.problem.isEmpty() && !status.ghidraWorks)
            return failed<Saved>({ErrorCode::ReaRefused,
                                  trText("REA refuses this Ghidra. %1").arg(status.ghidraFault)});
        return m_backend.save(
            [folder](const SettingsStore &store) {
                return rea::saveVariables(store, {{ghidraVariable, folder}});
            },
            context);
    };
    return futureOf<GhidraStatus>([&](const auto &done) {
               GhidraStatus::survey(*trial, m_backend.paths(), m_backend.store().environment(),
                                    context, done);
           })
        .then(saveUnlessRefused)
        .unwrap();
}

Task<bool> ToolOperations::isSkillMissing(QObject *context) const
{
    return andThen(skill(context),
                   [context](const rea::Skill &offered) { return offered.isMissing(context); });
}

Task<QStringList> ToolOperations::installSkill(QObject *context) const
{
    return andThen(skill(context), [context](const rea::Skill &offered) {
        return mapValue(offered.install(context), [offered] { return offered.clients(); });
    });
}

std::unique_ptr<InstallRun> ToolOperations::makeRun(const QList<Installer *> &installers) const
{
    auto run = std::make_unique<InstallRun>(installers);
    QObject::connect(run.get(), &InstallRun::finished, run.get(),
                     [*this, first = installers.first()] {
                         if (!first->outcome())
                             return;
                         // A new tool changes REA or its variables, and so makes the cached lists
                         // useless.
                         if (Host *host = m_backend.host())
                             m_backend.applySettings(host).then(
                                 [*this](const Result<> &) { startFillingCache(); });
                         else
                             m_backend.applySettings(first);
                     });
    return run;
}

Task<rea::Skill> ToolOperations::skill(QObject *context) const
{
    return inBackground(context, [setup = m_setup] { return setup.skillClients(); })
        .then([locator = m_backend.locator()](const QStringList &clients) {
            return locator.map(
                [&](const ReaLocator &found) { return rea::Skill(rea::Cli(found), clients); });
        });
}

} // namespace app
