#include "app/host/host_operations.h"

#include "app/host/backend.h"
#include "app/host/host.h"
#include "app/settings/case_store.h"

#include <QMetaMethod>

namespace app {

HostOperations::HostOperations(Host &host)
    : m_host(host)
{
    connect(&host, &Host::changed, this, &HostOperations::changed);
    connect(&host, &Host::finished, this, &HostOperations::finished);
    connect(&host.caseMaker(), &CaseMaker::made, this, &HostOperations::caseMade);
    connect(&host.token(), &TokenService::tokenChanged, this, &HostOperations::tokenChanged);
    connect(&host.token(), &TokenService::settled, this, &HostOperations::tokenSettled);
    connect(&host.bridge(), &bridge::BridgeService::refused, this, &HostOperations::refused);
}

HostStatus HostOperations::status() const
{
    return m_host.status();
}

QFuture<HostChecks> HostOperations::check(QObject *context) const
{
    return m_host.check(context);
}

Task<> HostOperations::start(QObject *context)
{
    return m_host.start(context);
}

void HostOperations::stop()
{
    m_host.stop();
}

void HostOperations::quit(bool force)
{
    m_host.quit(force);
}

QFuture<TokenStatus> HostOperations::settledToken(QObject *context) const
{
    return m_host.token().whenSettled(context);
}

Task<TokenStatus> HostOperations::rotateToken(QObject *context)
{
    return m_host.token().rotate(context);
}

Task<TokenStatus> HostOperations::caseToken(const QString &caseName, bool rotate, QObject *context)
{
    const bridge::Result<CaseSettings> found = m_host.settings().cases.find(caseName);
    if (!found)
        return failed<TokenStatus>(found.error());
    const auto give = [this, caseName, rotate, context](const Saved &) -> Task<TokenStatus> {
        if (!m_host.settings().cases.byName.contains(caseName))
            return failed<TokenStatus>(noSuchCase(caseName));
        TokenService &token = m_host.caseTokens().ensure(caseName, m_host.settings().tokenStorage);
        if (rotate)
            return token.rotate(context);
        token.retry();
        return token.whenSettled(context).then(
            [](const TokenStatus &settled) { return bridge::Result<TokenStatus>(settled); });
    };
    if (found->hasToken)
        return give({});
    m_host.caseTokens().ensure(caseName, m_host.settings().tokenStorage);
    const auto note = [caseName](const SettingsStore &store) {
        return CaseStore(store).noteHasToken(caseName);
    };
    return andThen(Backend(m_host).save(note, context), give);
}

void HostOperations::retryToken()
{
    m_host.token().retry();
}

bridge::Log &HostOperations::log() const
{
    return m_host.log();
}

bool HostOperations::showWindow()
{
    emit windowRequested();
    return isSignalConnected(QMetaMethod::fromSignal(&HostOperations::windowRequested));
}

} // namespace app
