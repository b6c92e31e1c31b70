#include "app/host/policy_operations.h"

#include "app/host/host.h"
#include "bridge/base/this_os.h"

using bridge::Result;
using bridge::SessionInfo;

namespace app {

PolicyOperations PolicyOperations::ofCase(const QString &name) const
{
    PolicyOperations inCase = *this;
    inCase.m_caseName = name;
    return inCase;
}

Task<rea::Ceilings> PolicyOperations::ceilings(QObject *context) const
{
    return andThen(policy(), [=](const rea::Policy &rules) { return rules.ceilings(context); });
}

Task<rea::Grants> PolicyOperations::grants(QObject *context) const
{
    return andThen(policy(), [=](const rea::Policy &rules) { return rules.grants(context); });
}

Task<rea::Explanation> PolicyOperations::explain(const QString &capability, const QString &root,
                                                 QObject *context) const
{
    return andThen(policy(), [=](const rea::Policy &rules) {
        return rules.explain(capability, root, context);
    });
}

Task<Revoked> PolicyOperations::revoke(const QString &grantId, QObject *context) const
{
    const Task<rea::Revocation> revoking =
        andThen(policy(), [=](const rea::Policy &rules) { return rules.revoke(grantId, context); });
    return andThen(revoking, [*this, context](const rea::Revocation &revocation) {
        return reloadSessions(context).then([=, *this](QList<SessionInfo> sessions) {
            if (bridge::isWindows)
                pauseThoseWithOldGrants(sessions, context);
            return Result<Revoked>({revocation, sessions});
        });
    });
}

void PolicyOperations::pauseThoseWithOldGrants(QList<SessionInfo> &sessions, QObject *context) const
{
    for (SessionInfo &session : sessions) {
        if (session.reload == bridge::Reload::NotNeeded)
            continue;
        m_backend.host()->bridge().pauseSession(session.id, true, context);
        session.isPaused = true;
    }
}

QFuture<QList<SessionInfo>> PolicyOperations::reloadSessions(QObject *context) const
{
    Host *host = m_backend.host();
    return host ? host->bridge().reload(context) : finished(QList<SessionInfo>());
}

Task<rea::Policy> PolicyOperations::policy() const
{
    return finished(m_backend.locator().map(
        [this](const ReaLocator &locator) { return rea::Policy(rea::Cli(locator, m_caseName)); }));
}

} // namespace app
