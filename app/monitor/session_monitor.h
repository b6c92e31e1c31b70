#pragma once

#include "app/monitor/usage_meter.h"

#include <QHash>
#include <QSet>
#include <QTimer>

namespace bridge {
class BridgeService;
} // namespace bridge

namespace app {

/// Keeps the last snapshot of the live and recently ended sessions, and samples what each one
/// costs. Every host has a monitor, with or without a window.
class SessionMonitor : public QObject
{
    Q_OBJECT

public:
    explicit SessionMonitor(bridge::BridgeService &bridge, QObject *parent = nullptr);

    /// Sets whether a page has the usage on display. It is sampled each second while any has, and
    /// every 15 seconds otherwise.
    void setWatched(const QObject *page, bool watched);

    const QList<bridge::SessionInfo> &sessions() const { return m_sessions; }
    QList<bridge::SessionInfo> live() const;
    /// Counts the live sessions, without those that are waiting.
    qsizetype slotsTaken() const;
    /// Counts the calls that wait for approval, in all sessions.
    qsizetype approvalCount() const;
    std::optional<bridge::SessionInfo> find(const QString &id) const;
    /// Gives the usage as of the last sample.
    Usage usage(const QString &id) const { return m_meters.value(id).usage(); }
    /// Gives the session's memory and processes as they are now. The history is left as it is.
    Usage usageNow(const bridge::SessionInfo &session) const;

signals:
    /// Emitted when the sessions change.
    void changed();
    /// Emitted when the usage of the live sessions has been sampled.
    void sampled();
    /// Emitted once for each session, when no process of it is left.
    void sessionEnded(const bridge::SessionInfo &session);

private:
    void update(const QList<bridge::SessionInfo> &sessions);
    void sample();
    void scheduleSampling();

    QList<bridge::SessionInfo> m_sessions;
    QHash<QString, UsageMeter> m_meters;
    QTimer m_sampling;
    QSet<const QObject *> m_watchers;
};

} // namespace app
