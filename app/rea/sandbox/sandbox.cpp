#include "app/rea/sandbox/sandbox.h"

#include "app/platform/files.h"
#include "app/platform/git_worktrees.h"
#include "app/platform/os.h"
#include "app/platform/search_path.h"
#include "app/rea/sandbox/mount_plan.h"
#include "app/rea/sandbox/sandbox_needs.h"
#include "bridge/base/folders.h"
#include "bridge/process/keeper/control_protocol.h"
#include "bridge/process/os.h"
#include "bridge/process/run_command.h"

#include <QDir>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::ErrorCode;
using bridge::Failure;
using bridge::failure;
using bridge::isWithin;
using bridge::Result;
using bridge::SandboxMode;

namespace app::rea {
namespace {

QStringList systemPrograms()
{
    return {u"/usr/bin"_s, u"/bin"_s};
}

/// These folders hold sockets through which a program can act as the user.
QStringList desktopFolders(const bridge::Environment &environment)
{
    return {u"/run"_s, u"/tmp/.X11-unix"_s, environment.value(u"XDG_RUNTIME_DIR"_s),
            environment.value(u"SSH_AUTH_SOCK"_s).section(u'/', 0, -2)};
}

/// Whether the folder holds all the user's files, or the sockets of the desktop.
bool isTooWide(const QString &real)
{
    return isWithin(realPath(QDir::homePath()), real) || isWithin(u"/tmp", real);
}

Failure tooWide(const sandbox_needs::GrantedFolder &folder)
{
    return failure(ErrorCode::ProgramFailed,
                   Sandbox::trText("%1 names %2, which is too much for a sandbox to hold. Name a "
                                   "folder that holds only your work.")
                       .arg(folder.variable, folder.path));
}

Result<> addGrantedForReading(MountPlan &plan, const bridge::Environment &environment,
                              const QString &version)
{
    for (const auto &folder : sandbox_needs::grantedFolders(environment, version)) {
        if (const QString real = realPath(folder.path); !plan.shows(real) && isTooWide(real))
            return tooWide(folder);
        plan.allowReading(folder.path);
    }
    return {};
}

/// A chat program works in the home or among its own settings, where no samples are. Some agents
/// keep their git worktrees there, though.
bool isForWork(const QString &real)
{
    const QString home = realPath(QDir::homePath());
    return !isWithin(home, real)
           && (!real.startsWith(home + "/."_L1) || !GitWorktree::holding(real).isEmpty());
}

/// REA 3 reads its grants again at each reload.
Result<> addGrantsFile(MountPlan &plan, const bridge::Environment &environment)
{
    plan.ensureFolder(environment.value(u"REA_PERMISSION_PROJECT_ROOT"_s));
    const QString grants = environment.value(u"REA_PERMISSION_PROJECT_STORE"_s);
    if (!QDir::isAbsolutePath(grants) || plan.shows(QFileInfo(grants).path()))
        return {};
    return failure(ErrorCode::ProgramFailed,
                   Sandbox::trText("REA couldn't read its grants in the sandbox. Add the folder of "
                                   "%1 to the setting sandbox_read.")
                       .arg(grants));
}

Result<QString> findBubblewrap(SandboxMode mode, const QString &hostPath)
{
    if (QSysInfo::kernelType() != u"linux")
        return failure(ErrorCode::Unsupported,
                       Sandbox::trText("The sandbox needs Linux, so REA wasn't started."));
    if (const QString socket =
            mode == SandboxMode::Online ? bridge::os::exposedDesktopSocket() : QString();
        !socket.isEmpty())
        return failure(ErrorCode::Unsupported,
                       Sandbox::trText("An online sandbox could reach your desktop through the "
                                       "socket %1. Only Linux 6.12 or later, with Landlock, can "
                                       "prevent that. Use the offline sandbox.")
                           .arg(socket));
    const QString program = firstProgram(u"bwrap"_s, foldersOf(hostPath) + systemPrograms());
    if (program.isEmpty())
        return failure(ErrorCode::ProgramMissing,
                       Sandbox::trText("The sandbox needs the program bwrap. Install the package "
                                       "\"bubblewrap\"."));
    return program;
}

} // namespace

Sandbox::Sandbox(Paths paths, QString hostPath)
    : m_paths(std::move(paths))
    , m_hostPath(std::move(hostPath))
{
}

Result<> Sandbox::confine(bridge::Launch &launch, const GuardSettings &guard, const Use &use) const
{
    const Result<QString> bubblewrap = findBubblewrap(guard.sandbox, m_hostPath);
    if (!bubblewrap)
        return failure(bubblewrap.error());
    const Result<MountPlan> plan = planFor(launch, guard, use);
    if (!plan)
        return failure(plan.error());

    launch.environment =
        sandbox_needs::variables(launch.environment, use.chosenVariables, guard.sandbox);
    for (const QString &name :
         u"DISPLAY WAYLAND_DISPLAY XAUTHORITY DBUS_SESSION_BUS_ADDRESS SESSION_MANAGER "
         u"SSH_AUTH_SOCK XDG_RUNTIME_DIR"_s.split(u' '))
        launch.environment.remove(name);

    // Without --cap-drop, a sandbox that root starts could undo its mounts.
    const QString temporary = QString::fromLatin1(bridge::keeper::temporaryFolderWord);
    QStringList command{*bubblewrap,        u"--unshare-all"_s, u"--die-with-parent"_s,
                        u"--new-session"_s, u"--cap-drop"_s,    u"ALL"_s};
    if (guard.sandbox == SandboxMode::Online)
        command << u"--share-net"_s;
    // The home can't be written, so the caches of engines and of npx go into the temporary folder.
    for (const QString &cache : {u"XDG_CACHE_HOME"_s, u"npm_config_cache"_s}) {
        if (!launch.environment.contains(cache))
            command << u"--setenv"_s << cache << temporary;
    }
    command << plan->options() << u"--proc /proc --dev /dev --bind"_s.split(u' ') << temporary
            << temporary << u"--remount-ro"_s << u"/dev"_s << plan->sealingOptions() << u"--chdir"_s
            << launch.workingDirectory;
    launch.sandbox = {guard.sandbox, command, [held = *plan](const QString &path) {
                          return held.shows(path) || isWithin(path, u"/proc")
                                 || (isWithin(path, u"/dev") && !isWithin(path, u"/dev/shm"));
                      }};
    return {};
}

Result<MountPlan> Sandbox::planFor(const bridge::Launch &launch, const GuardSettings &guard,
                                   const Use &use) const
{
    MountPlan plan;
    const auto addReadOnly = [&plan](const QStringList &paths) {
        for (const QString &path : paths)
            plan.allowReading(path);
    };
    const bridge::Environment &environment = launch.environment;
    const Result<> added =
        addWork(plan, launch.workingDirectory, use)
            .and_then([&] { return addGrantedForWriting(plan, environment, use); })
            .map([&] { addReadOnly(sandbox_needs::systemFiles(environment, guard.sandbox)); })
            .and_then([&] { return addReadable(plan, guard.sandboxRead); })
            .and_then([&] { return addGrantedForReading(plan, environment, use.reaVersion); });
    if (!added)
        return failure(added.error());

    // REA comes before the hiding, so that no engine's folder can show our own files. It comes
    // again afterwards, because the tools that we have installed may be among those files.
    QStringList rea = sandbox_needs::reaFiles(launch, use.node);
    rea.removeIf(
        [](const QString &path) { return isAbsolutePath(path) && isTooWide(realPath(path)); });
    addReadOnly(rea);
    for (const QString &folder : ownFolders() + desktopFolders(environment))
        plan.hide(folder);
    addReadOnly(rea);

    if (!use.borrowedFolder.isEmpty())
        plan.allowReading(use.borrowedFolder);
    for (const QString &typed : use.typedFolders) {
        if (plan.shows(realPath(typed))) // The link may lead elsewhere by now.
            plan.allowReading(typed);
    }
    for (const QString &folder :
         {u"/tmp"_s, os::homeFolder(environment), os::accountHome(), launch.workingDirectory})
        plan.ensureFolder(folder);
    for (const QString &folder : sandbox_needs::scratchFolders(environment))
        plan.addScratch(folder);
    return addGrantsFile(plan, environment).map([&plan] { return plan; });
}

Result<> Sandbox::addWork(MountPlan &plan, const QString &workingFolder, const Use &use) const
{
    for (const QString &folder : use.stateFolders)
        plan.allowWriting(folder);
    QStringList folders = use.caseFolders;
    if (const QString real = realPath(workingFolder);
        folders.isEmpty() && isForWork(real) && checkWritable(real, use.programs))
        folders << real;
    for (const QString &folder : std::as_const(folders)) {
        if (Result<> allowed = checkWritable(folder, use.programs); !allowed)
            return allowed;
        plan.allowWriting(folder);
    }
    // These say which case a worktree belongs to, and git runs the hooks in them.
    for (const QString &folder : std::as_const(folders)) {
        plan.protect(folder + "/.git"_L1);
        for (const GitWorktree &worktree : GitWorktree::holding(folder))
            plan.protect(worktree.repository);
    }
    return {};
}

Result<> Sandbox::addGrantedForWriting(MountPlan &plan, const bridge::Environment &environment,
                                       const Use &use) const
{
    for (const auto &folder : sandbox_needs::grantedFolders(environment, use.reaVersion)) {
        if (!folder.isWritten || !isAbsolutePath(folder.path)
            || plan.canWrite(QDir::cleanPath(folder.path)))
            continue;
        const QString real = realPath(folder.path);
        if (isTooWide(real))
            return tooWide(folder);
        if (const Result<> allowed = checkWritable(real, use.programs); !allowed)
            return failure(
                ErrorCode::ProgramFailed,
                trText("%1 That folder is named by %2.").arg(allowed.error(), folder.variable));
        plan.allowWriting(folder.path);
    }
    return {};
}

Result<> Sandbox::checkWritable(const QString &folder, const QStringList &programs) const
{
    const QString tools = realPath(m_paths.toolsFolder);
    if (const QString own = isWithin(folder, tools) ? tools : ownFileAt(folder); !own.isEmpty())
        return failure(
            ErrorCode::ProgramFailed,
            trText("The sandbox can't hold %1, because of REA Bridge's own %2.").arg(folder, own));
    for (const QString &path : programs + foldersOf(m_hostPath) + desktopFolders({})
                                   + QStringList{tools, bridgeProgram()}) {
        // A link that the sandbox could replace is as bad as the file that it leads to.
        const QFileInfo file(path);
        if (QDir::isAbsolutePath(path)
            && (isWithin(QDir::cleanPath(path), folder) || isWithin(realPath(path), folder)
                || isWithin(realPath(file.path()), folder)))
            return failure(ErrorCode::ProgramFailed,
                           trText("The sandbox can't hold %1, because it could then change %2, "
                                  "which is used outside the sandbox.")
                               .arg(folder, path));
    }
    return {};
}

Result<> Sandbox::addReadable(MountPlan &plan, const QStringList &paths) const
{
    for (const QString &path : paths) {
        // A folder above ours may be read, because ours are then hidden.
        const QString real = realPath(path);
        if (const QString own = ownFileAt(real); isWithin(real, own))
            return failure(ErrorCode::ProgramFailed,
                           trText("The sandbox can't hold %1, because of REA Bridge's own %2.")
                               .arg(path, own));
        plan.allowReading(path);
    }
    return {};
}

QString Sandbox::ownFileAt(const QString &path) const
{
    for (const QString &each :
         {m_paths.settingsFile, m_paths.tokenFile, m_paths.caseTokenFolder,
          m_paths.tokenDigestFolder, m_paths.backupFolder, m_paths.casesFolder, m_paths.runFolder,
          QFileInfo(m_paths.journalFile).path(), m_paths.cacheFolder, m_paths.socket}) {
        if (QString own = realPath(each); isWithin(own, path) || isWithin(path, own))
            return own;
    }
    return {};
}

QStringList Sandbox::ownFolders() const
{
    QStringList folders;
    for (const QString &file :
         {m_paths.settingsFile, m_paths.tokenFile, m_paths.logFile, m_paths.socket})
        folders << QFileInfo(file).path() << QFileInfo(realPath(file)).path();
    return folders;
}

Task<> Sandbox::tryOut(SandboxMode mode, QObject *context) const
{
    const auto plan = [*this, mode] {
        bridge::Launch launch{.program = firstProgram(u"true"_s, systemPrograms()),
                              .workingDirectory = QDir::rootPath(),
                              .keptTemporaryFiles = QString()};
        return confine(launch, {.sandbox = mode}, {}).map([&launch] { return launch; });
    };
    return andThen(inBackground(context, plan), [keeper = m_paths.keeper,
                                                 context](const bridge::Launch &launch) {
        return futureOf<Result<>>([&](const auto &done) {
            bridge::runCommand(keeper, launch, 10s, context,
                               [done](const Result<bridge::CommandOutput> &ran) {
                                   done(ran.map([](const bridge::CommandOutput &) {}));
                               });
        });
    });
}

Finding Sandbox::findingOf(const Result<> &trial)
{
    const bridge::Text title = trText("Sandbox");
    if (trial)
        return {Finding::Level::Ok, title, trText("A trial run worked.")};
    const bridge::Text consequence = trText("The sessions that need it won't start.");
    const bridge::Text remedy = trText(
        "This system may restrict user namespaces. On Ubuntu 24.04 and later, install the package "
        "apparmor-profiles, copy /usr/share/apparmor/extra-profiles/bwrap-userns-restrict to "
        "/etc/apparmor.d/, and run \"sudo systemctl reload apparmor\". Elsewhere, check the sysctl "
        "settings user.max_user_namespaces and kernel.unprivileged_userns_clone.");
    const bool hasRun = trial.error().code() == ErrorCode::ProgramFailed;
    return {Finding::Level::Error,
            title,
            trial.error(),
            bridge::Text::join({consequence, hasRun ? remedy : bridge::Text()}),
            {Finding::Fix::CheckAgain}};
}

} // namespace app::rea
