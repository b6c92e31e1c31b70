#pragma once

#include <QString>

namespace app {

/// Returns 32 random bytes from the OS, as hex.
QString makeToken();

} // namespace app
