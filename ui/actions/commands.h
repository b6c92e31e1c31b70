#pragma once

#include "app/core/finding.h"
#include "bridge/model/session_info.h"
#include "ui/actions/case_commands.h"
#include "ui/actions/guard_commands.h"
#include "ui/actions/handover_commands.h"

#include <QAction>

class QProgressDialog;

namespace app {
class SessionOperations;
} // namespace app

namespace ui {

enum class Page { Sessions, Cases, Clients, Health, Logs, Settings };

/// The actions that the tray and the window share. An action that would lose work asks the user to
/// confirm first.
class Commands : public QObject
{
    Q_OBJECT

public:
    explicit Commands(Services &services, QObject *parent = nullptr);

    QWidget *dialogParent() const { return m_dialogParent; }
    void setDialogParent(QWidget *parent) { m_dialogParent = parent; }

    QAction *copyUrl() { return &m_copyUrl; }
    QAction *copyToken() { return &m_copyToken; }
    QAction *startOrStop() { return &m_startOrStop; }
    QAction *quit() { return &m_quit; }

    void endSession(const QString &id, bool force);
    void restartSession(const QString &id);
    void stopRea(const QString &id);
    void cancelCall(const QString &id, quint64 call);
    void keepAlive(const QString &id, bool kept);
    void pauseSession(const QString &id, bool isPaused);
    void inspect(const QString &id);
    /// Asks the user for a file, saves the session's Evidence in it, and then calls `then`.
    void saveEvidence(const QString &id, const std::function<void()> &then = {});
    /// Makes a dialog that shows if a wait gets long, and that deletes itself if it is cancelled.
    QProgressDialog *showWait(const QString &text) const;
    void rotateToken();
    /// Puts `text` on the clipboard, and tells the user so with `report`.
    void copy(const QString &text, const QString &report, bool isSecret = false);
    void copySessionId(const QString &id);
    void fix(app::Finding::Fix fix, const app::Finding &finding);
    static QString nameOf(app::Finding::Fix fix);

    CaseCommands cases;
    GuardCommands guard;
    HandoverCommands handover;

signals:
    /// Emitted to bring up a page. `item`, if not empty, is the session's id, the case's name or
    /// the setting's key to go to.
    void showRequested(ui::Page page, const QString &item = {});
    /// Emitted to bring up the variables of a case, or of no case if `caseName` is empty.
    /// `variable`, if not empty, is the one to go to.
    void variablesRequested(const QString &caseName, const QString &variable = {});
    /// Emitted to open the manual at a page of docs/, such as "guard.md#rules".
    void manualRequested(const QString &page);
    /// Emitted when the user asks what would allow a denied call. `id` is the session's id, and
    /// `denial` is the denial's number.
    void remedyRequested(const QString &id, quint64 denial);
    void setupRequested();
    /// Emitted with a short message for the status bar about what has just happened.
    void reported(const QString &text);

private:
    static QString savedInCase();
    void update();
    void start();
    void confirmEnding(const QString &id, const QString &question, const QString &caveat,
                       const QString &verb, const std::function<void()> &action);
    /// Saves the Evidence of each session, and then calls `then`. If one session's can't be saved,
    /// the others' still are.
    void saveAllEvidence(const QStringList &ids, const std::function<void()> &then);
    void writeEvidence(const QString &id, const QString &file, const std::function<void()> &then,
                       const std::function<void()> &afterError = {});
    void confirmEndingAll(const QString &verb, const std::function<void()> &action);
    void reportFailureOf(app::Task<bridge::SessionInfo> task);

    Services &m_services;
    const app::SessionOperations &m_sessions;
    QWidget *m_dialogParent = nullptr;
    QAction m_copyUrl;
    QAction m_copyToken;
    QAction m_startOrStop;
    QAction m_quit;
};

} // namespace ui
