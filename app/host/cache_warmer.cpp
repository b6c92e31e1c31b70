#include "app/host/cache_warmer.h"

#include "app/host/host.h"
#include "app/setup/cache_filler.h"

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app {

CacheWarmer::CacheWarmer(Host &host)
    : m_host(host)
{
}

void CacheWarmer::follow(const bridge::SessionConfig &config)
{
    const QMap<QString, QStringList> before = std::exchange(m_launchSettings, {});
    for (const QString &name : QStringList{QString()} + config.cases.keys()) {
        const bridge::LaunchRequest request = config.complete({.caseName = name});
        const QStringList &now = m_launchSettings[name] = config.launchSettingsFor(request);
        // At the start we can't know what has changed, so each set of variables is checked.
        const bool mayMiss =
            before.isEmpty()
                ? name.isEmpty() || !m_host.settings().cases.byName.value(name).variables.isEmpty()
                : before.value(name) != now;
        if (mayMiss && !m_due.contains(request))
            m_due.append(request);
    }
    if (!m_work && !m_due.isEmpty()) {
        m_work = std::make_unique<QObject>();
        fillNext();
    }
}

void CacheWarmer::stop()
{
    m_due.clear();
    m_work.reset();
}

void CacheWarmer::fillNext()
{
    const std::optional<ReaLocator> &locator = m_host.locator();
    if (m_due.isEmpty() || !locator)
        return m_work.release()->deleteLater();
    const bridge::LaunchRequest request = m_due.takeFirst();
    locator->plan(request, m_work.get(), [this, request](const Result<bridge::Launch> &launch) {
        // A REA that can't start is reported by Health, and needn't be tried for that.
        if (!launch || !launch->obstacle.isEmpty())
            return fillNext();
        fillIfRoom(request, launch->fingerprint).then([this](const Result<> &) { fillNext(); });
    });
}

/// A REA that is started only for its lists must not cost another its slot, and so its import.
Task<> CacheWarmer::fillIfRoom(const bridge::LaunchRequest &request, const QByteArray &fingerprint)
{
    return m_host.sessions(m_work.get())
        .then([=, this](const QList<bridge::SessionInfo> &sessions) {
            if (HostChecks{.sessions = sessions}.slotsTaken() < m_host.settings().slotLimits.all())
                return cache_filler::fillGaps(m_host.paths(), request.caseName, fingerprint,
                                              m_work.get());
            bridge::Logger(m_host.log()).info(u"no free slot to fill the cache"_s);
            return finished(Result<>());
        })
        .unwrap();
}

} // namespace app
