#pragma once

#include "app/health/recent_refusals.h"
#include "app/host/host_operations.h"
#include "app/monitor/session_monitor.h"
#include "bridge/model/session_info.h"

#include <QHash>
#include <QTimer>

namespace app {
struct PendingCall;
} // namespace app

namespace ui {

struct Services;

/// Something that needs the user's action. Its text is plain, and may quote a client.
struct Notice
{
    QString title;
    QString text;
    QString session;        ///< The id of the session that the notice is about, if any.
    quint64 denial = 0;     ///< The number of that session's denial, if it is about one.
    bool isOutcome = false; ///< It tells the outcome of something that the user has just done.
};

/// Decides what is worth interrupting the user for. Notices that come together are merged, and the
/// same notice isn't repeated within ten minutes.
class NoticePolicy : public QObject
{
    Q_OBJECT

public:
    explicit NoticePolicy(Services &services, QObject *parent = nullptr);

    /// Tells the outcome of an action from the tray menu, at once, however often it is repeated.
    void passOn(const QString &outcome);

signals:
    /// Emitted for each notice to show, and never while notifications are switched off.
    void notice(const ui::Notice &notice);

private:
    void onHostChanged();
    void onTokenSettled();
    void onCaseMade(const app::CaseMaker::Made &made);
    void onRefused(const app::RecentRefusals::Entry &entry);
    void onSessionEnded(const bridge::SessionInfo &session);
    void watchIdleDeadlines();
    void watchDenials();
    void watchGuard();
    void announce(const app::PendingCall &call);
    void raise(const QString &subject, const Notice &notice);
    void flush();

    const app::HostOperations &m_host;
    const app::SessionMonitor &m_sessions;
    QHash<QString, bridge::Clock::time_point> m_raised;
    QList<Notice> m_pending;
    /// The number of the last denial that was announced, by session id.
    QHash<QString, quint64> m_lastDenials;
    QTimer m_mergeTimer;
    QTimer m_nextIdleWarning;
};

} // namespace ui
