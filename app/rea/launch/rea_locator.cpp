#include "app/rea/launch/rea_locator.h"

#include "app/platform/login_session.h"
#include "app/platform/os.h"
#include "app/platform/paths.h"
#include "app/platform/pointer.h"
#include "app/platform/search_path.h"
#include "app/rea/launch/case_launch.h"
#include "app/rea/launch/fingerprint.h"
#include "app/rea/launch/node_folders.h"
#include "app/rea/launch/package.h"
#include "app/rea/launch/variables.h"
#include "app/settings/settings.h"
#include "bridge/base/this_os.h"
#include "bridge/process/off_thread.h"
#include "bridge/process/run_command.h"

#include <QDir>
#include <QMutex>

#include <set>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {
namespace {

/// Whether the program runs on Node.js, as do REA's own script and a package manager's wrapper
/// around it.
bool needsNode(const QString &program)
{
    if (needsInterpreter(program))
        return true;
    QFile file(program);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray();
    const QByteArray firstLine = start.left(start.indexOf('\n'));
    return start.startsWith("#!")
           && ((firstLine.contains("env") && firstLine.contains(" node"))
               || start.contains("exec node "));
}

/// Returns the folders in which to look for the Node.js that installed `program`.
QStringList foldersBeside(const QString &program)
{
    const QFileInfo file(program);
    const QString real = file.canonicalFilePath();
    const qsizetype modules =
        real.indexOf(bridge::isWindows ? "/node_modules/"_L1 : "/lib/node_modules/"_L1);
    if (modules < 0)
        return {file.path()};
    // In a copy that we have installed, "node" points to the Node.js that was chosen for it.
    const QString node = throughPointer(programsFolderIn(real.first(modules)) + "/node"_L1);
    return {QFileInfo(node).path(), file.path()};
}

FoundRea withObstacle(FoundRea rea)
{
    bridge::Launch &launch = rea.launch;
    const bool hasFolder = isFolder(launch.workingDirectory);
    rea.badVariable =
        hasFolder ? rea::firstFatalVariable(rea.version, launch.environment).value_or(QString())
                  : QString();
    if (!hasFolder)
        launch.obstacle = ReaLocator::trText("REA's working folder %1 doesn't exist.")
                              .arg(launch.workingDirectory);
    else
        launch.obstacle = rea.badVariable.isEmpty()
                              ? bridge::Text()
                              : rea::problemWith(rea.badVariable, launch.environment);
    return rea;
}

} // namespace

struct ReaLocator::LoginPath
{
    std::optional<QStringList> get()
    {
        const QMutexLocker lock(&m_mutex);
        return m_folders;
    }

    void set(const QStringList &folders)
    {
        const QMutexLocker lock(&m_mutex);
        m_folders = folders;
    }

private:
    QMutex m_mutex;
    std::optional<QStringList> m_folders;
};

ReaLocator::ReaLocator(const Settings &settings, const Paths &paths,
                       bridge::Environment environment)
    : m_cases(settings.cases.byName)
    , m_chosenVariables(settings.reaEnvironment.keys())
    , m_guard(settings.guard)
    , m_sandbox(paths, environment.value(u"PATH"_s))
    , m_casesFolder(paths.casesFolder)
    , m_toolsFolder(paths.toolsFolder)
    , m_keeper(paths.keeper)
    , m_loginPath(std::make_shared<LoginPath>())
{
    for (const auto &[name, value] : settings.reaEnvironment.asKeyValueRange())
        environment.insert(bridge::variableKey(name), value);
    for (const QString &name : environment.keys()) {
        if (isBridgeSetting(name))
            environment.remove(name);
    }
    m_nodeChooser = std::make_shared<NodeChooser>(environment);
    m_wanted = {settings.reaCommand, settings.reaArguments, environment, settings.workingDirectory};
    // REA gets a temporary folder that is removed after it, because a killed REA leaves a copy of
    // the sample there. The files that it extracts are for the user, so they are kept.
    m_wanted.keptTemporaryFiles = u"rea-extracted-"_s;
}

