#pragma once

#include "ui/models/session_models.h"

#include <QWidget>

class QPlainTextEdit;
class QTabWidget;

namespace ui {

class Commands;
class FindingList;
class Label;
class TableView;
class UsagePlot;
struct Services;

/// Shows one session's calls, processes, stderr, memory and CPU, and the buttons that act on it.
class SessionPane : public QWidget
{
    Q_OBJECT

public:
    SessionPane(Services &services, Commands &commands, const QList<QAction *> &actions,
                QAction *makeCase);

    void follow(const bridge::SessionInfo &session);
    /// Returns the number of the selected call if it is running, or else of the call that has run
    /// longest.
    quint64 callToCancel() const;

private:
    void describe(const bridge::SessionInfo &session);
    void showNotes(const bridge::SessionInfo &session, const bridge::SessionInfo &old);
    void setDetail(const bridge::SessionDetail &detail);

    Services &m_services;
    bridge::SessionInfo m_session;
    bridge::SessionDetail m_detail;
    CallModel m_calls;
    ProcessModel m_processes;
    Label *m_title;
    Label *m_facts;
    QTabWidget *m_tabs;
    TableView *m_callTable;
    QPlainTextEdit *m_errors;
    FindingList *m_notes;
    QWidget *m_notesTab;
    UsagePlot *m_plot;
};

} // namespace ui
