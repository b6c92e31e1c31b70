#pragma once

#include "app/cli/invocation.h"
#include "bridge/base/text.h"

#include <QCoreApplication>

namespace app {
class HostLock;
struct Paths;
} // namespace app

namespace ui {

/// What comes before this program is the host. There is nothing to hold up yet, so it may wait.
class Launch
{
    Q_DECLARE_TR_FUNCTIONS(ui::Launch)

public:
    static void installTranslations();

    /// Gets the lock, from a headless host too if the user agrees. Otherwise gives the exit code:
    /// a host with a window has been asked to show it.
    static std::optional<app::ExitCode> becomeHost(app::HostLock &lock, const app::Paths &paths);

    /// On stderr and in a dialog, as either may be all that the user sees.
    static void complain(const bridge::Text &problem);

private:
    static bool askToTakeOver(const QString &socket);
    static void stopHost(const QString &socket);
};

} // namespace ui
