#pragma once

#include "bridge/http/refusal_report.h"
#include "bridge/http/request_head.h"
#include "bridge/protocol/access_config.h"

#include <QHash>

namespace bridge {

/// Checks a request's path, Host, Origin and token. It holds the token only as a digest.
class Access
{
public:
    void setConfig(AccessConfig config) { m_config = std::move(config); }
    const AccessConfig &config() const { return m_config; }

    void setToken(const QByteArray &token);
    /// An empty token says that the case has one which isn't known yet.
    void setCaseToken(const QByteArray &caseName, const std::optional<QByteArray> &token);
    /// Whether a token that this request may hold isn't known yet.
    bool awaitsToken(const RequestHead &head) const;

    static bool isHealthCheck(const RequestHead &head);
    /// Checks the path, Host and Origin. These checks come before that of the token.
    std::optional<Refusal> checkTarget(const RequestHead &head) const;
    /// Returns the name that follows `PATH/cases/`, whether or not there is such a case, or an
    /// empty name for any other path.
    QByteArray caseIn(const RequestHead &head) const;
    bool isAuthorized(const RequestHead &head) const;
    /// Whether the request holds the token of the case whose path it asks for.
    bool hasCaseToken(const RequestHead &head) const;
    /// Says what is wrong with the token of a request that `isAuthorized` has rejected.
    TokenFault diagnose(const RequestHead &head) const;

private:
    bool allowsOrigin(const QByteArray &origin) const;

    AccessConfig m_config;
    QByteArray m_tokenDigest;
    QHash<QByteArray, QByteArray> m_caseDigests; ///< They are found by the case's name.
    QByteArrayList m_formerDigests;
};

} // namespace bridge
