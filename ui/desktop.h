#pragma once

#include "ui/commands.h"
#include "ui/common/look.h"
#include "ui/services.h"
#include "ui/status.h"
#include "ui/tray/notifier.h"
#include "ui/tray/tray.h"
#include "ui/window/main_window.h"

namespace ui {

/// A host's tray icon, window and notifications, and when each of them appears.
class Desktop : public QObject
{
    Q_OBJECT

public:
    Desktop(app::Host &host, app::Autostart autostart, QObject *parent = nullptr);

    /// Starts the host. The window opens if it is needed: at a first run, on a problem, or when
    /// no tray has come within `trayPatience`.
    void start(std::chrono::milliseconds trayPatience);

    Services &services() { return m_services; }
    Status &status() { return m_status; }
    MainWindow &window() { return m_window; }
    Tray &tray() { return m_tray; }

private:
    void onTrayChanged();
    void onCloseRequested();
    void notify(const app::Notice &notice);
    void followNotice();

    Services m_services;
    Themer m_themer;
    Status m_status;
    Commands m_commands;
    MainWindow m_window;
    Tray m_tray;
    Notifier m_notifier;
    QTimer m_trayPatience;
    app::Notice m_notice; ///< The last.
};

} // namespace ui
