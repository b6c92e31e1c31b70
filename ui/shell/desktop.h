#pragma once

#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/actions/status.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notice_policy.h"
#include "ui/tray/notifier.h"
#include "ui/tray/tray.h"
#include "ui/widgets/look.h"

namespace ui {

/// Owns a host's tray icon, window and notifications, and decides when each of them appears.
class Desktop : public QObject
{
    Q_OBJECT

public:
    Desktop(app::Operations &operations, app::Autostart autostart, QObject *parent = nullptr);

    /// Starts the host. The window opens if it is needed: at a first run, on a problem, or when
    /// no tray has come within `trayTimeout`.
    void start(std::chrono::milliseconds trayTimeout);

    Services &services() { return m_services; }
    NoticePolicy &notices() { return m_notices; }
    Status &status() { return m_status; }
    MainWindow &window() { return m_window; }
    Tray &tray() { return m_tray; }

private:
    void onTrayChanged();
    void onCloseRequested();
    void notify(const Notice &notice);
    void followNotice();

    Services m_services;
    NoticePolicy m_notices;
    Themer m_themer;
    Status m_status;
    Commands m_commands;
    MainWindow m_window;
    Tray m_tray;
    Notifier m_notifier;
    QTimer m_trayTimeout;
    Notice m_notice; ///< The notice that was shown last.
};

} // namespace ui
