#pragma once

#include "app/settings/settings.h"
#include "ui/models/roles.h"

#include <QIcon>
#include <QPalette>

class QStyleOptionViewItem;

/// Colours, icons and sizes.
namespace ui {

/// Returns a colour for `tone` that is readable on `palette`'s base colour, whether that is light
/// or dark.
QColor colourOf(Tone tone, const QPalette &palette);

/// Returns the colour of a thin line between two parts of the window.
QColor dividerColour(const QPalette &palette);

/// Paints the background of a list's item that is selected or under the mouse. It is pale, so that
/// the item's text keeps its colours.
void paintSelection(QPainter &painter, const QRect &area, const QStyleOptionViewItem &option);
void paintProgress(QPainter &painter, const QRectF &bar, int percent, QColor colour);

/// Returns the unit in which widths are given, so that they grow with the font. It is about the
/// height of a line of Latin text, even in a font whose lines are taller.
int lineUnit(const QWidget &widget);
/// Gives a window this size in line units, or less if the screen is too small for it.
void resizeInLines(QWidget &window, QSize lines);

/// Returns the named icon of resources/icons, which is sharp at any size and scale.
QIcon svgIcon(const QString &name);

/// Gives the application the system's colours, or a light or dark palette of its own.
class Themer
{
public:
    void apply(app::Theme theme);

private:
    app::Theme m_theme = app::Theme::System;
    QString m_systemStyle;
};

} // namespace ui
