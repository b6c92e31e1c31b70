#pragma once

#include "app/settings/settings.h"
#include "ui/models/roles.h"

#include <QIcon>
#include <QPalette>

/// Colours and icons.
namespace ui {

/// Returns a colour for `tone` that is readable on `palette`'s base colour, whether that is light
/// or dark.
QColor colourOf(Tone tone, const QPalette &palette);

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
