#include "app/install/npm.h"

#include "app/platform/search_path.h"
#include "app/rea/launch/node_folders.h"
#include "app/rea/launch/toolchain.h"
#include "app/rea/versions.h"
#include "bridge/log/redactor.h"
#include "bridge/process/run_command.h"

#include <QDir>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Launch;
using bridge::Result;
using bridge::Text;

namespace app {
namespace {

Result<Launch> npmBeside(const FoundNode &node, bridge::Environment environment)
{
    if (!node.fits)
        return failure(
            ErrorCode::ProgramMissing,
            Text::join({node.path.isEmpty() ? Npm::trText("Node.js wasn't found.")
                                            : Npm::trText("Node.js %1, at %2, won't run REA.")
                                                  .arg(node.version.toString(), node.path),
                        Toolchain::nodeRemedy(rea::nodeOfLatest())}));
    putNodeFirst(node.path, environment); // Like REA, npm is started by "env node".
    const QString npm = firstProgram(u"npm"_s, foldersOf(environment.value(u"PATH"_s)));
    if (npm.isEmpty())
        return failure(
            ErrorCode::ProgramMissing,
            Npm::trText("npm wasn't found beside %1 or on PATH. Install it with Node.js.")
                .arg(node.path));
    return Launch{.program = npm,
                  .environment = environment,
                  .workingDirectory = QDir::rootPath(),
                  .interpreter = needsInterpreter(npm) ? node.path : QString()};
}

Result<QString> versionPrinted(const bridge::CommandOutput &printed)
{
    const QString version = QString::fromUtf8(printed.out).trimmed();
    if (printed.code == 0 && !QVersionNumber::fromString(version).isNull())
        return version.left(64);
    return failure(ErrorCode::ProgramFailed,
                   Npm::trText("npm couldn't tell REA's latest version. %1")
                       .arg(bridge::Redactor()
                                .redact(QString::fromUtf8(printed.errors))
                                .simplified()
                                .left(400)));
}

} // namespace

void Npm::find(const ReaLocator &locator, QObject *context,
               const std::function<void(const Result<Launch> &)> &done)
{
    const auto finish = [locator, done](const FoundNode &node) {
        done(npmBeside(node, locator.environment()));
    };
    locator.findNode(rea::nodeOfLatest(), context, [=](const FoundNode &node) {
        if (node.fits)
            finish(node);
        else
            locator.findNode(rea::nodeOfOldest(), context, finish);
    });
}

Text Npm::Versions::describe() const
{
    if (installed.isEmpty())
        return trText("The latest REA is %1.").arg(latest);
    return (hasNewer() ? trText("You have REA %1, and %2 is out.")
                       : trText("You have REA %1, and the latest is %2."))
        .arg(installed, latest);
}

void Npm::checkForNewerRea(const ReaLocator &locator, QObject *context,
                           const std::function<void(const Result<Versions> &)> &done)
{
    const auto ask = [=](const QString &installed, Launch npm) {
        npm.arguments = {u"view"_s, u"rea-agents"_s, u"version"_s, u"--no-update-notifier"_s};
        bridge::runCommand(locator.keeper(), npm, 90s, context,
                           [installed, done](const Result<bridge::CommandOutput> &printed) {
                               done(
                                   printed.and_then(versionPrinted).map([&](const QString &latest) {
                                       return Versions{installed, latest};
                                   }));
                           });
    };
    locator.locate(context, [=](const Result<FoundRea> &found) {
        find(locator, context, [=](const Result<Launch> &npm) {
            if (npm)
                ask(found ? found->version : QString(), *npm);
            else
                done(failure(npm.error()));
        });
    });
}

} // namespace app
