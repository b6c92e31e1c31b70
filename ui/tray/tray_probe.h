#pragma once

#include <functional>

class QObject;

namespace ui {

/// Finds out whether the desktop has a tray now. Call this before asking Qt: once Qt has found no
/// tray on D-Bus it never checks again, and at login the panel may start after us.
void probeTray(QObject *context, const std::function<void(bool present)> &done);

/// Works around the faults of Qt's tray icon on this OS. Call it before the icon is made.
void prepareTrayIcon();

/// Whether a plain click on the icon shows its menu, and so shouldn't open the window too.
bool clickOpensTrayMenu();

} // namespace ui
