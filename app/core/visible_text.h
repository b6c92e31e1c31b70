#pragma once

#include <QString>

namespace app {

/// Replaces control characters, and the characters that reorder text, with visible escapes.
QString visibleText(const QString &text);
/// Like `visibleText`, but line ends and tabs stay what they are.
QString visibleLines(const QString &text);

} // namespace app
