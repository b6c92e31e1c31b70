#pragma once

#include <QStringList>

namespace app {
class InstallRun;
} // namespace app

/// The parts of `install` that `setup` uses too.
namespace app::cli {

/// Runs an installation to its end, with a progress bar on a terminal. Ctrl+C cancels it.
void awaitInstallation(InstallRun &run, bool showsProgress);
/// Returns lines for a person that say how the installation of each tool ended.
QStringList installationLines(const InstallRun &run);

} // namespace app::cli
