#pragma once

#include "bridge/model/session_info.h"

#include <QAction>

class QMenu;

namespace ui {

class Commands;

/// The things that the user can do to one session, each enabled only while it is possible. The
/// Sessions page has one set for its selected session, and the tray menu has one for each session.
class SessionActions : public QObject
{
    Q_OBJECT

public:
    explicit SessionActions(Commands &commands, QObject *parent = nullptr);

    /// With no session, every action is disabled.
    void follow(const std::optional<bridge::SessionInfo> &session);
    /// Chooses the call that `cancelCall` acts on, in place of the one that has run longest. If
    /// that call has finished, there is nothing to cancel.
    void chooseCall(const std::optional<bridge::CallInfo> &call);
    void assignShortcuts();

    /// Adds every action but `primary` to a menu, with those that end the session set apart.
    void addTo(QMenu &menu);

    /// Returns the action of the main button: Review, Resume or Restart if the session needs one,
    /// and otherwise Inspect. It may change just before a click, so it never loses work unasked.
    QAction *primary() { return &m_primary; }
    QAction *saveEvidence() { return &m_evidence; }
    QAction *cancelCall() { return &m_cancel; }
    QAction *makeCase() { return &m_makeCase; }
    QAction *end() { return &m_end; }
    QAction *forceKill() { return &m_kill; }

private:
    void connectActions();
    void enableCancel();
    void choosePrimary();

    Commands &m_commands;
    bridge::SessionInfo m_session;
    std::optional<bridge::CallInfo> m_chosenCall;
    QAction *m_behindPrimary = nullptr;
    QAction m_primary;
    QAction m_review;
    QAction m_inspect;
    QAction m_evidence;
    QAction m_cancel;
    QAction m_keep;
    QAction m_pause;
    QAction m_restart;
    QAction m_stopRea;
    QAction m_makeCase;
    QAction m_copyId;
    QAction m_end;
    QAction m_kill;
};

} // namespace ui
