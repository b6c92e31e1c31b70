#pragma once

#include "app/host/backend.h"
#include "app/rea/rea3/policy.h"
#include "bridge/model/session_info.h"

namespace app {

/// The outcome of revoking a grant: REA's report, and the live sessions that were then asked to
/// reload their grants.
struct Revoked
{
    rea::Revocation revocation;
    QList<bridge::SessionInfo> sessions;
};

/// Reads and changes REA 3's permission policy, as a new session would see it. Each query starts
/// REA once. Later versions of REA have no policy, so there it fails with `ErrorCode::NoPolicy`.
class PolicyOperations
{
public:
    explicit PolicyOperations(Backend backend)
        : m_backend(std::move(backend))
    {
    }

    /// Returns operations that ask as a new session of this case would: in its folder, and with its
    /// variables. An empty name stands for no case.
    PolicyOperations ofCase(const QString &name) const;

    Task<rea::Ceilings> ceilings(QObject *context) const;
    Task<rea::Grants> grants(QObject *context) const;
    /// Asks REA whether it would allow a capability, and why. `root` is the file or folder that the
    /// capability would be used on, and may be empty.
    Task<rea::Explanation> explain(const QString &capability, const QString &root,
                                   QObject *context) const;
    /// Removes a grant, and then reloads the live sessions, which would otherwise keep it. Windows
    /// can't ask for a reload, so there they are paused.
    Task<Revoked> revoke(const QString &grantId, QObject *context) const;
    /// Makes the live sessions read the grants again, and returns those sessions.
    QFuture<QList<bridge::SessionInfo>> reloadSessions(QObject *context) const;

private:
    Task<rea::Policy> policy() const;
    /// Pauses those of the reloaded sessions that keep their grants, and returns all as they are
    /// then.
    QFuture<QList<bridge::SessionInfo>>
    pauseThoseWithOldGrants(const QList<bridge::SessionInfo> &reloaded, QObject *context) const;

    Backend m_backend;
    QString m_caseName;
};

} // namespace app
