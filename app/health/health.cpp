#include "app/health/health.h"

#include "app/host/host.h"
#include "app/monitor/session_monitor.h"
#include "bridge/process/run_command.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace app {

using Level = Finding::Level;
using Fix = Finding::Fix;

Health::Health(Host &host, const SessionMonitor &sessions, QObject *parent)
    : QObject(parent)
    , m_host(host)
    , m_sessions(sessions)
{
    connect(&host, &Host::changed, this, &Health::recheck);
    connect(&host.token(), &TokenService::settled, this, &Health::update);
    connect(&host.bridge(), &bridge::BridgeService::refused, &m_refusals, &RefusalBook::add);
    connect(&sessions, &SessionMonitor::changed, this, [this] {
        // A REA that has answered was installed after all.
        const QList<bridge::SessionInfo> live = m_sessions.live();
        const bool answered = std::any_of(live.begin(), live.end(), [this](const auto &session) {
            return session.pid != 0 && session.startedAt > m_checkedAt;
        });
        if (answered && m_rea && !*m_rea)
            recheck();
        update();
    });
    connect(&sessions, &SessionMonitor::sessionEnded, this,
            [this](const bridge::SessionInfo &session) {
                if (session.end && session.end->reason == bridge::EndReason::StartFailed)
                    recheck();
            });
    update();
}

void Health::recheck()
{
    m_checkedAt = QDateTime::currentDateTimeUtc();
    m_search = std::make_unique<QObject>();
    if (m_host.locator() && !m_host.isQuitting())
        m_host.locateRea(m_search.get(), [this](const auto &rea) { onLocated(rea); });
    update();
}

std::optional<Finding> Health::worst() const
{
    const auto gravest =
        std::max_element(m_findings.begin(), m_findings.end(),
                         [](const Finding &a, const Finding &b) { return a.level < b.level; });
    return gravest->level >= Level::Warning ? std::optional(*gravest) : std::nullopt;
}

void Health::onLocated(const bridge::Result<FoundRea> &rea)
{
    m_rea = rea;
    const QString node = rea ? rea->node : m_host.locator()->anyNode();
    if (std::exchange(m_node, node) != node)
        m_nodeVersion = {};
    if (!m_node.isEmpty()) {
        const bridge::Launch ask{m_node, {u"--version"_s}, m_host.locator()->environment()};
        bridge::runCommand(m_host.paths().keeper, ask, 5s, m_search.get(),
                           [this](const bridge::Result<QByteArray> &printed) {
                               m_nodeVersion = QVersionNumber::fromString(
                                   QString::fromLatin1(printed.value_or("").mid(1)));
                               update();
                           });
    }
    update();
}

void Health::update()
{
    QList<Finding> findings{listener()};
    if (m_host.locator())
        findings.append({token(), rea(), node(), capacity()});
    if (std::exchange(m_findings, findings) != findings)
        emit changed();
}

Finding Health::listener() const
{
    const QString title = tr("Listener");
    if (const std::optional<Host::Problem> &problem = m_host.problem()) {
        Finding finding{Level::Error,
                        tr("Settings"),
                        problem->message,
                        tr("Correct the setting."),
                        {Fix::EditSetting, Fix::StartBridge},
                        problem->setting};
        if (problem->kind == Host::Problem::Kind::Listen) {
            finding.title = title;
            finding.remedy =
                tr("Choose another port or address, or stop the program that holds it.");
        } else if (problem->kind == Host::Problem::Kind::SettingsFile) {
            finding.remedy = tr("Mend the file in an editor, and try again.");
            finding.fixes = {Fix::OpenSettingsFile, Fix::StartBridge};
        } else if (problem->setting.isEmpty()) {
            finding.remedy = tr("Correct the variable and restart REA Bridge, or do without it.");
            finding.fixes = {Fix::IgnoreTokenVariable};
        }
        return finding;
    }
    if (m_host.state() != Host::State::Listening)
        return {Level::Note,
                title,
                tr("The bridge is stopped, so no client can connect."),
                {},
                {Fix::StartBridge}};
    const QString listening = tr("Listening at %1").arg(m_host.settings().url());
    if (!m_host.settings().listen.address.isLoopback())
        return {Level::Note,
                title,
                listening,
                tr("Other machines can reach it, and its traffic isn't encrypted. Use 127.0.0.1 "
                   "unless you mean that."),
                {Fix::EditSetting},
                u"host"_s};
    return {Level::Ok, title, listening};
}

Finding Health::token() const
{
    const TokenService &service = m_host.token();
    Finding finding{Level::Ok, tr("Token"), service.whereabouts()};
    if (service.source() == TokenService::Source::Pending) {
        finding.level = Level::Note;
    } else if (service.source() == TokenService::Source::Temporary) {
        finding.level = Level::Warning;
        finding.remedy = service.problem();
        finding.fixes = {Fix::RetryToken};
        if (m_host.settings().tokenStorage == TokenStorage::Keychain)
            finding.fixes.append(Fix::UseTokenFile);
    }
    return finding;
}

Finding Health::rea() const
{
    const QString title = u"REA"_s;
    if (!m_rea)
        return {Level::Note, title, tr("Looking…")};
    if (const bridge::Result<FoundRea> &found = *m_rea; found) {
        const QString &path = found->launch.program;
        return {Level::Ok, title,
                found->version.isEmpty() ? path
                                         : tr("Version %1, at %2").arg(found->version, path)};
    }
    return {Level::Error,
            title,
            tr("No session can start."),
            m_rea->error(),
            {Fix::CopyInstallCommand, Fix::EditSetting, Fix::CheckAgain},
            u"rea_command"_s};
}

Finding Health::node() const
{
    const QString title = u"Node.js"_s;
    const QString remedy =
        tr("Install Node.js 22.19 or later, from nodejs.org or your version manager.");
    if (!m_rea)
        return {Level::Note, title, tr("Looking…")};
    if (m_node.isEmpty() && *m_rea)
        return {Level::Ok, title, tr("Not needed to start this command.")};
    if (m_node.isEmpty())
        return {Level::Error, title, tr("Not found."), remedy, {Fix::CheckAgain}};
    if (m_nodeVersion.isNull())
        return {Level::Note, title, m_node};
    const QString detail = tr("Version %1, at %2").arg(m_nodeVersion.toString(), m_node);
    if (m_nodeVersion < QVersionNumber(22, 19))
        return {Level::Warning, title, detail, remedy, {Fix::CheckAgain}};
    return {Level::Ok, title, detail};
}

Finding Health::capacity() const
{
    const qsizetype used = m_sessions.live().size();
    const int limit = m_host.settings().maxSessions;
    const QString title = tr("Slots");
    const QString detail = tr("%1 of %2 in use").arg(used).arg(limit);
    if (used < limit)
        return {Level::Ok, title, detail};
    return {Level::Note,
            title,
            detail,
            tr("Another client may be refused. End a session, or allow more at once."),
            {Fix::ShowSessions, Fix::EditSetting},
            u"max_sessions"_s};
}

} // namespace app
