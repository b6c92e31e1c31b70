#include "app/cli/command_table.h"
#include "app/cli/terminal.h"
#include "app/control/control_server.h"
#include "app/host/host.h"
#include "app/host/host_lock.h"
#include "app/host/host_log.h"
#include "app/host/operations.h"
#include "app/platform/files.h"
#include "app/platform/os.h"

#include <QStandardPaths>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app::cli {
namespace {

/// Gives this program's name as the user would type it in a shell.
QString ownCommand()
{
    const QString path = bridgeProgram();
    return path == QStandardPaths::findExecutable(u"rea-bridge"_s) ? u"rea-bridge"_s
                                                                   : shellWord(path);
}

void printBanner(const HostStatus &host, const Result<FoundRea> &rea)
{
    QList<QStringList> facts{{u"  URL"_s, host.settings.url()},
                             {u"  Token"_s, host.token.sourceDescription.english()}};
    if (!host.token.problem.isEmpty())
        facts.append({QString(), host.token.problem.english()});
    facts.append(
        {u"  REA"_s, rea ? rea->launch.program + u' ' + rea->version : rea.error().english()});

    const QStringList lines =
        QStringList{QString(), u"REA Bridge is running."_s} + terminal::table(facts)
        + QStringList{QString(),
                      u"To connect your MCP clients, with no token in any file:"_s,
                      u"  %1 clients add --all"_s.arg(ownCommand()),
                      u"Or add a Streamable HTTP server with that URL and the header"_s,
                      u"\"Authorization: Bearer TOKEN\". This prints the token:"_s,
                      u"  %1 token"_s.arg(ownCommand()),
                      QString(),
                      u"Ctrl+C stops it. The log follows on stdout."_s,
                      QString()};
    for (const QString &line : lines)
        terminal::printToStderr(line);
}

void printBannerWhenReady(Operations &operations)
{
    HostOperations &host = operations.host;
    operations.tools.locateRea(&host).then(
        [&host](const Result<FoundRea> &rea) { printBanner(host.status(), rea); });
}

ExitCode runServe(const Invocation &invocation)
{
    const Paths &paths = invocation.paths;
    const SettingsStore store(paths.settingsFile, bridge::systemEnvironment(),
                              invocation.settingFlags);
    if (const Result<Settings> settings = store.load(); !settings) {
        terminal::printError(settings.error());
        return ExitCode::BadUsage;
    }
    HostLock lock(paths);
    if (const Result<> acquired = lock.acquire(); !acquired) {
        terminal::printError(acquired.error());
        return ExitCode::Failed;
    }

    HostLog log(paths.logFile);
    Host host(paths, store, log);
    Operations operations(host);

    QObject::connect(&host, &Host::finished, qApp, &QCoreApplication::quit, Qt::QueuedConnection);
    os::onStopRequest(&host, [&host](bool isRepeated) { host.quit(isRepeated); });

    ExitCode outcome = ExitCode::Done;
    host.start(&host).then([&](const Result<> &listening) {
        if (!listening && !invocation.flag(u"background")) {
            terminal::printError(listening.error().english()
                                 + " See the settings port and host."_L1);
            outcome = ExitCode::Failed;
            host.quit(true);
        } else if (listening && os::isTerminal(os::Stream::Error)) {
            printBannerWhenReady(operations);
        }
    });
    const control::ControlServer server(lock, operations, handlerOf);
    QCoreApplication::exec();
    return outcome;
}

} // namespace

Command serveCommand()
{
    return {
        "serve",
        "Run the bridge, without a window",
        {flag("background", "--background", "Keep running for stdio clients if the port is taken"),
         {Parameter::Kind::SettingFlags}},
        runServe};
}

} // namespace app::cli
