#include "app/host/health.h"

using namespace std::chrono_literals;

namespace app {

Health::Health(Operations &operations, QObject *parent)
    : QObject(parent)
    , m_operations(operations)
    , m_sessions(operations.sessions.monitor())
{
    connect(&operations.host, &HostOperations::changed, this, &Health::recheck);
    connect(&operations.host, &HostOperations::tokenSettled, this, &Health::update);
    connect(&operations.host, &HostOperations::refused, &m_refusals, &RecentRefusals::add);
    connect(&m_sessions, &SessionMonitor::changed, this, [this] {
        // If a REA has started since our search found none, REA has been installed in the meantime,
        // so we search again.
        const QList<bridge::SessionInfo> live = m_sessions.live();
        const bool answered = std::any_of(live.begin(), live.end(), [this](const auto &session) {
            return session.pid != 0 && session.startedAt > m_checkedAt;
        });
        if (answered && m_tools && !m_tools->rea)
            recheck();
        update();
    });
    connect(&m_sessions, &SessionMonitor::sessionEnded, this,
            [this](const bridge::SessionInfo &session) {
                if (session.end && session.end->reason == bridge::EndReason::StartFailed)
                    recheck();
            });
    m_pollTimer.callOnTimeout(this, &Health::pollRea);
    m_pollTimer.start(5s);
    update();
}

void Health::recheck()
{
    m_checkedAt = QDateTime::currentDateTimeUtc();
    m_search = std::make_unique<QObject>();
    if (m_operations.host.status().canStartRea())
        mapValue(m_operations.tools.findToolchain(m_search.get()), [this](const Toolchain &found) {
            m_tools = found;
            if (m_noEngine) // The change may have brought one.
                checkEngines();
            update();
            emit rechecked();
        });
    update();
}

void Health::checkEngines()
{
    m_engineCheck = std::make_unique<QObject>();
    m_operations.health.diagnose(m_engineCheck.get()).then([this](const rea::Diagnosis &diagnosis) {
        m_noEngine = diagnosis.noEngineFinding();
        update();
    });
}

/// REA can be removed or its folder renamed at any time. We look every few seconds, so that the
/// user hears of it before a session fails.
void Health::pollRea()
{
    if (!m_tools || !m_tools->rea || std::exchange(m_isPolling, true))
        return;
    m_operations.tools.locateRea(this).then([this](const bridge::Result<FoundRea> &found) {
        m_isPolling = false;
        if (m_tools->rea && (!found || found->launch.obstacle != m_tools->rea->launch.obstacle))
            recheck();
    });
}

void Health::update()
{
    QList<Finding> findings =
        HostChecks{m_operations.host.status(), m_tools, m_sessions.sessions()}.findings();
    if (m_noEngine)
        findings.append(*m_noEngine);
    if (std::exchange(m_findings, findings) != findings)
        emit changed();
}

} // namespace app
