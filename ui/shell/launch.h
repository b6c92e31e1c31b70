#pragma once

#include "app/cli/invocation.h"
#include "app/control/running_host.h"

#include <QCoreApplication>

namespace app {
class HostLock;
} // namespace app

namespace ui {

/// The steps that the tray program takes before it is the host. They may block, because there are
/// no sessions yet that they could hold up.
class Launch
{
    Q_DECLARE_TR_FUNCTIONS(ui::Launch)

public:
    static void installTranslations();

    /// Takes the host's lock, from a headless host too if the user agrees. If this program is not
    /// to be the host, it gives the exit code, and a host that has a window has been asked to show
    /// it.
    static std::optional<app::cli::ExitCode> becomeHost(app::HostLock &lock,
                                                        const app::Paths &paths);

    /// Tells a problem on stderr and in a dialog, as either may be all that the user sees.
    static void complain(const bridge::Text &problem);

private:
    static bool askToTakeOver(const app::control::RunningHost &host);
    static void stopHost(const app::control::RunningHost &host);
};

} // namespace ui
