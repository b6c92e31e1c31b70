#include "app/cli/host_command.h"
#include "app/control/host_reports.h"

namespace app::cli {

/// These have no help, because only our own programs send them.
QList<Command> internalCommands()
{
    const auto ping = [](Operations &, const Call &) { return finished(emptyAnswer()); };
    // The reply is always a success. The caller has changed a file, and that work is done whether
    // or not the host can apply the settings.
    const auto reload = [](Operations &operations, const Call &call) {
        return operations.settings.apply(call.context).then([](const bridge::Result<> &) {
            return emptyAnswer();
        });
    };
    const auto show = [](Operations &operations, const Call &) {
        return replyWith<control::WindowReport>(operations.host.showWindow());
    };
    return {{.name = control::names::ping, .handler = ping},
            {.name = control::names::reload, .handler = reload},
            {.name = control::names::show, .handler = show}};
}

} // namespace app::cli
