#pragma once

#include "bridge/protocol/message.h"

#include <QJsonObject>

namespace app {

/// A stateless client's open `subscriptions/listen` requests. Each stays open toward the client
/// while REAs come and go, and is sent again to each new one.
class Subscriptions
{
public:
    /// Stores a subscription. Returns false if the request should go to REA as an ordinary one
    /// instead, such as when it has no filter.
    bool add(const bridge::Message &request);
    /// Returns false if no subscription has that id.
    bool remove(const bridge::RpcId &id);
    qsizetype size() const { return m_open.size(); }

    /// Returns the requests that the present REA has yet to get, and marks them as sent.
    QByteArrayList takeUnsent();
    /// Marks every subscription as unsent, because the REA that had received them is gone.
    void forgetRea();
    /// Whether a message of REA's must be kept from the client: a second acknowledgement, or the
    /// result that a REA sends as it shuts down.
    bool hidesFromClient(const bridge::Message &message);

    /// Returns the acknowledgements that are due, for when there is no REA to send them.
    QByteArrayList acknowledge();
    /// Returns a `tools/list_changed` for each subscription that asked for it.
    QByteArrayList announceToolChange() const;

private:
    struct Subscription
    {
        bridge::Message request;
        QJsonObject filter;
        bool isAtRea = false;
        bool isAcknowledged = false;
    };

    Subscription *find(const bridge::RpcId &id);

    QList<Subscription> m_open;
};

} // namespace app
