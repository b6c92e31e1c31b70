#include "app/cases/case_finder.h"

#include "app/platform/git_worktrees.h"
#include "app/platform/files.h"
#include "app/platform/os.h"
#include "bridge/base/folders.h"

#include <QDir>

using bridge::isWithin;
using bridge::LaunchRequest;
using bridge::Placement;

namespace app {
namespace {

struct CaseOnDisk
{
    QString name;
    QString folder; ///< As the settings have it.
    QString real;
};

struct CaseMatch
{
    CaseOnDisk found;
    QString top;   ///< The real folder that stands for the case's, and that holds the client's.
    QString rival; ///< Another case that has the same folder.
};

std::optional<CaseMatch> deepestHolding(const QString &folder, const QList<CaseOnDisk> &cases)
{
    std::optional<CaseMatch> deepest;
    for (const CaseOnDisk &each : cases) {
        // A connector that started before the folder became a link still reports the old path.
        const QString &top = isWithin(folder, each.real) ? each.real : each.folder;
        if (!isWithin(folder, top))
            continue;
        if (!deepest || top.size() > deepest->top.size())
            deepest = {each, top};
        else if (top.size() == deepest->top.size())
            deepest->rival = each.name;
    }
    return deepest;
}

std::optional<CaseMatch> matchOf(const QString &folder, const QList<CaseOnDisk> &cases)
{
    std::optional<CaseMatch> direct = deepestHolding(folder, cases);
    for (const GitWorktree &tree :
         cases.isEmpty() ? QList<GitWorktree>() : GitWorktree::holding(folder)) {
        std::optional<CaseMatch> match =
            deepestHolding(tree.main + folder.sliced(tree.top.size()), cases);
        // Files in one case's folder can't take a chat out of that case, only to a case within it.
        if (!match || (direct && (match->top == direct->top || !isWithin(match->top, direct->top))))
            continue;
        match->top = tree.top + match->top.mid(tree.main.size());
        return match;
    }
    return direct;
}

Placement placedIn(const CaseMatch &match, LaunchRequest launch)
{
    launch.caseName = match.found.name;
    // The case's own folder gets one name however it is reached, so that its clients share a REA.
    if (launch.folder == match.found.real)
        launch.folder = match.found.folder;
    else if (match.top != match.found.folder)
        launch.workspace = match.top;
    return {.launch = launch,
            .problem = match.rival.isEmpty()
                           ? bridge::Text()
                           : sharedFolderProblem(match.found.name, match.rival, match.found.real)};
}

LaunchRequest workingIn(const QString &root, LaunchRequest launch)
{
    const QString typed = QDir::cleanPath(root);
    launch.folder = realPath(typed);
    launch.folderId = os::fileIdentity(launch.folder);
    launch.typedFolder = typed == launch.folder ? QString() : typed;
    return launch;
}

/// Places a client in the case that any of its roots is in, or else in its first root.
Placement placeByRoots(const QList<LaunchRequest> &roots, const QList<CaseOnDisk> &cases)
{
    std::optional<Placement> first;
    for (const LaunchRequest &root : roots) {
        const std::optional<CaseMatch> match = matchOf(root.folder, cases);
        if (match && !first)
            first = placedIn(*match, root);
        else if (match && match->found.name != first->launch.caseName)
            first->problem =
                CaseFinder::trText("This client has folders of the cases \"%1\" and \"%2\" open. "
                                   "Close one, or name the case with --case.")
                    .arg(first->launch.caseName, match->found.name);
    }
    return first.value_or(Placement{roots.first()});
}

} // namespace

CaseFinder::CaseFinder(const Cases &cases, Surroundings surroundings, RealFolders realFolders)
    : m_inUse(cases.inUse)
    , m_surroundings(std::move(surroundings))
    , m_realFolders(std::move(realFolders))
{
    for (const CaseSettings &each : cases.byName)
        m_folders.insert(each.name, isAbsolutePath(each.folder) ? each.folder : QString());
}

Placement CaseFinder::place(const LaunchRequest &request, const QStringList &roots) const
{
    const QString &named = request.caseName;
    if (!named.isEmpty() && !m_folders.contains(named))
        return {.launch = request, .problem = noSuchCase(named)};
    // The client's folder is looked at first, which wakes its drive if that is asleep.
    const bool isGone = !m_folders.isEmpty() && !isFolder(request.folder);

    const QMap<QString, QString> folders =
        named.isEmpty() ? m_folders : QMap<QString, QString>{{named, m_folders.value(named)}};
    const QHash<QString, QString> real = m_realFolders.of(folders.values());
    QList<CaseOnDisk> cases;
    for (const auto &[name, folder] : folders.asKeyValueRange())
        cases.append({name, folder, real.value(folder)});

    const auto saysNothing = [this](const QString &folder) {
        const QStringList &programs = m_surroundings.programFolders;
        return folder == u"/" || bridge::isSamePath(folder, m_surroundings.home)
               || std::any_of(programs.begin(), programs.end(),
                              [&](const QString &each) { return isWithin(folder, each); });
    };
    const std::optional<CaseMatch> match = matchOf(request.folder, cases);
    if (match || !saysNothing(request.folder)) {
        Placement own = match ? placedIn(*match, request) : Placement{request};
        own.isFolderGone = isGone;
        return own;
    }

    QList<LaunchRequest> inRoots;
    for (const QString &root : m_surroundings.usesRoots ? roots : QStringList()) {
        if (isAbsolutePath(root) && !saysNothing(realPath(QDir::cleanPath(root))))
            inRoots.append(workingIn(root, request));
    }
    // A root on another machine is no folder here. One that has gone from a case still names that
    // case.
    inRoots.removeIf([&cases](const LaunchRequest &root) {
        return !isFolder(root.folder) && !deepestHolding(root.folder, cases);
    });
    Placement placement = inRoots.isEmpty() ? Placement{request} : placeByRoots(inRoots, cases);
    placement.lacksOwnFolder = true;
    if (inRoots.isEmpty()) {
        placement.isByCaseInUse = named.isEmpty() && !m_inUse.isEmpty();
        placement.launch.caseName = named.isEmpty() ? m_inUse : named;
        if (!bridge::isSamePath(request.folder, m_surroundings.home))
            placement.launch.folder.clear();
    }
    return placement;
}

} // namespace app
