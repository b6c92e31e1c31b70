#include "ui/tray/tray_probe.h"

#include <QSystemTrayIcon>

namespace ui {

void probeTray(QObject * /*context*/, const std::function<void(bool present)> &done)
{
    done(QSystemTrayIcon::isSystemTrayAvailable());
}

bool clickOpensTrayMenu()
{
    return true;
}

} // namespace ui
