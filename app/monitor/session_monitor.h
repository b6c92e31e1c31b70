#pragma once

#include "app/monitor/usage_meter.h"

#include <QHash>
#include <QTimer>

namespace bridge {
class BridgeService;
} // namespace bridge

namespace app {

/// The sessions as last reported, live and recently ended, with what each costs.
class SessionMonitor : public QObject
{
    Q_OBJECT

public:
    explicit SessionMonitor(bridge::BridgeService &bridge, QObject *parent = nullptr);

    /// Usage is sampled each second while someone looks, and seldom otherwise.
    void setWatched(bool watched);

    const QList<bridge::SessionInfo> &sessions() const { return m_sessions; }
    QList<bridge::SessionInfo> live() const;
    std::optional<bridge::SessionInfo> find(const QString &id) const;
    Usage usage(const QString &id) const { return m_meters.value(id).usage(); }

signals:
    void changed();
    void sampled();
    /// Once for each session, when no process of it is left.
    void sessionEnded(const bridge::SessionInfo &session);

private:
    void update(const QList<bridge::SessionInfo> &sessions);
    void sample();
    void pace();

    QList<bridge::SessionInfo> m_sessions;
    QHash<QString, UsageMeter> m_meters;
    QTimer m_sampling;
    bool m_watched = false;
};

} // namespace app
