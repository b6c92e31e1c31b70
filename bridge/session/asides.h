#pragma once

#include "bridge/base/result.h"
#include "bridge/protocol/message.h"

#include <QHash>
#include <QJsonObject>

#include <functional>

namespace bridge {

/// The host's own requests in a client's session, of which the client sees nothing.
class Asides
{
public:
    /// Gets the whole reply, be it a result or an error.
    using Done = std::function<void(const Result<QByteArray> &)>;

    /// The first request other than `server/discover` fixes the server's protocol era. That must be
    /// the client's, and ours then follow its lead.
    void follow(const Message &request);

    /// Gives the line for the server.
    Result<QByteArray> begin(const QString &method, QJsonObject params, const Done &done);
    /// False if it answers none of ours.
    bool take(const Message &reply);
    void failAll(const Text &why);

private:
    bool m_eraIsFixed = false;
    QJsonObject m_meta; ///< What each request of a stateless session carries.
    QHash<RpcId, Done> m_waiting;
};

} // namespace bridge
