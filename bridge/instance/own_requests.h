#pragma once

#include "bridge/base/result.h"
#include "bridge/protocol/message.h"

#include <QJsonObject>

namespace bridge {

/// Writes the requests that the host itself makes of one REA, in the protocol of that REA's client.
class OwnRequests
{
    DECLARE_TR_TEXT(bridge::OwnRequests)

public:
    /// Learns which protocol the client speaks. REA chooses between the handshake and the stateless
    /// revision at the first request other than `server/discover`. That choice must be the
    /// client's, so the host may ask only afterwards, and in the same way.
    void noteClientRequest(const Message &request);
    Result<Message> make(const QString &method, QJsonObject params) const;

private:
    bool m_isProtocolChosen = false;
    QJsonObject m_meta; ///< The `_meta` that each request of a stateless session carries.
};

} // namespace bridge
