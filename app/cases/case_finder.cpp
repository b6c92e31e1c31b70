#include "app/cases/case_finder.h"

#include "app/platform/files.h"
#include "app/platform/os.h"
#include "bridge/base/folders.h"

#include <QDir>

using bridge::isWithin;
using bridge::LaunchRequest;
using bridge::Placement;

namespace app {
namespace {

/// Returns the folder directly below `parent` that holds `path`, if that may become a case.
QString subfolderHolding(const QString &path, const QString &parent)
{
    if (!isWithin(path, parent))
        return {};
    const QString name = path.sliced(parent.size()).section(u'/', 0, 0, QString::SectionSkipEmpty);
    const QString folder = QDir(parent).filePath(name);
    return name.isEmpty() || name.startsWith(u'.') || !isFolder(folder) ? QString() : folder;
}

/// Places a client in the case of its folder. Returns nothing if that is in no case.
std::optional<Placement> placeByFolder(LaunchRequest launch, const QList<CaseOnDisk> &cases)
{
    std::optional<CaseMatch> match = CaseMatch::of(launch.folder, cases);
    // The user may have gone into a link in the case's folder, which leads out of it.
    if (!match && !launch.typedFolder.isEmpty()) {
        match = CaseMatch::byPath(launch.typedFolder, cases);
        launch.folder = std::exchange(launch.typedFolder, {});
    }
    if (!match)
        return std::nullopt;
    launch.caseName = match->found.name;
    // The case's own folder gets one name however it is reached, so that its clients share a REA.
    if (launch.folder == match->found.real)
        launch.folder = match->found.folder;
    else if (match->top != match->found.folder)
        launch.workspace = match->top;
    return Placement{.launch = launch, .problem = match->problem};
}

/// Follows a client's folder that has been renamed, if it is a case's now.
LaunchRequest afterRenaming(LaunchRequest launch, const QList<CaseOnDisk> &cases)
{
    for (const CaseOnDisk &each : cases) {
        if (!launch.folderId.isEmpty() && os::fileIdentity(each.real) == launch.folderId)
            launch.folder = each.real;
    }
    return launch;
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
        const std::optional<Placement> placed = placeByFolder(root, cases);
        if (placed && !first)
            first = placed;
        else if (placed && placed->launch.caseName != first->launch.caseName)
            first->problem =
                CaseFinder::trText("This client has folders of the cases \"%1\" and \"%2\" open. "
                                   "Close one, or name the case with --case.")
                    .arg(first->launch.caseName, placed->launch.caseName);
    }
    return first.value_or(Placement{roots.first()});
}

} // namespace

void CaseFinder::update(const Cases &cases, Surroundings surroundings)
{
    m_surroundings = std::move(surroundings);
    m_inUse = cases.inUse.isEmpty() ? cases.unknownInUse : cases.inUse;
    const QMap<QString, QStringList> before = std::exchange(m_folders, {});
    for (const CaseSettings &each : cases.byName) {
        // A relative folder fails its case, and the chats in the likely folder must hear of that.
        const bool isRelative = !each.folder.isEmpty() && !isAbsolutePath(each.folder);
        QStringList &folders = m_folders[each.name];
        folders << (isRelative ? m_surroundings.home + u'/' + each.folder : each.folder)
                << before.value(each.name);
        folders.removeDuplicates();
    }
}

QList<CaseOnDisk> CaseFinder::casesOnDisk(const QString &named) const
{
    const QStringList names = named.isEmpty() ? m_folders.keys() : QStringList{named};
    QStringList all;
    for (const QString &name : names)
        all += m_folders.value(name);
    const QHash<QString, QString> real = m_realFolders.of(all);
    QList<CaseOnDisk> cases;
    for (const QString &name : names) {
        // A slip in an edit of the folder must not free the chats in the earlier one from the
        // rules.
        const QStringList folders = m_folders.value(name);
        for (const QString &folder : folders) {
            cases.append({name, folder, real.value(folder)});
            if (folder != folders.last() && isFolder(folder))
                break;
        }
    }
    return cases;
}

