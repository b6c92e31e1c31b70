#include "app/rea/sandbox.h"

#include "app/platform/files.h"
#include "app/platform/search_path.h"
#include "app/rea/mount_plan.h"
#include "app/rea/package.h"
#include "app/rea/variables.h"
#include "bridge/base/folders.h"
#include "bridge/process/keeper/control_protocol.h"
#include "bridge/process/os.h"
#include "bridge/process/run_command.h"

#include <QDir>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::ErrorCode;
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

void addSystem(MountPlan &plan, SandboxMode mode)
{
    const QString folders = u"/usr /etc /opt /sys /bin /sbin /lib /lib32 /lib64 /nix/store "
                            "/home/linuxbrew/.linuxbrew"_s;
    for (const QString &folder : folders.split(u' '))
        plan.allowReading(folder);
    if (mode == SandboxMode::Online) // This is often a link into /run.
        plan.allowReading(u"/etc/resolv.conf"_s);
}

/// Adds a program or script, and the packages that it needs if it is in one.
void addProgram(MountPlan &plan, const QString &file)
{
    const QString real = QFileInfo(file).canonicalFilePath();
    constexpr auto modules = "/node_modules/"_L1;
    if (const qsizetype at = real.indexOf(modules); at >= 0)
        plan.allowReading(real.first(at + modules.size()));
    else if (!Package::of(file).version.isEmpty())
        plan.allowReading(real.section(u'/', 0, -3));
    plan.allowReading(file);
}

void addRea(MountPlan &plan, const bridge::Launch &launch, const QString &node)
{
    addProgram(plan, launch.program);
    for (const QString &argument : launch.arguments) {
        if (QDir::isAbsolutePath(argument) && QFileInfo(argument).isFile())
            addProgram(plan, argument);
    }
    // Node.js may need the libraries beside it. The folder above those may be the home itself.
    const QString interpreter =
        QFileInfo(launch.program).fileName() == u"node" ? launch.program : node;
    if (!interpreter.isEmpty()) {
        plan.allowReading(QFileInfo(interpreter).canonicalPath() + "/../lib"_L1);
        plan.allowReading(interpreter);
    }
    for (const QString &engine : u"GHIDRA_INSTALL_DIR JAVA_HOME HOPPER_LAUNCHER_PATH "
                                 u"REA_JADX_MCP_JAR REA_IDA_MCP_CONFIG"_s.split(u' '))
        plan.allowReading(launch.environment.value(engine));
}

/// REA 3 doesn't start if one of its roots is missing, and reads its grants again at each reload.
Result<> addPolicy(MountPlan &plan, const bridge::Environment &environment)
{
    for (const auto &[name, value] : environment.asKeyValueRange()) {
        if (Variable::named(name).kind != Variable::Kind::Roots)
            continue;
        for (const QString &root : parseList(value))
            plan.ensureFolder(root);
    }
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

Result<> Sandbox::confine(bridge::Launch &launch, const GuardSettings &guard,
                          const Writable &writable, const QString &node) const
{
    const Result<QString> bubblewrap = findBubblewrap(guard.sandbox, m_hostPath);
    if (!bubblewrap)
        return failure(bubblewrap.error());

    const Result<MountPlan> plan = planFor(launch, guard, writable, node);
    if (!plan)
        return failure(plan.error());

    // Without --cap-drop, a sandbox that root starts could undo its mounts.
    const QString temporary = QString::fromLatin1(bridge::keeper::temporaryFolderWord);
    QStringList command{*bubblewrap,        u"--unshare-all"_s, u"--die-with-parent"_s,
                        u"--new-session"_s, u"--cap-drop"_s,    u"ALL"_s};
    if (guard.sandbox == SandboxMode::Online)
        command << u"--share-net"_s;
    command << plan->options() << u"--proc /proc --dev /dev --bind"_s.split(u' ') << temporary
            << temporary << u"--remount-ro / --chdir"_s.split(u' ') << launch.workingDirectory;
    launch.sandbox = {guard.sandbox, command};
    for (const QString &name :
         u"DISPLAY WAYLAND_DISPLAY XAUTHORITY DBUS_SESSION_BUS_ADDRESS SESSION_MANAGER "
         u"SSH_AUTH_SOCK XDG_RUNTIME_DIR"_s.split(u' '))
        launch.environment.remove(name);
    return {};
}

Result<MountPlan> Sandbox::planFor(const bridge::Launch &launch, const GuardSettings &guard,
                                   const Writable &writable, const QString &node) const
{
    MountPlan plan;
    plan.addScratch(u"/tmp"_s);
    for (const QString &home : QSet{QDir::homePath(), QDir::home().canonicalPath()}) {
        if (home.size() > 1)
            plan.addScratch(home);
    }
    if (const Result<> added = addWork(plan, writable); !added)
        return failure(added.error());
    addSystem(plan, guard.sandbox);
    if (const Result<> added = addReadable(plan, guard.sandboxRead); !added)
        return failure(added.error());

    // REA comes before the hiding, so that no engine's folder can show our own files. It comes
    // again afterwards, because the tools that we have installed may be among those files.
    addRea(plan, launch, node);
    for (const QString &folder : ownFolders() + desktopFolders(launch.environment))
        plan.hide(folder);
    addRea(plan, launch, node);
    plan.ensureFolder(launch.workingDirectory);
    return addPolicy(plan, launch.environment).map([&plan] { return plan; });
}

Result<> Sandbox::addWork(MountPlan &plan, const Writable &writable) const
{
    for (const QString &folder : writable.state) {
        plan.allowWriting(realPath(folder));
        plan.allowReading(folder); // This adds the path as REA is told it, if that has a link.
    }
    const QString real = QFileInfo(writable.work).canonicalFilePath();
    const Result<> allowed = checkWritable(real, writable.programs);
    if (!writable.isCase) {
        // A chat program works in the home or among its own settings, where no samples are.
        const QString home = QDir::home().canonicalPath();
        if (!real.isEmpty() && allowed && !isWithin(home, real)
            && !real.startsWith(home + "/."_L1)) {
            plan.allowWriting(real);
            plan.allowReading(writable.work);
        }
        return {};
    }
    // The sandbox of a case whose folder holds this one could have put the link there.
    if (real != writable.work)
        return failure(ErrorCode::ProgramFailed,
                       trText("The case's folder %1 leads to %2 by a link. If that is right, set "
                              "the case's folder again.")
                           .arg(writable.work, real));
    return allowed.map([&] { plan.allowWriting(real); });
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
         {m_paths.settingsFile, m_paths.tokenFile, m_paths.caseTokenFolder, m_paths.backupFolder,
          m_paths.casesFolder, m_paths.runFolder, QFileInfo(m_paths.journalFile).path(),
          m_paths.cacheFolder, m_paths.socket}) {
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
        return confine(launch, {.sandbox = mode}, {}, {}).map([&launch] { return launch; });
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
