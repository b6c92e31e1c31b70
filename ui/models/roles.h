#pragma once

#include <QString>

namespace ui {

/// What a cell means, which a view turns into a colour of its palette.
enum class Tone { Normal, Muted, Good, Active, Warning, Bad };

enum Role {
    KeyRole = Qt::UserRole, ///< Identifies the row.
    OrderRole,              ///< To sort by.
    ToneRole,
    PercentRole, ///< Set where a cell has a progress bar.
};

/// A tooltip is markup if it looks like it, so this always makes it so.
inline QString plainTip(const QString &text)
{
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

} // namespace ui
