#pragma once

#include "ui/tray/tray_menu.h"

#include <QSystemTrayIcon>
#include <QTimer>

namespace ui {

/// Shows the tray icon whenever the desktop has a tray.
class Tray : public QObject
{
    Q_OBJECT

public:
    Tray(const app::SessionMonitor &sessions, const Status &status, Commands &commands,
         QObject *parent = nullptr);

    /// Checks whether the desktop has a tray, now and every few seconds from then on.
    void checkForTray();
    bool isAvailable() const { return m_available.value_or(false); }
    void showBalloon(const QString &title, const QString &text);

    TrayMenu &menu() { return m_menu; }

signals:
    /// Emitted after the first check for a tray, and whenever the tray appears or disappears.
    void availabilityChanged();
    void openRequested();
    void balloonClicked();

private:
    void onProbed(bool present);
    void updateIcon();

    const Status &m_status;
    TrayMenu m_menu;
    std::unique_ptr<QSystemTrayIcon> m_icon;
    std::optional<bool> m_available;
    QTimer m_checkTimer;
};

} // namespace ui
