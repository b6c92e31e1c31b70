#include "bridge/session/session_policy.h"

#include "bridge/base/folders.h"

namespace bridge {

LaunchRequest SessionPolicy::complete(LaunchRequest request) const
{
    if (const auto found = cases.constFind(request.caseName); found != cases.constEnd()) {
        // The case's own folder gets no id, so that it is the same for clients inside and outside.
        if (request.folder == found->folder || !isWithin(request.folder, found->folder))
            return {found->folder, {}, std::move(request.variables), request.caseName};
        return request;
    }
    const bool hasOwnFolder =
        !request.folder.isEmpty() && request.folder != u"/" && request.folder != folder;
    request.caseName.clear();
    if (usesClientsFolder && hasOwnFolder)
        return request;
    return {.folder = folder, .variables = std::move(request.variables)};
}

QString SessionPolicy::caseFor(const QString &clientsFolder) const
{
    QString deepest;
    qsizetype longest = 0;
    for (const auto &[name, each] : cases.asKeyValueRange()) {
        if (each.folder.size() > longest && isWithin(clientsFolder, each.folder)) {
            deepest = name;
            longest = each.folder.size();
        }
    }
    const bool hasNoOwnFolder = clientsFolder == u"/" || clientsFolder == homeFolder;
    return deepest.isEmpty() && hasNoOwnFolder && cases.contains(caseInUse) ? caseInUse : deepest;
}

QStringList SessionPolicy::launchSettingsFor(const LaunchRequest &request) const
{
    return launchSettings
           + (request.caseName.isEmpty() ? ownLaunchSettings
                                         : cases.value(request.caseName).launchSettings);
}

QList<Rules> SessionPolicy::rulesFor(const QString &caseName) const
{
    const auto found = cases.constFind(caseName);
    return found == cases.constEnd() ? QList{rules} : found->ruleSets;
}

} // namespace bridge
