#include "ui/tray/tray_probe.h"

#include <QSystemTrayIcon>

namespace ui {

void probeTray(QObject * /*context*/, const std::function<void(bool present)> &done)
{
    done(QSystemTrayIcon::isSystemTrayAvailable());
}

void prepareTrayIcon() {}

bool clickOpensTrayMenu()
{
    return false;
}

} // namespace ui
