#include "app/cli/command.h"
#include "app/cli/parser.h"
#include "app/cli/terminal.h"
#include "app/control/control_server.h"
#include "app/host/host.h"
#include "app/host/host_lock.h"
#include "app/host/host_log.h"
#include "app/platform/host_environment.h"
#include "app/platform/os.h"
#include "ui/shell/desktop.h"
#include "ui/shell/launch.h"

#include <QApplication>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using app::cli::ExitCode;

namespace {

ExitCode runDesktop(const app::cli::Invocation &invocation, const app::Paths &paths)
{
    app::HostLock lock(paths);
    if (const std::optional<ExitCode> code = ui::Launch::becomeHost(lock, paths))
        return *code;

    app::HostLog log(paths.logFile);
    app::Host host(paths,
                   {paths.settingsFile, bridge::systemEnvironment(), invocation.settingFlags}, log);
    app::Operations operations(host);
    ui::Desktop desktop(operations, app::Setup::autostartFor(paths));

    bool finished = false;
    QObject::connect(&host, &app::Host::finished, &host, [&finished] {
        finished = true;
        QCoreApplication::exit();
    });
    app::os::onStopRequest(&host, [&host](bool isRepeated) { host.quit(isRepeated); });

    desktop.start(invocation.flag(u"background") ? 10s : 0s);
    const app::control::ControlServer server(lock, operations, app::cli::handlerOf);
    QApplication::exec();
    // At logout the desktop's session manager ends the event loop. We run the loop again, because
    // the host still has to stop its own sessions.
    while (!finished) {
        host.quit(false);
        QApplication::exec();
    }
    return ExitCode::Done;
}

ExitCode run(int argc, char **argv, bool hasDisplay)
{
    const auto parsed = app::cli::parseTrayCommandLine(argc, argv);
    const auto *invocation = std::get_if<app::cli::Invocation>(&parsed);
    if (!invocation)
        return *std::get_if<ExitCode>(&parsed);
    if (!hasDisplay) {
        app::terminal::printError(u"There is no display. Without one, run: rea-bridge serve"_s);
        return ExitCode::Failed;
    }
    QApplication::setApplicationDisplayName(u"REA Bridge"_s);
    QApplication::setDesktopFileName(u"rea-bridge"_s);
    QApplication::setWindowIcon(ui::svgIcon(u"idle"_s));
    QApplication::setQuitOnLastWindowClosed(false);

    const bridge::Result<app::Paths> paths = app::Paths::resolve(invocation->home);
    if (!paths) {
        ui::Launch::reportError(paths.error());
        return ExitCode::BadUsage;
    }
    return runDesktop(*invocation, *paths);
}

} // namespace

int main(int argc, char **argv)
{
    app::os::guardStandardStreams();
    app::forgetPrivateFolders();
    bridge::keepGlibOutOfThreads();
    const bool hasDisplay = app::os::hasDisplay();
    const std::unique_ptr<QCoreApplication> application =
        hasDisplay ? std::make_unique<QApplication>(argc, argv)
                   : std::make_unique<QCoreApplication>(argc, argv);
    QCoreApplication::setApplicationVersion(QStringLiteral(REA_BRIDGE_VERSION));
    ui::Launch::installTranslations();
    return static_cast<int>(run(argc, argv, hasDisplay));
}
