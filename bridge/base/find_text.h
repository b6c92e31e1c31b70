#pragma once

#include <QString>

#include <algorithm>

namespace bridge {

/// Returns where `wanted` first is in `text`, whatever their capitals, or -1.
inline qsizetype findText(const QString &text, const QString &wanted, qsizetype from = 0)
{
    // Qt 6.8 doesn't find `wanted` in a long text if `wanted` has a character beyond U+FFFF, such
    // as an emoji. Folding both texts first avoids that, and keeps each character's place, but it
    // takes several times as long.
    if (std::any_of(wanted.begin(), wanted.end(), [](QChar each) { return each.isSurrogate(); }))
        return text.toCaseFolded().indexOf(wanted.toCaseFolded(), from);
    return text.indexOf(wanted, from, Qt::CaseInsensitive);
}

inline bool holdsText(const QString &text, const QString &wanted)
{
    return wanted.isEmpty() || findText(text, wanted) >= 0;
}

} // namespace bridge
