#pragma once

#include <QString>

namespace ui {

/// What a cell means, which a view turns into a colour of its palette.
enum class Tone { Normal, Muted, Good, Active, Warning, Bad };

enum Role {
    KeyRole = Qt::UserRole, ///< Identifies the row.
    ToneRole,
    PercentRole, ///< Set where a cell has a progress bar.
};

/// Returns a tooltip that shows `text` literally. Qt reads a tooltip as markup if it looks like
/// markup, so we escape the text and always make it markup.
inline QString plainToolTip(const QString &text)
{
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

} // namespace ui