Placement CaseFinder::place(const LaunchRequest &request, const QStringList &roots) const
{
    Placement placement = placeAmongCases(request, roots);
    if (request.caseName.isEmpty() && placement.problem.isEmpty() && !placement.followsSamples)
        placement.futureCaseFolder = futureCaseFolderOf(placement.launch);
    return placement;
}

Placement CaseFinder::placePath(const QString &path) const
{
    const Placement placement = place(workingIn(path, {}), {});
    return placement.lacksOwnFolder ? Placement() : placement;
}

QString CaseFinder::realFolderOfCases() const
{
    const QString &folder = m_surroundings.folderOfCases;
    return folder.isEmpty() ? folder : m_realFolders.of({folder}).value(folder);
}

QString CaseFinder::futureCaseFolderOf(const LaunchRequest &placed) const
{
    const QString &parent = m_surroundings.folderOfCases;
    if (parent.isEmpty() || !placed.workspace.isEmpty()) // The latter is a worktree of a case.
        return {};
    const QString real = realFolderOfCases();
    QString folder = subfolderHolding(realPath(placed.folder), real);
    if (!placed.caseName.isEmpty()) {
        // A case that holds all the folders, and not only this one, gives way to a case for each.
        const QString itsFolder = realPath(m_folders.value(placed.caseName).value(0));
        return isWithin(real, itsFolder) ? folder : QString();
    }
    // The folder may be a link to another drive. Within a case, a sample could have made that link.
    for (const QString &each : {parent, real}) {
        if (folder.isEmpty())
            folder = subfolderHolding(placed.typedFolder, each);
    }
    return folder;
}

bool CaseFinder::saysNothing(const QString &folder) const
{
    const QStringList &programs = m_surroundings.programFolders;
    return folder == u"/" || bridge::isSamePath(folder, m_surroundings.home)
           || bridge::isSamePath(folder, realFolderOfCases())
           || std::any_of(programs.begin(), programs.end(),
                          [&](const QString &each) { return isWithin(folder, each); });
}

Placement CaseFinder::placeAmongCases(const LaunchRequest &request, const QStringList &roots) const
{
    const QString &named = request.caseName;
    if (!named.isEmpty() && !m_folders.contains(named))
        return {.launch = request, .problem = noSuchCase(named)};
    // The client's folder is looked at first, which wakes its drive if that is asleep.
    const bool isGone = !m_folders.isEmpty() && !isFolder(request.folder);
    const QList<CaseOnDisk> cases = casesOnDisk(named);

    const LaunchRequest now = isGone ? afterRenaming(request, cases) : request;
    const std::optional<Placement> inCase = placeByFolder(now, cases);
    if (inCase || !saysNothing(request.folder)) {
        Placement own = inCase.value_or(Placement{request});
        own.isFolderGone = isGone && now.folder == request.folder;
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
        return !isFolder(root.folder) && !CaseMatch::byPath(root.folder, cases);
    });
    Placement placement =
        inRoots.isEmpty() ? placeWithoutFolder(request) : placeByRoots(inRoots, cases);
    placement.lacksOwnFolder = true;
    return placement;
}

Placement CaseFinder::placeWithoutFolder(const LaunchRequest &request) const
{
    Placement placement{request};
    if (!bridge::isSamePath(request.folder, m_surroundings.home)
        && !bridge::isSamePath(request.folder, realFolderOfCases()))
        placement.launch.folder.clear();
    if (!request.caseName.isEmpty())
        return placement;
    if (m_inUse.isEmpty()) {
        placement.followsSamples = !m_surroundings.folderOfCases.isEmpty();
        return placement;
    }
    placement.followsSamples = m_folders.contains(m_inUse);
    if (placement.followsSamples)
        placement.launch.caseName = m_inUse;
    else
        placement.problem = trText("The setting case_in_use names \"%1\", which is no case. Choose "
                                   "one with: rea-bridge case use")
                                .arg(m_inUse.left(200));
    return placement;
}

} // namespace app
