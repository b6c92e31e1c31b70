#pragma once

#include "bridge/model/session_info.h"

#include <QMenu>

namespace app {
class SessionMonitor;
} // namespace app

namespace ui {

class Commands;
class SessionActions;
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
    /// The submenu of one session.
    struct Entry
    {
        QMenu *menu = nullptr;
        QAction *target = nullptr;
        SessionActions *actions = nullptr;
    };

    void refresh();
    void refreshCases();
    Entry makeEntry(const QString &id);
    void updateEntry(const Entry &entry, const bridge::SessionInfo &session);
    /// Makes `wanted` the sessions that `menu` lists, just before its item `before`.
    static void arrange(QMenu &menu, QAction *before, QList<QAction *> &listed,
                        const QList<QAction *> &wanted);
    QString plain(QString text);

    const app::SessionMonitor &m_sessions;
    const Status &m_status;
    Commands &m_commands;
    QAction *m_headline;
    QAction *m_noSessions;
    QActionGroup *m_caseChoice;
    QMenu *m_caseMenu;
    /// Holds the sessions that have no REA yet, which are often many.
    QMenu *m_waitingMenu;
    QHash<QString, Entry> m_entries;
    QList<QAction *> m_listedWithRea;
    QList<QAction *> m_listedWaiting;
};

} // namespace ui
