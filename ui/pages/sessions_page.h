#pragma once

#include "ui/models/session_models.h"

#include <QAction>
#include <QSortFilterProxyModel>
#include <QStackedWidget>

namespace ui {

class Commands;
class SessionPane;
class TableView;
struct Services;

/// The table of sessions, with the details of the selected one below it. The page isn't updated
/// while it is hidden.
class SessionsPage : public QStackedWidget
{
    Q_OBJECT

public:
    SessionsPage(Services &services, Commands &commands);

    void select(const QString &id);
    QList<QAction *> sessionActions()
    {
        return {&m_inspect, &m_evidence, &m_keep, &m_pause,   &m_cancel,
                &m_restart, &m_end,      &m_kill, &m_makeCase};
    }

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makeEmptyState();
    void makeActions();
    void refresh();
    void followSelection();

    Services &m_services;
    Commands &m_commands;
    SessionModel m_model;
    QSortFilterProxyModel m_sorted;
    QAction m_inspect;
    QAction m_evidence;
    QAction m_cancel;
    QAction m_keep;
    QAction m_pause;
    QAction m_restart;
    QAction m_end;
    QAction m_kill;
    QAction m_makeCase;
    TableView *m_table;
    SessionPane *m_pane = nullptr;
    bool m_watched = false;
};

} // namespace ui
