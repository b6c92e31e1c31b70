#include "bridge/model/session_config.h"

#include "bridge/base/folders.h"

namespace bridge {

bool GuardConfig::restricts(SandboxMode actual) const
{
    return !problem.isEmpty() || actual < sandbox
           || std::any_of(ruleSets.begin(), ruleSets.end(), restrictsAnything);
}

bool GuardConfig::isLooserThan(const GuardConfig &other) const
{
    // A tool's classes aren't known here. So a tool counts as being in no class where that is
    // stricter for us, and in every class where that is stricter for the other.
    const auto verdictOn = [](const GuardConfig &guard, const QString &name, bool isInEveryClass) {
        Verdict strictest = guard.problem.isEmpty() ? Verdict::Allow : Verdict::Deny;
        for (const Rules &rules : guard.ruleSets) {
            QStringList names{name};
            if (isInEveryClass && !isClassName(name) && !rules.contains(name))
                names = rules.keys().filter(u"@");
            strictest = std::max(strictest, Ruling::strictest(rules, names).verdict);
        }
        return strictest;
    };
    for (const Rules &rules : ruleSets + other.ruleSets) {
        for (const QString &name : rules.keys()) {
            if (verdictOn(*this, name, false) < verdictOn(other, name, true))
                return true;
        }
    }
    return sandbox < other.sandbox;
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
                .typedFolder = isInside ? request.typedFolder : QString(),
                .borrowedFolder = request.borrowedFolder};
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
