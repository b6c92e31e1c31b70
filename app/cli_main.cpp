#include "app/cli/command.h"
#include "app/cli/parser.h"
#include "app/cli/terminal.h"
#include "app/platform/host_environment.h"
#include "app/platform/os.h"
#include "bridge/base/this_os.h"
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

} // namespace

int main(int argc, char **argv)
{
    app::os::guardStandardStreams();
    app::forgetPrivateFolders();
    // On macOS, QtKeychain answers on the main dispatch queue, which only Core Foundation's event
    // loop serves. The variable is removed again, so that no other thread or program gets it.
    constexpr const char *useCoreFoundation = "QT_EVENT_DISPATCHER_CORE_FOUNDATION";
    if (bridge::isMacOs)
        qputenv(useCoreFoundation, "1");
    const QCoreApplication application(argc, argv);
    if (bridge::isMacOs)
        qunsetenv(useCoreFoundation);
    bridge::os::useEnglishMessages();
    QCoreApplication::setApplicationVersion(QStringLiteral(REA_BRIDGE_VERSION));
    return static_cast<int>(run(argc, argv));
}
