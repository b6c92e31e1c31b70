#include "ui/actions/status.h"

#include "app/present/translated.h"
#include "ui/actions/services.h"
#include "ui/widgets/look.h"

using namespace Qt::StringLiterals;
using app::Finding;
using app::Host;
using app::translated;

namespace ui {

Status::Status(Services &services, QObject *parent)
    : QObject(parent)
    , m_services(services)
{
    connect(&services.host, &Host::changed, this, &Status::update);
    connect(&services.health, &app::Health::changed, this, &Status::update);
    connect(&services.sessions, &app::SessionMonitor::changed, this, &Status::update);
    connect(&services.sessions, &app::SessionMonitor::sessionEnded, this,
            [this](const bridge::SessionInfo &session) {
                m_lostUnseen |= !m_seen && session.end && isFault(session.end->reason);
                update();
            });
    update();
}

void Status::setSeen(bool seen)
{
    m_seen = seen;
    m_lostUnseen &= !seen;
    update();
}

QIcon Status::icon() const
{
    static constexpr std::array names{"stopped"_L1, "idle"_L1, "working"_L1, "attention"_L1};
    return svgIcon(names.at(static_cast<size_t>(m_mood)));
}

void Status::update()
{
    const Host &host = m_services.host;
    const auto [mood, headline] = judge();
    const QString detail =
        host.state() == Host::State::Listening
            ? tr("%1 of %2 sessions at %3")
                  .arg(QString::number(m_services.sessions.live().size()),
                       QString::number(host.settings().maxSessions), host.settings().url())
        : host.problem() && host.locator() ? tr("No HTTP client can connect.")
                                           : tr("No client can connect.");
    if (std::tie(mood, headline, detail) == std::tie(m_mood, m_headline, m_detail))
        return;
    std::tie(m_mood, m_headline, m_detail) = std::tie(mood, headline, detail);
    emit changed();
}

std::pair<Status::Mood, QString> Status::judge() const
{
    const Host &host = m_services.host;
    if (host.state() == Host::State::Stopping)
        return {Mood::Stopped, tr("Stopping…")};
    if (host.state() == Host::State::Stopped && !host.problem())
        return {Mood::Stopped, tr("Stopped")};

    const QList<bridge::SessionInfo> live = m_services.sessions.live();
    const bool isWorking =
        std::any_of(live.begin(), live.end(), [](const bridge::SessionInfo &session) {
            return session.currentCall || session.isComputingAfterCancel;
        });
    // A warning may stand for days, and shouldn't hide that REA is at work.
    const std::optional<Finding> worst = m_services.health.worst();
    if (worst && (worst->level == Finding::Level::Error || !isWorking))
        return {Mood::Attention, tr("Needs attention: %1").arg(translated(worst->title))};
    if (m_lostUnseen)
        return {Mood::Attention, tr("A session was lost")};
    return isWorking ? std::pair(Mood::Working, tr("Working")) : std::pair(Mood::Idle, tr("Ready"));
}

} // namespace ui