void ReaLocator::locate(QObject *context, const Done &done) const
{
    bridge::offThread(
        context, [self = *this] { return self.searchWithoutShell(); },
        [self = *this, context, done](const std::optional<Result<FoundRea>> &found) {
            if (found)
                return done(*found);
            self.askLoginShell(context, [self, context, done](const QStringList &folders) {
                bridge::offThread(
                    context, [self, folders] { return self.search(folders); }, done);
            });
        });
}

void ReaLocator::plan(const bridge::LaunchRequest &request, QObject *context,
                      const std::function<void(const Result<bridge::Launch> &)> &done) const
{
    locate(context, [=, self = *this](const Result<FoundRea> &found) {
        if (found)
            bridge::offThread(
                context, [=] { return self.launchFor(*found, request); }, done);
        else
            done(failure(found.error()));
    });
}

Task<bridge::Launch> ReaLocator::commandIn(const QString &caseName, QObject *context) const
{
    if (!m_cases.contains(caseName))
        return mapValue(locate(context), std::mem_fn(&FoundRea::launch));
    ReaLocator unconfined = *this;
    CaseSettings &inCase = unconfined.m_cases[caseName];
    inCase.guard.sandbox = bridge::SandboxMode::Off;
    bridge::LaunchRequest request;
    request.caseName = caseName;
    request.folder = inCase.folder;
    return futureOf<Result<bridge::Launch>>(
        [&](const auto &done) { unconfined.plan(request, context, done); });
}

Result<bridge::Launch> ReaLocator::launchFor(FoundRea rea, bridge::LaunchRequest request) const
{
    const std::optional<CaseSettings> inCase = m_cases.contains(request.caseName)
                                                   ? std::optional(m_cases.value(request.caseName))
                                                   : std::nullopt;
    const rea::CaseFolders folders(m_casesFolder, request.caseName);
    bridge::Launch &launch = rea.launch;
    // A chat whose own folder has gone goes on in its case's.
    if (inCase && !isFolder(request.folder))
        request = {.folder = inCase->folder,
                   .variables = request.variables,
                   .caseName = request.caseName,
                   .borrowedFolder = request.borrowedFolder};
    launch.workingDirectoryId = os::fileIdentity(request.folder);
    launch.workingDirectory = request.folder;
    if (inCase)
        request.variables.insert(inCase->variables);
    for (const auto &[name, value] : request.variables.asKeyValueRange()) {
        const QString key = bridge::variableKey(name);
        if (!isBridgeSetting(key))
            launch.environment.insert(key, value);
        if (key == u"PATH" && !rea.node.isEmpty())
            putNodeFirst(rea.node, launch.environment);
    }
    // The fingerprint leaves out the folders that we add for a case, so that a new case can use the
    // lists that are already cached.
    bridge::Environment listed = launch.environment;
    if (inCase) {
        if (const bridge::Text problem = rea::problemWith(*inCase); !problem.isEmpty())
            return failure(ErrorCode::ProgramFailed, problem);
        const auto additions =
            rea::CaseAdditions::of(*inCase, folders, rea.version, listed, request.workspace);
        listed = additions.asListed(listed);
        if (const Result<> added = rea::addCaseTo(launch, additions, folders); !added)
            return failure(added.error());
    }
    rea = withObstacle(rea);
    // Start REA even if a variable looks wrong, since REA decides that. A missing working folder is
    // an error, because no program can start in it.
    if (!launch.obstacle.isEmpty() && rea.badVariable.isEmpty())
        return failure(ErrorCode::ProgramFailed, launch.obstacle);
    return confine(rea, request).map([&] {
        rea.launch.build = rea::buildOf(rea.launch, rea.version);
        rea.launch.fingerprint = rea::fingerprintOf(rea.launch, listed, rea.version);
        return rea.launch;
    });
}

