#include "app/cli/command.h"
#include "app/cli/parser.h"
#include "app/cli/terminal.h"
#include "app/platform/host_environment.h"
#include "app/platform/os.h"
#include "bridge/base/this_os.h"
#include "bridge/process/environment.h"
#include "bridge/process/os.h"

#include <QCoreApplication>

using app::cli::ExitCode;

namespace {

ExitCode run(int argc, char **argv)
{
    auto parsed = app::cli::parseCommandLine(argc, argv);
    auto *invocation = std::get_if<app::cli::Invocation>(&parsed);
    if (!invocation)
        return *std::get_if<ExitCode>(&parsed);
    const bridge::Result<app::Paths> paths = app::Paths::resolve(invocation->home);
    if (!paths) {
        app::terminal::printError(paths.error());
        return ExitCode::BadUsage;
    }
    invocation->paths = *paths;
    return invocation->command->run(*invocation);
}

/// Returns the variable that makes Qt choose the right event loop for the main thread, or null if
/// Qt's own choice is right.
const char *eventLoopVariable(int argc, char **argv)
{
    // On macOS, QtKeychain answers on the main dispatch queue, which only Core Foundation's event
    // loop serves.
    if (bridge::isMacOs)
        return "QT_EVENT_DISPATCHER_CORE_FOUNDATION";
    // A connector relays on its main thread, and has no keychain that would need GLib.
    const bool isConnector = argc > 1 && qstrcmp(argv[1], "connect") == 0;
    return isConnector && !qEnvironmentVariableIsSet("QT_NO_GLIB") ? "QT_NO_GLIB" : nullptr;
}

} // namespace

int main(int argc, char **argv)
{
    app::os::guardStandardStreams();
    app::forgetPrivateFolders();
    bridge::keepGlibOutOfThreads();
    // The variable is removed again, so that no other thread or program gets it.
    const char *variable = eventLoopVariable(argc, argv);
    if (variable)
        qputenv(variable, "1");
    const QCoreApplication application(argc, argv);
    if (variable)
        qunsetenv(variable);
    bridge::os::useEnglishMessages();
    QCoreApplication::setApplicationVersion(QStringLiteral(REA_BRIDGE_VERSION));
    return static_cast<int>(run(argc, argv));
}
