#include "ui/actions/status.h"

#include "app/present/session_text.h"
#include "app/present/translated.h"
#include "ui/actions/services.h"
#include "ui/widgets/look.h"

using namespace Qt::StringLiterals;
using app::Finding;
using app::HostStatus;
using app::translated;

namespace ui {

Status::Status(Services &services, QObject *parent)
    : QObject(parent)
    , m_services(services)
{
    connect(&services.operations.host, &app::HostOperations::changed, this, &Status::update);
    connect(&services.health, &app::Health::changed, this, &Status::update);
    connect(&services.sessions, &app::SessionMonitor::changed, this, &Status::update);
    connect(&services.sessions, &app::SessionMonitor::sessionEnded, this,
            [this](const bridge::SessionInfo &session) {
                m_hasUnseenLoss |= !m_seen && session.end && isFault(session.end->reason);
                update();
            });
    update();
}

void Status::setSeen(bool seen)
{
    m_seen = seen;
    m_hasUnseenLoss &= !seen;
    update();
}

QIcon Status::icon() const
{
    static constexpr std::array names{"stopped"_L1, "idle"_L1, "working"_L1, "attention"_L1};
    return svgIcon(names.at(static_cast<size_t>(m_level)));
}

void Status::update()
{
    const auto [level, headline] = levelAndHeadline();
    const QString detail = describeHost();
    if (std::tie(level, headline, detail) == std::tie(m_level, m_headline, m_detail))
        return;
    std::tie(m_level, m_headline, m_detail) = std::tie(level, headline, detail);
    emit changed();
}

QString Status::describeHost() const
{
    const HostStatus host = m_services.status();
    if (!host.isListening())
        return host.problem && host.hasSettings ? tr("No HTTP client can connect.")
                                                : tr("No client can connect.");
    const QString &inUse = host.settings.cases.inUse;
    const bridge::SlotLimits &limits = host.settings.slotLimits;
    const qsizetype running = m_services.sessions.slotsTaken();
    return app::SessionText::dotted(
        {limits.isSetByUser ? tr("REAs running: %1 of %2").arg(running).arg(limits.all())
                            : tr("REAs running: %1").arg(running),
         inUse.isEmpty() ? QString() : tr("Chat programs use the case %1").arg(inUse)});
}

std::pair<Status::Level, QString> Status::levelAndHeadline() const
{
    const HostStatus host = m_services.status();
    if (host.state == HostStatus::State::Stopping)
        return {Level::Stopped, tr("Stopping…")};
    if (host.state == HostStatus::State::Stopped && !host.problem)
        return {Level::Stopped, tr("Stopped")};

    if (const qsizetype waiting = m_services.sessions.approvalCount(); waiting > 0)
        return {Level::Attention, waiting == 1
                                      ? tr("A call waits for your approval")
                                      : tr("%1 calls wait for your approval").arg(waiting)};
    if (host.isPaused)
        return {Level::Attention, tr("All sessions are paused")};
    const QList<bridge::SessionInfo> live = m_services.sessions.live();
    const bool isWorking =
        std::any_of(live.begin(), live.end(), [](const bridge::SessionInfo &session) {
            return session.currentCall || session.isComputingAfterCancel;
        });
    // A warning may last for days, so it is shown only while REA isn't working. An error is always
    // shown.
    const std::optional<Finding> worst = m_services.health.worst();
    if (worst && (worst->level == Finding::Level::Error || !isWorking))
        return {Level::Attention, tr("Needs attention: %1").arg(translated(worst->title))};
    if (m_hasUnseenLoss)
        return {Level::Attention, tr("A session was lost")};
    return isWorking ? std::pair(Level::Working, tr("Working"))
                     : std::pair(Level::Idle, tr("Ready"));
}

} // namespace ui
