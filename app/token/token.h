#pragma once

#include <QString>

namespace app {

/// 32 random bytes from the OS, as hex.
QString makeToken();

/// Long enough, and fit for a header.
bool isValidToken(const QString &token);

} // namespace app
