#pragma once

#include "bridge/base/scheduler.h"
#include "bridge/protocol/message.h"

#include <QJsonObject>

namespace bridge {

/// The rescued calls that a retry may still claim, and the replies of those that have finished.
class RescueOffers
{
public:
    struct Offer
    {
        QString tool;
        QJsonObject parameters; ///< The call's `params`, without what differs between retries.
        RpcId reaId;
        std::optional<Message> reply; ///< It is empty while REA is still working.
        QString errorCode;
        Clock::time_point expires = Clock::time_point::max();
    };

    explicit RescueOffers(Scheduler &scheduler);

    /// Offers a running call. `atRea` is its request as REA got it.
    void add(const Message &atRea);
    /// Holds the reply to a call that is on offer, and ignores any other reply.
    void noteReply(const Message &reply, const QString &errorCode);
    /// Removes and returns the offer with the tool and the arguments of this call, if there is one.
    std::optional<Offer> take(const Message &call);
    void remove(const RpcId &reaId);
    void clear() { m_offers.clear(); }

private:
    void dropExpired();

    const Scheduler &m_scheduler;
    QList<Offer> m_offers;
    std::unique_ptr<Timer> m_expiry;
};

} // namespace bridge
