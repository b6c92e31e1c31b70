#include "app/install/rea_installer.h"

#include "app/install/npm.h"
#include "app/platform/files.h"
#include "app/platform/pointer.h"
#include "app/platform/search_path.h"
#include "app/rea/launch/node_folders.h"
#include "app/rea/launch/package.h"
#include "app/rea/launch/toolchain.h"
#include "app/rea/launch/variables.h"
#include "app/rea/tools/mcp_probe.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {
namespace {

/// Returns REA's program in one of our copies, or an empty string if the copy has none. `copy` is
/// the path or the name of the copy, or of a pointer to it.
QString reaIn(const Paths &paths, const QString &copy)
{
    return firstProgram(u"rea"_s, {ownReaFolder(paths.toolsFolder, QFileInfo(copy).fileName())});
}

} // namespace

ReaInstaller::ReaInstaller(QString source, const Paths &paths, const SettingsStore &store,
                           QObject *parent)
    : Installer(u"rea"_s, u"REA"_s, paths, store, parent)
    , m_source(std::move(source))
{
}

Result<> ReaInstaller::check() const
{
    static const QRegularExpression version(uR"(\A([0-9A-Za-z][0-9A-Za-z.+-]*)?\z)"_s);
    if (isTarball() ? QFileInfo(m_source).isFile() : m_source.contains(version))
        return {};
    return failure(ErrorCode::InvalidArgument,
                   trText("\"%1\" is neither a version, such as 3.1.0, nor an existing tarball.")
                       .arg(m_source));
}

bool ReaInstaller::isTarball() const
{
    return isPath(m_source) || m_source.endsWith(u".tgz") || m_source.contains(u".tar");
}

void ReaInstaller::install(const Settings &settings, const QString &copy)
{
    announce(trText("Looking for Node.js"));
    Npm::find(ReaLocator(settings, paths(), store().environment()), work(),
              [this, settings, copy](const Result<bridge::Launch> &npm) {
                  if (npm)
                      runNpm(*npm, settings, copy);
                  else
                      fail(npm.error());
              });
}

void ReaInstaller::runNpm(bridge::Launch npm, const Settings &settings, const QString &copy)
{
    announce(trText("Installing REA with npm"));
    const QString package = isTarball()
                                ? QFileInfo(m_source).absoluteFilePath()
                                : u"rea-agents@"_s + (m_source.isEmpty() ? u"latest"_s : m_source);
    npm.arguments = {u"install"_s,
                     u"--global"_s,
                     u"--prefix"_s,
                     copy,
                     u"--ignore-scripts"_s,
                     u"--no-audit"_s,
                     u"--no-fund"_s,
                     u"--no-update-notifier"_s,
                     package};
    npm.workingDirectory = copy;
    runStep(
        npm, [](const QByteArray &) {}, [this, settings, copy] { chooseNode(settings, copy); });
}

/// Chooses a Node.js for the new copy. This comes after npm has run, because only the package
/// itself says which versions it accepts.
void ReaInstaller::chooseNode(const Settings &settings, const QString &copy)
{
    const auto package = rea::Package::of(reaIn(paths(), copy));
    const ReaLocator locator(settings, paths(), store().environment());
    for (const QString &name : locator.environment().keys()) {
        const rea::Variable variable = rea::Variable::named(name);
        if (!variable.isReadBy(package.version))
            warn(variable.warning(locator.environment().value(name), package.version));
    }
    const VersionRange range = package.node.isEmpty() ? rea::nodeOfOldest() : package.node;
    locator.findNode(range, work(), [=, this](const FoundNode &node) {
        if (!node.fits)
            return fail(trText("REA %1 needs Node.js %2, and the newest here is %3. To get "
                               "another, run \"rea-bridge install node VERSION\".")
                            .arg(package.version, range.text(), node.version.toString()));
        if (package.lacksNativeFrida())
            warn(trText("REA's tools with \"frida\" in their names lack their native part, because "
                        "no package's install script is run. To get it, run \"npm rebuild frida\" "
                        "in %1, with %2 first on PATH.")
                     .arg(QDir::toNativeSeparators(package.folder),
                          QDir::toNativeSeparators(QFileInfo(stablePath(node.path)).path())));
        // `ReaLocator` looks for Node.js beside REA first, so this pointer makes it use the chosen
        // one. If it can't be made, another Node.js in the range is used.
        std::ignore = setPointer(programsFolderIn(copy) + "/node"_L1, stablePath(node.path));
        tryOut(settings, copy);
    });
}

QString ReaInstaller::previousVersion(const Paths &paths)
{
    return rea::Package::of(reaIn(paths, u"previous"_s)).version;
}

Result<QString> ReaInstaller::restorePrevious(const Paths &paths)
{
    QString version = previousVersion(paths);
    return ToolFolder(paths.toolsFolder + "/rea"_L1).restorePrevious().map([&version] {
        return version;
    });
}

void ReaInstaller::tryOut(Settings settings, const QString &copy)
{
    announce(trText("Trying the new REA"));
    if (settings.reaCommand != u"rea")
        warn(
            trText("Sessions still use %1. For this copy, run: rea-bridge config unset rea_command")
                .arg(settings.reaCommand));
    settings.reaCommand = reaIn(paths(), copy);
    settings.reaArguments = {u"mcp"_s};
    if (settings.reaCommand.isEmpty())
        return fail(trText("That package has no command \"rea\"."));

    const auto onAnswer = [this](const Result<McpProbe::Answer> &answer) {
        if (answer)
            activate(answer->server.version, [all = paths()] { return reaIn(all, u"current"_s); });
        else
            fail(trText("The new REA doesn't work. %1").arg(answer.error()));
    };
    ReaLocator(settings, paths(), store().environment())
        .locate(work(),
                [this, onAnswer, timeout = settings.startTimeout](const Result<FoundRea> &found) {
                    if (found)
                        McpProbe::run(paths().keeper, found->launch, timeout, work(), onAnswer);
                    else
                        fail(found.error());
                });
}

} // namespace app
