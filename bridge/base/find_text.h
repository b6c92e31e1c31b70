#pragma once

#include <QString>

namespace bridge {

/// Returns where `wanted` first is in `text`, whatever their capitals, or -1. Qt 6.8's own search
/// misses a text that holds a character beyond U+FFFF, such as an emoji. Folding keeps each
/// character's place.
inline qsizetype findText(const QString &text, const QString &wanted, qsizetype from = 0)
{
    return text.toCaseFolded().indexOf(wanted.toCaseFolded(), from);
}

inline bool holdsText(const QString &text, const QString &wanted)
{
    return wanted.isEmpty() || findText(text, wanted) >= 0;
}

} // namespace bridge
