#include "app/host/memory_limiter.h"

#include "app/core/task.h"
#include "app/host/last_save.h"
#include "bridge/base/fixed_limits.h"
#include "bridge/process/process_tree.h"
#include "bridge/service/bridge_service.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::SessionInfo;
using bridge::Text;
using bridge::limits::MiB;

namespace app {

MemoryLimiter::MemoryLimiter(bridge::BridgeService &bridge, QString evidenceFolder)
    : m_bridge(bridge)
    , m_evidenceFolder(std::move(evidenceFolder))
{
    connect(&bridge, &bridge::BridgeService::sessionsChanged, this, &MemoryLimiter::follow);
    m_timer.setInterval(1s);
    m_timer.callOnTimeout(this, &MemoryLimiter::measure);
}

void MemoryLimiter::configure(const Settings &settings)
{
    m_settings = settings;
    follow(QList(m_sessions));
}

qint64 MemoryLimiter::limitOf(const SessionInfo &session) const
{
    return m_settings.guardOf(session.caseName).memoryLimitMib * qint64{MiB};
}

void MemoryLimiter::follow(const QList<SessionInfo> &sessions)
{
    m_sessions = sessions;
    const QHash<qint64, Watched> before = std::exchange(m_watched, {});
    for (const SessionInfo &session : sessions) {
        const qint64 root = session.treeRootPid;
        if (!session.isLive() || root == 0 || !session.reaCountedUnder.isEmpty())
            continue;
        if (limitOf(session) > 0)
            (m_watched[root] = before.value(root)).session = session;
        else if (before.value(root).isNear)
            m_bridge.setNearMemoryLimit(session.id, {});
    }
    if (m_watched.isEmpty())
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start();
}

void MemoryLimiter::measure()
{
    inBackground(this, [roots = m_watched.keys()] {
        QHash<qint64, qint64> used;
        for (const qint64 root : roots) {
            for (const bridge::ProcessSample &process : bridge::sampleProcessTree(root))
                used[root] += process.pid == root ? 0 : process.residentBytes;
        }
        return used;
    }).then([this](const QHash<qint64, qint64> &used) {
        for (Watched &watched : m_watched)
            check(watched, used.value(watched.session.treeRootPid));
    });
}

void MemoryLimiter::check(Watched &watched, qint64 usedBytes)
{
    // This leaves REA the time for one save, and then a little to exit by itself.
    constexpr auto timeToLeave = bridge::limits::saveWait + 10s;
    const SessionInfo &session = watched.session;
    const qint64 limit = limitOf(session);
    const Text usage = trText("REA and its engines use %1 MiB, and the limit is %2 MiB.")
                           .arg(QString::number(usedBytes / MiB), QString::number(limit / MiB));
    const bridge::Clock::time_point now = bridge::Clock::now();
    if (watched.overSince) {
        if (usedBytes > limit && now - *watched.overSince > timeToLeave)
            m_bridge.endSession(session.id, true, this);
    } else if (usedBytes > limit) {
        watched.overSince = now;
        emit noted(session, {"memory_limit"_L1, {}, usage.english()});
        const Text why = trText("Over its memory limit: %1").arg(usage);
        // A REA in a case saves its Evidence as it ends, and its chats go on with another.
        if (session.caseName.isEmpty())
            LastSave{m_bridge, m_evidenceFolder}.endSession(session, bridge::EndReason::MemoryLimit,
                                                            why, this);
        else
            m_bridge.stopRea(session.id, false, this, bridge::EndReason::MemoryLimit, why);
    } else if (!watched.isNear && usedBytes >= limit * 80 / 100) {
        watched.isNear = true;
        emit noted(session, {"memory_near_limit"_L1, {}, usage.english()});
        m_bridge.setNearMemoryLimit(session.id, usage);
    } else if (watched.isNear && usedBytes < limit * 70 / 100) {
        // The gap to 80% keeps a session that hovers there from being reported again and again.
        watched.isNear = false;
        m_bridge.setNearMemoryLimit(session.id, {});
    }
}

} // namespace app
