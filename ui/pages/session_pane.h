#pragma once

#include "bridge/model/session_info.h"

#include <QWidget>

class QPlainTextEdit;
class QTabWidget;

namespace ui {

class CallsPanel;
class Commands;
class FindingList;
class ProcessesPanel;
class SessionActions;
class SessionFacts;
struct Services;

/// All about one session: its facts and buttons, above its calls, processes, log and notes.
class SessionPane : public QWidget
{
    Q_OBJECT

public:
    SessionPane(Services &services, Commands &commands, SessionActions &actions);

    void follow(const bridge::SessionInfo &session);

private:
    QWidget *makeButtons(SessionActions &actions);
    void showNotes(const bridge::SessionInfo &session, const bridge::SessionInfo &old);
    void setDetail(const bridge::SessionDetail &detail);

    Services &m_services;
    bridge::SessionInfo m_session;
    QStringList m_errorLines;
    SessionFacts *m_facts;
    QWidget *m_forceKill;
    QWidget *m_buttons;
    QTabWidget *m_tabs;
    CallsPanel *m_calls;
    ProcessesPanel *m_processes;
    QPlainTextEdit *m_errors;
    FindingList *m_notes;
    QWidget *m_notesTab = nullptr;
};

} // namespace ui
