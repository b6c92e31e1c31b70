#include "ui/actions/session_actions.h"

#include "ui/actions/commands.h"

#include <QDir>
#include <QMenu>

using bridge::SessionInfo;
using bridge::SessionState;

namespace ui {

SessionActions::SessionActions(Commands &commands, QObject *parent)
    : QObject(parent)
    , m_commands(commands)
    , m_review(tr("Review its call…"))
    , m_inspect(tr("&Inspect…"))
    , m_evidence(tr("Save E&vidence…"))
    , m_cancel(tr("&Cancel call"))
    , m_keep(tr("&Keep alive"))
    , m_pause(tr("&Pause"))
    , m_restart(tr("&Restart"))
    , m_stopRea(tr("Stop its RE&A"))
    , m_makeCase(tr("&Make this folder a case…"))
    , m_copyId(tr("Copy its i&d"))
    , m_end(tr("&End session"))
    , m_kill(tr("&Force kill"))
{
    m_inspect.setStatusTip(tr("Ask REA for its target, providers and tools."));
    m_evidence.setStatusTip(tr("Write what REA has found in this session into a file."));
    m_cancel.setStatusTip(tr("Stop the running call. The session lives on."));
    m_keep.setStatusTip(tr("Never end this session for being idle or abandoned."));
    m_pause.setStatusTip(tr("Hold this session's new tool calls. A call that is running goes on."));
    m_restart.setStatusTip(tr("Give this client a fresh REA. Only for stdio sessions."));
    m_stopRea.setStatusTip(
        tr("Free this REA's memory. Its chats stay, and get a new one when they need it."));
    m_copyId.setStatusTip(tr("Commands such as \"rea-bridge inspect\" take this id."));
    m_end.setStatusTip(tr("Let REA clean up and exit."));
    m_kill.setStatusTip(tr("Kill REA and its engines at once."));
    m_keep.setCheckable(true);
    m_pause.setCheckable(true);
    connectActions();
    follow({});
}

void SessionActions::connectActions()
{
    const auto on = [this](QAction &action, auto act) {
        connect(&action, &QAction::triggered, this, act);
    };
    on(m_primary, [this] { m_behindPrimary->trigger(); });
    on(m_review, [this] { m_commands.guard.reviewApprovalsOf(m_session.id); });
    on(m_inspect, [this] { m_commands.inspect(m_session.id); });
    on(m_evidence, [this] { m_commands.saveEvidence(m_session.id); });
    on(m_cancel, [this] {
        if (const auto &call = m_chosenCall ? m_chosenCall : m_session.currentCall)
            m_commands.cancelCall(m_session.id, call->number);
    });
    on(m_keep, [this](bool kept) { m_commands.keepAlive(m_session.id, kept); });
    on(m_pause, [this](bool isPaused) { m_commands.pauseSession(m_session.id, isPaused); });
    on(m_restart, [this] { m_commands.restartSession(m_session.id); });
    on(m_stopRea, [this] { m_commands.stopRea(m_session.id); });
    on(m_makeCase, [this] { m_commands.cases.add(m_session.folder); });
    on(m_copyId, [this] { m_commands.copySessionId(m_session.id); });
    on(m_end, [this] { m_commands.endSession(m_session.id, false); });
    on(m_kill, [this] { m_commands.endSession(m_session.id, true); });
}

void SessionActions::assignShortcuts()
{
    m_inspect.setShortcut(Qt::CTRL | Qt::Key_I);
    m_evidence.setShortcut(QKeySequence::Save);
    m_cancel.setShortcut(Qt::CTRL | Qt::Key_Period);
    m_keep.setShortcut(Qt::CTRL | Qt::Key_K);
    m_pause.setShortcut(Qt::CTRL | Qt::Key_P);
    m_restart.setShortcut(Qt::CTRL | Qt::Key_R);
    m_end.setShortcut(Qt::Key_Delete);
    m_kill.setShortcut(Qt::SHIFT | Qt::Key_Delete);
}

void SessionActions::addTo(QMenu &menu)
{
    menu.addActions({&m_inspect, &m_evidence, &m_makeCase, &m_copyId});
    menu.addSeparator();
    menu.addActions({&m_cancel, &m_pause, &m_keep});
    menu.addSeparator();
    menu.addActions({&m_stopRea, &m_restart, &m_end});
    menu.addSeparator();
    menu.addAction(&m_kill);
}

void SessionActions::follow(const std::optional<SessionInfo> &session)
{
    m_session = session.value_or(SessionInfo{.state = SessionState::Ended});
    const bool isOpen = m_session.isLive() && !m_session.end;
    const bool isParked = m_session.state == SessionState::Parked;
    enableCancel();
    // A client that runs in the home has no folder of its own.
    m_makeCase.setEnabled(m_session.caseName.isEmpty() && !m_session.folder.isEmpty()
                          && m_session.folder != QDir::homePath());
    for (QAction *asking : {&m_inspect, &m_evidence})
        asking->setEnabled(isOpen && m_session.hasRea()
                           && m_session.state != SessionState::Starting);
    m_keep.setEnabled(isOpen);
    m_keep.setChecked(isOpen && m_session.keptAlive);
    m_pause.setEnabled(isOpen && (!isParked || m_session.isPaused));
    m_pause.setChecked(isOpen && m_session.isPaused);
    m_restart.setEnabled(isOpen && m_session.transport == bridge::Transport::Stdio);
    m_stopRea.setVisible(!m_session.caseName.isEmpty());
    m_stopRea.setEnabled(isOpen && m_session.pid != 0 && m_session.hasCalledTool);
    m_copyId.setEnabled(session.has_value());
    m_end.setEnabled(isOpen);
    m_kill.setEnabled(m_session.isLive());
    choosePrimary();
}

void SessionActions::chooseCall(const std::optional<bridge::CallInfo> &call)
{
    m_chosenCall = call;
    enableCancel();
}

void SessionActions::enableCancel()
{
    m_cancel.setEnabled(
        m_session.currentCall && !(m_chosenCall && m_chosenCall->finished)
        && (m_session.state == SessionState::Busy || m_session.state == SessionState::Parked));
}

void SessionActions::choosePrimary()
{
    if (!m_session.approvals.isEmpty())
        m_behindPrimary = &m_review;
    else if (m_pause.isChecked())
        m_behindPrimary = &m_pause;
    else if (m_session.needsRestart() && m_restart.isEnabled())
        m_behindPrimary = &m_restart;
    else
        m_behindPrimary = &m_inspect;
    const bool resumes = m_behindPrimary == &m_pause;
    m_primary.setText(resumes ? tr("Resume") : m_behindPrimary->text());
    m_primary.setStatusTip(resumes ? QString() : m_behindPrimary->statusTip());
    m_primary.setEnabled(m_behindPrimary->isEnabled());
}

} // namespace ui
