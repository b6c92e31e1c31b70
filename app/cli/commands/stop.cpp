#include "app/cli/host_command.h"
#include "app/platform/os.h"

#include <QFile>

using namespace Qt::StringLiterals;

namespace app::cli {
namespace {

Reply handleStop(Operations &operations, const Call &call)
{
    Reply stopped = replyWhenFinished(operations.host, call);
    operations.host.quit(call.flag(u"force"));
    return stopped;
}

ExitCode runStop(const Invocation &invocation)
{
    const control::RunningHost host(invocation.paths.socket);
    const bool force = invocation.flag(u"force");
    bridge::Result<QString> stopped = host.stop(force);
    if (!stopped && force && stopped.error().code() == bridge::ErrorCode::TimedOut) {
        stopped = host.kill().map([] { return QString(); });
        if (stopped) {
            // Connectors would otherwise take this for a crash, and start a new host.
            os::waitUntilUnused(invocation.paths.crashSign());
            QFile::remove(invocation.paths.crashSign());
            terminal::printToStderr(
                u"The host wasn't answering, and was killed. Each REA now stops by itself."_s);
        }
    }
    if (stopped && !stopped->isEmpty())
        return fail({bridge::ErrorCode::FileAccess, u"The host has stopped. "_s + *stopped});
    return stopped ? ExitCode::Done : fail(stopped.error());
}

} // namespace

Command stopCommand()
{
    return {control::names::stop,
            "Stop the host, and wait for it",
            {flag("force", "--force", "Kill each REA at once, with no time to clean up")},
            runStop,
            handleStop};
}

} // namespace app::cli
