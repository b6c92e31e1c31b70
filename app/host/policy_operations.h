#pragma once

#include "app/host/backend.h"
#include "app/rea/policy.h"
#include "bridge/session/session_info.h"

namespace app {

/// A grant that is gone, and the live sessions that were then asked to reload.
struct Revoked
{
    rea::Revocation revocation;
    QList<bridge::SessionInfo> sessions;
};

/// REA 3's permission policy, as a new session would have it. Each question starts REA once. With a
/// later REA, each fails with `ErrorCode::NoPolicy`.
class PolicyOperations
{
public:
    explicit PolicyOperations(Backend backend)
        : m_backend(std::move(backend))
    {
    }

    Task<rea::Ceilings> ceilings(QObject *context) const;
    Task<rea::Grants> grants(QObject *context) const;
    /// `root` is the file or folder in question, and may be empty.
    Task<rea::Explanation> explain(const QString &capability, const QString &root,
                                   QObject *context) const;
    /// Removes a grant, and then reloads the live sessions, which would otherwise keep it.
    Task<Revoked> revoke(const QString &grantId, QObject *context) const;
    /// Has the live sessions read the grants again, and gives those sessions.
    QFuture<QList<bridge::SessionInfo>> reloadSessions(QObject *context) const;

private:
    Task<rea::Policy> policy() const;

    Backend m_backend;
};

} // namespace app
