#pragma once

#include "app/core/finding.h"
#include "app/core/task.h"
#include "bridge/session/session_info.h"

#include <QAction>

namespace app {
class SessionOperations;
} // namespace app

namespace ui {

struct Services;

enum class Page { Sessions, Clients, Environment, Policy, Health, Logs, Settings };

/// What the user can do, from the tray and the window alike. It asks first where work would be
/// lost.
class Commands : public QObject
{
    Q_OBJECT

public:
    explicit Commands(Services &services, QObject *parent = nullptr);

    void setDialogParent(QWidget *parent) { m_dialogParent = parent; }

    QAction *copyUrl() { return &m_copyUrl; }
    QAction *copyToken() { return &m_copyToken; }
    QAction *startOrStop() { return &m_startOrStop; }
    QAction *quit() { return &m_quit; }

    void endSession(const QString &id, bool force);
    void restartSession(const QString &id);
    void cancelCall(const QString &id, quint64 call);
    void keepAlive(const QString &id, bool kept);
    void inspect(const QString &id);
    /// Asks where to, and goes on to `then` once it is saved.
    void saveEvidence(const QString &id, const std::function<void()> &then = {});
    void rotateToken();
    void fix(app::Finding::Fix fix, const app::Finding &finding);
    static QString nameOf(app::Finding::Fix fix);

signals:
    /// `item` is a session's id, a setting's key or a variable's name, if any.
    void showRequested(ui::Page page, const QString &item = {});
    /// The user wants to see what would allow this session's last denied call.
    void remedyRequested(const QString &id, quint64 denial);
    void setupRequested();
    /// A few words on what has just happened.
    void reported(const QString &text);

private:
    void update();
    void start();
    void confirmEnding(const QString &id, const QString &question, const QString &caveat,
                       const QString &verb, const std::function<void()> &action);
    /// One session that can't be saved doesn't keep the others from it.
    void saveAllEvidence(const QStringList &ids, const std::function<void()> &then);
    void writeEvidence(const QString &id, const QString &file, const std::function<void()> &then,
                       const std::function<void()> &afterError = {});
    void copy(const QString &text, const QString &report, bool isSecret = false);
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
