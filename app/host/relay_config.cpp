#include "app/host/relay_config.h"

#include "app/cases/case_hooks.h"
#include "app/platform/pointer.h"
#include "app/rea/observing/observer.h"
#include "app/rea/replies.h"
#include "app/rea/versions.h"
#include "bridge/base/fixed_limits.h"

using namespace Qt::StringLiterals;

namespace app {

bridge::BridgeConfig relayConfigOf(const Settings &settings, const Paths &paths,
                                   const ReaLocator &locator)
{
    const auto resolve = [locator](const bridge::LaunchRequest &request, QObject *context,
                                   const auto &done) { locator.plan(request, context, done); };
    const QStringList launch =
        QStringList{settings.reaCommand,
                    settings.isWorkingDirectorySet ? settings.workingDirectory : QString(),
                    pointerTarget(paths.toolsFolder + "/rea/current"_L1)}
        + settings.reaArguments + settings.reaEnvironment.keys() + settings.reaEnvironment.values();
    bridge::BridgeConfig config{
        .listen = settings.listen,
        .access = settings.access,
        .sessions = {
            .slotLimits = settings.slotLimits,
            .idleTimeout = settings.idleTimeout,
            .isIdleTimeoutSet = settings.isIdleTimeoutSet,
            .startTimeout = settings.startTimeout,
            .stopGrace = settings.stopGrace,
            .keeperPath = paths.keeper,
            .resolveLaunch = resolve,
            .folder = settings.workingDirectory,
            .cacheFolder = paths.cacheFolder,
            .usesClientsFolder = !settings.isWorkingDirectorySet,
            .warmSpare = settings.warmSpare,
            .launchSettings = launch,
            .ownLaunchSettings = settings.guard.launchSettings(),
            .guard = {.ruleSets = {settings.guard.rules}, .sandbox = settings.guard.sandbox},
            .makeToolCatalog = makeToolCatalog,
            .makeObserver = rea::makeObserver,
            .canReload =
                [](const bridge::PeerInfo &server) { return rea::hasPolicy(server.version); },
            .hasFilesToReload =
                [](const bridge::PeerInfo &server, const bridge::Environment &environment) {
                    return rea::readsGrants(server.version, environment);
                },
            .reportsFailedReload = rea::reportsFailedReload},
        .maxConnectorMessageBytes =
            settings.isMaxBodySet ? settings.access.maxBodyBytes : bridge::limits::longestReaLine};
    config.sessions.caseInUse = settings.cases.inUse;
    for (const CaseSettings &each : settings.cases.byName) {
        const QStringList caseLaunch =
            QStringList{each.folder, QString::number(each.hasCheckpoints)} + each.variables.keys()
            + each.variables.values() + each.guard.launchSettings();
        config.sessions.cases.insert(each.name,
                                     {each.folder,
                                      each.parkTime,
                                      each.rescueAfter,
                                      each.keepsJournal,
                                      caseLaunch,
                                      {each.rules.enforced(), each.problem, each.guard.sandbox},
                                      each.keepsResults(),
                                      each.reusesResults(),
                                      each.hasAgentTools});
        config.access.cases.append(each.name.toLatin1());
    }
    return config;
}

} // namespace app
