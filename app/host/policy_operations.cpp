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
        QFuture<QList<SessionInfo>> affected = reloadSessions(context);
        if constexpr (bridge::isWindows)
            affected = affected
                           .then([*this, context](const QList<SessionInfo> &reloaded) {
                               return pauseThoseWithOldGrants(reloaded, context);
                           })
                           .unwrap();
        return affected.then([revocation](const QList<SessionInfo> &sessions) {
            return Result<Revoked>({revocation, sessions});
        });
    });
}

QFuture<QList<SessionInfo>>
PolicyOperations::pauseThoseWithOldGrants(const QList<SessionInfo> &reloaded,
                                          QObject *context) const
{
    Host *host = m_backend.host();
    if (!host)
        return finished(reloaded);
    QStringList ids;
    for (const SessionInfo &session : reloaded) {
        ids.append(session.id);
        if (session.reload != bridge::Reload::NotNeeded)
            host->bridge().pauseSession(session.id, true, context);
    }
    // The bridge answers in order, so this list shows which of the pauses took effect.
    return host->sessions(context).then([ids](QList<SessionInfo> now) {
        now.removeIf(
            [&ids](const SessionInfo &each) { return each.end || !ids.contains(each.id); });
        return now;
    });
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
