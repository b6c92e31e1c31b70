#pragma once

#include "app/cli/command.h"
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

    /// Takes the host's lock. If a host without a window holds it, that host is stopped first, if
    /// the user agrees. If a host with a window holds it, that host is asked to show its window.
    /// Returns nothing if this program is now the host, and otherwise the code to exit with.
    static std::optional<app::cli::ExitCode> becomeHost(app::HostLock &lock,
                                                        const app::Paths &paths);

    /// Shows a problem both on stderr and in a dialog, because the user may see only one of them.
    static void reportError(const bridge::Text &problem);

private:
    static bool askToTakeOver(const app::control::RunningHost &host);
    static void stopHost(const app::control::RunningHost &host);
};

} // namespace ui