Result<> ReaLocator::confine(FoundRea &rea, const bridge::LaunchRequest &request) const
{
    const auto inCase = m_cases.constFind(request.caseName);
    const GuardSettings &guard = inCase == m_cases.constEnd() ? m_guard : inCase->guard;
    if (guard.sandbox == bridge::SandboxMode::Off)
        return {};
    bridge::Launch &launch = rea.launch;
    rea::Sandbox::Use use{.typedFolders = {request.typedFolder},
                          .programs = QStringList{launch.program, rea.node} + launch.arguments
                                      + nodeFolders(m_loginPath->get().value_or(QStringList())),
                          .chosenVariables = m_chosenVariables + request.variables.keys(),
                          .node = rea.node,
                          .reaVersion = rea.version};
    if (inCase != m_cases.constEnd()) {
        const QString real = realPath(inCase->folder);
        // A sandboxed session in no case may have had the folder above, and made the link there.
        if (real != inCase->folder && m_guard.sandbox != bridge::SandboxMode::Off)
            return failure(ErrorCode::ProgramFailed, rea::untrustedLink(inCase->folder));
        use.caseFolders = {real, request.workspace.isEmpty() ? real : request.workspace};
        use.caseFolders.removeDuplicates();
        use.typedFolders << inCase->folder << inCase->typedFolder;
        const rea::CaseFolders folders(m_casesFolder, request.caseName);
        use.stateFolders = {folders.evidence};
        use.borrowedFolder = request.borrowedFolder;
        if (launch.shortestGrace > 0s) // It has been given a folder for checkpoints.
            use.stateFolders << folders.checkpoints;
    }
    return m_sandbox.confine(launch, guard, use);
}

QFuture<std::optional<Result<>>> ReaLocator::trySandboxes(QObject *context) const
{
    using Trial = std::optional<Result<>>;
    std::set modes{m_guard.sandbox};
    for (const CaseSettings &each : m_cases)
        modes.insert(each.guard.sandbox);
    modes.erase(bridge::SandboxMode::Off);
    QFuture<Trial> outcome = finished(Trial());
    for (const bridge::SandboxMode mode : modes) {
        const auto tryNext = [sandbox = m_sandbox, mode, context](const Trial &earlier) {
            return (earlier && !*earlier ? finished(*earlier) : sandbox.tryOut(mode, context))
                .then([](const Result<> &trial) { return Trial(trial); });
        };
        outcome = outcome.then(tryNext).unwrap();
    }
    return outcome;
}

std::optional<Result<FoundRea>> ReaLocator::searchWithoutShell() const
{
    if (programAt(m_keeper).isEmpty())
        return Result<FoundRea>(failure(
            ErrorCode::ProgramMissing,
            trText("The helper program %1 is missing. Install REA Bridge again.").arg(m_keeper)));
    Result<FoundRea> found = search(std::nullopt);
    const bool isMissingFile = isPath(m_wanted.program) && !findProgram({});
    const std::optional<QStringList> known = m_loginPath->get();
    if (known && (!found || !found->nodeFits))
        found = search(known);
    const bool isSettled = found ? found->nodeFits || known : isMissingFile;
    return isSettled ? std::optional(found) : std::nullopt;
}

QStringList ReaLocator::nodeFolders(const std::optional<QStringList> &loginPath) const
{
    return QStringList{ownNodeFolder(m_toolsFolder)} + loginPath.value_or(QStringList())
           + foldersOf(environment().value(u"PATH"_s))
           + (loginPath ? nodeManagerFolders(environment()) : QStringList());
}

void ReaLocator::findNode(const VersionRange &range, QObject *context,
                          const std::function<void(const FoundNode &)> &done) const
{
    const auto choose = [self = *this, range, context, done](const QStringList &loginPath) {
        bridge::offThread(
            context,
            [self, range, loginPath] {
                return self.m_nodeChooser->choose(self.nodeFolders(loginPath), range);
            },
            done);
    };
    if (const std::optional<QStringList> known = m_loginPath->get())
        choose(*known);
    else
        askLoginShell(context, choose);
}

