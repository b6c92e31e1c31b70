#include "app/monitor/session_monitor.h"

#include "bridge/service/bridge_service.h"

using namespace std::chrono_literals;
using bridge::SessionInfo;

namespace app {

SessionMonitor::SessionMonitor(bridge::BridgeService &bridge, QObject *parent)
    : QObject(parent)
{
    connect(&bridge, &bridge::BridgeService::sessionsChanged, this, &SessionMonitor::update);
    m_sampling.callOnTimeout(this, &SessionMonitor::sample);
}

void SessionMonitor::setWatched(const QObject *page, bool watched)
{
    if (m_watchers.contains(page) == watched)
        return;
    if (watched)
        m_watchers.insert(page);
    else
        m_watchers.remove(page);
    scheduleSampling();
    if (watched)
        sample();
}

QList<SessionInfo> SessionMonitor::live() const
{
    QList<SessionInfo> sessions = m_sessions;
    sessions.removeIf([](const SessionInfo &session) { return !session.isLive(); });
    return sessions;
}

qsizetype SessionMonitor::slotsTaken() const
{
    return std::count_if(m_sessions.begin(), m_sessions.end(),
                         std::mem_fn(&SessionInfo::takesSlot));
}

qsizetype SessionMonitor::approvalCount() const
{
    qsizetype count = 0;
    for (const SessionInfo &session : m_sessions)
        count += session.approvals.size();
    return count;
}

std::optional<SessionInfo> SessionMonitor::find(const QString &id) const
{
    for (const SessionInfo &session : m_sessions) {
        if (session.id == id)
            return session;
    }
    return std::nullopt;
}

Usage SessionMonitor::usageNow(const SessionInfo &session) const
{
    UsageMeter meter = m_meters.value(session.id);
    meter.sample(session.treeRootPid);
    return meter.usage();
}

void SessionMonitor::update(const QList<SessionInfo> &sessions)
{
    QList<SessionInfo> justEnded;
    for (const SessionInfo &session : sessions) {
        const std::optional<SessionInfo> old = find(session.id);
        if (!session.isLive() && !session.isFromEarlierHost && (!old || old->isLive()))
            justEnded.append(session);
        if (session.treeRootPid != (old ? old->treeRootPid : 0))
            m_meters[session.id].sample(session.treeRootPid);
    }
    m_sessions = sessions;
    m_meters.removeIf([this](const auto &meter) { return !find(meter.key()); });
    scheduleSampling();
    emit changed();
    for (const SessionInfo &session : std::as_const(justEnded))
        emit sessionEnded(session);
}

void SessionMonitor::sample()
{
    for (const SessionInfo &session : live()) {
        // The session under which a shared REA is counted comes first.
        if (session.reaCountedUnder.isEmpty())
            m_meters[session.id].sample(session.treeRootPid);
        else
            m_meters.insert(session.id, m_meters.value(session.reaCountedUnder));
    }
    emit sampled();
}

void SessionMonitor::scheduleSampling()
{
    const std::chrono::milliseconds interval = m_watchers.isEmpty() ? 15s : 1s;
    if (slotsTaken() == 0)
        m_sampling.stop();
    else if (!m_sampling.isActive() || m_sampling.intervalAsDuration() != interval)
        m_sampling.start(interval);
}

} // namespace app
