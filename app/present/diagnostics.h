#pragma once

#include "app/health/checkup.h"

namespace app {

/// Gives a checkup as English lines for a bug tracker, with "~" in place of the home folder.
QStringList diagnosticsOf(const Checkup &checkup);

} // namespace app
