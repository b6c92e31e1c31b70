#pragma once

#include "bridge/base/result.h"
#include "bridge/protocol/message.h"

#include <QHash>
#include <QJsonObject>

#include <functional>

namespace bridge {

/// The requests that the host itself makes to one REA. The client sees neither them nor their
/// replies.
class HostRequests
{
    DECLARE_TR_TEXT(bridge::HostRequests)

public:
    /// The callback for a request. It gets the whole reply, whether that is a result or an error.
    using Done = std::function<void(const Result<QByteArray> &)>;

    /// Learns which protocol the client speaks. REA chooses between the handshake and the stateless
    /// revision at the first request other than `server/discover`. That choice must be the
    /// client's, so the host may ask only afterwards, and in the same way.
    void noteClientRequest(const Message &request);

    /// Notes a new request, and returns the line to send to REA.
    Result<QByteArray> begin(const QString &method, QJsonObject params, const Done &done);
    /// Hands a reply to whoever asked. Returns false if it answers none of these requests.
    bool finish(const Message &reply);
    void failAll(const Text &why);

private:
    bool m_isProtocolChosen = false;
    QJsonObject m_meta; ///< The `_meta` that each request of a stateless session carries.
    QHash<RpcId, Done> m_waiting;
};

} // namespace bridge
