#pragma once

#include <QString>

namespace app {

/// Replaces control characters, and the characters that reorder text, with visible escapes.
QString visibleText(const QString &text);

} // namespace app