void ReaLocator::askLoginShell(QObject *context,
                               const std::function<void(const QStringList &)> &done) const
{
    const QString shell = os::loginShell(m_wanted.environment);
    if (shell.isEmpty()) {
        const auto readPath = [] { return foldersOf(systemVariables().value(u"PATH"_s)); };
        return bridge::offThread(context, readPath, [known = m_loginPath, done](const auto &path) {
            known->set(path);
            done(path);
        });
    }
    // The shell is interactive as well as a login shell, because nvm and similar tools set PATH
    // only in an interactive one. A profile may print anything, so a marker precedes the PATH.
    constexpr auto marker = "rea-bridge-path-follows"_L1;
    const bridge::Launch ask{shell,
                             {u"-i"_s, u"-l"_s, u"-c"_s, u"echo %1; printenv PATH"_s.arg(marker)},
                             m_wanted.environment,
                             QDir::rootPath()};
    bridge::runCommand(m_keeper, ask, 4s, context,
                       [self = *this, marker, done](const Result<bridge::CommandOutput> &printed) {
                           const QString text =
                               QString::fromLocal8Bit(printed ? printed->out : QByteArray());
                           const QStringList folders =
                               foldersOf(text.section(marker, 1).section(u'\n', 1, 1));
                           self.m_loginPath->set(folders);
                           done(folders);
                       });
}

Result<FoundRea> ReaLocator::search(const std::optional<QStringList> &loginPath) const
{
    const QStringList own = foldersOf(m_wanted.environment.value(u"PATH"_s));
    const QStringList login = loginPath.value_or(QStringList());
    const QStringList managed =
        loginPath ? nodeManagerFolders(m_wanted.environment) : QStringList();

    const Result<QString> program =
        findProgram(QStringList{ownReaFolder(m_toolsFolder)} + own + login + managed);
    if (!program)
        return failure(program.error());
    const auto package = rea::Package::of(*program);
    FoundRea found{.launch = m_wanted, .version = package.version, .nodeRange = package.node};
    found.launch.program = *program;
    if (!needsNode(*program))
        return withObstacle(found);

    // A desktop's PATH often has the system's Node.js, too old for a REA installed with another.
    const QStringList folders = foldersBeside(*program) + nodeFolders(loginPath);
    const FoundNode node = package.node.isEmpty()
                               ? FoundNode{firstProgram(u"node"_s, folders), {}, true}
                               : m_nodeChooser->choose(folders, package.node);
    found.node = node.path;
    found.nodeFits = node.fits;
    if (found.node.isEmpty())
        return failure(ErrorCode::ProgramMissing,
                       trText("REA is at %1, but Node.js wasn't found. To get it, run \"rea-bridge "
                              "install node\".")
                           .arg(*program));
    if (needsInterpreter(*program))
        found.launch.interpreter = found.node;
    if (found.node != firstProgram(u"node"_s, own))
        putNodeFirst(found.node, found.launch.environment);
    return withObstacle(found);
}

Result<QString> ReaLocator::findProgram(const QStringList &folders) const
{
    const QString &command = m_wanted.program;
    if (isPath(command)) {
        if (const QString program = programAt(command); !program.isEmpty())
            return QFileInfo(program).absoluteFilePath();
        return failure(ErrorCode::ProgramMissing,
                       trText("REA wasn't found: the setting rea_command names %1, which isn't an "
                              "executable file. Correct or unset that setting.")
                           .arg(command));
    }
    if (QString found = firstProgram(command, folders); !found.isEmpty())
        return found;
    return failure(ErrorCode::ProgramMissing,
                   trText("REA wasn't found: there is no \"%1\" on PATH, on the login shell's PATH "
                          "or in a Node.js manager's folders. Run \"rea-bridge install rea\", or "
                          "\"rea-bridge install all\" for Node.js and Ghidra too.")
                       .arg(command));
}

} // namespace app
