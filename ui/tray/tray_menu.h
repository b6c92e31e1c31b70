#pragma once

#include <QMenu>

namespace app {
class SessionMonitor;
} // namespace app

namespace ui {

class Commands;
class Status;

/// The tray's menu. Its items are updated rather than rebuilt, so that it can change while it is
/// open.
class TrayMenu : public QMenu
{
    Q_OBJECT

public:
    TrayMenu(const app::SessionMonitor &sessions, const Status &status, Commands &commands);

signals:
    void openRequested();

private:
    void refresh();
    void refreshCases();
    QMenu *makeSessionMenu(const QString &id);
    QString plain(QString text);

    const app::SessionMonitor &m_sessions;
    const Status &m_status;
    Commands &m_commands;
    QAction *m_headline;
    QAction *m_noSessions;
    QActionGroup *m_caseChoice;
    QMenu *m_caseMenu;
    QHash<QString, QMenu *> m_sessionMenus;
};

} // namespace ui
