#pragma once

#include <functional>

class QObject;

namespace ui {

/// Whether the desktop has a tray just now. Qt can't be asked first: it remembers for good that
/// there was none on D-Bus, and at login the panel may start after us.
void probeTray(QObject *context, const std::function<void(bool present)> &done);

/// Whether a plain click on the icon shows its menu, and so shouldn't open the window too.
bool clickOpensTrayMenu();

} // namespace ui
