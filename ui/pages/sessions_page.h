#pragma once

#include "ui/actions/session_actions.h"
#include "ui/models/session_models.h"

#include <QStackedWidget>

namespace ui {

class CardList;
class SessionPane;
struct Services;

/// The list of sessions, beside all about the selected one. The page isn't updated while it is
/// hidden.
class SessionsPage : public QStackedWidget
{
    Q_OBJECT

public:
    SessionsPage(Services &services, Commands &commands);

    void select(const QString &id);
    SessionActions &sessionActions() { return m_actions; }

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makeEmptyState();
    void refresh();
    void selectNewcomer(const QList<bridge::SessionInfo> &sessions);
    void followSelection();

    Services &m_services;
    Commands &m_commands;
    SessionModel m_model;
    SessionActions m_actions;
    CardList *m_list;
    SessionPane *m_pane;
    /// The group that each session was in at the last refresh, by the session's id.
    QHash<QString, SessionGroup> m_groups;
    bool m_watched = false;
};

} // namespace ui
