#include "bridge/model/session_config.h"

#include "bridge/base/folders.h"

namespace bridge {

bool GuardConfig::restricts(SandboxMode actual) const
{
    return !problem.isEmpty() || actual < sandbox
           || std::any_of(ruleSets.begin(), ruleSets.end(), restrictsAnything);
}

LaunchRequest SessionConfig::complete(LaunchRequest request) const
{
    if (const auto found = cases.constFind(request.caseName); found != cases.constEnd()) {
        // The case's own folder gets no id, so that it is the same for clients inside and outside.
        const QString &top = request.workspace.isEmpty() ? found->folder : request.workspace;
        const bool isInside = isWithin(request.folder, top);
        if (isInside && request.folder != found->folder)
            return request;
        return {.folder = found->folder,
                .variables = std::move(request.variables),
                .caseName = request.caseName,
                .typedFolder = isInside ? request.typedFolder : QString()};
    }
    const bool hasOwnFolder =
        !request.folder.isEmpty() && request.folder != u"/" && request.folder != folder;
    request.caseName.clear();
    if (usesClientsFolder && hasOwnFolder)
        return request;
    return {.folder = folder, .variables = std::move(request.variables)};
}

QStringList SessionConfig::launchSettingsFor(const LaunchRequest &request) const
{
    return launchSettings
           + (request.caseName.isEmpty() ? ownLaunchSettings
                                         : cases.value(request.caseName).launchSettings);
}

GuardConfig SessionConfig::guardOf(const QString &caseName) const
{
    const auto found = cases.constFind(caseName);
    return found == cases.constEnd() ? guard : found->guard;
}

} // namespace bridge
