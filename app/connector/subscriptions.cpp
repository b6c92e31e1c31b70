#include "app/connector/subscriptions.h"

#include "bridge/protocol/listing_request.h"
#include "bridge/protocol/stand_in.h"

#include <QJsonDocument>

using bridge::Message;

namespace app {

bool Subscriptions::add(const Message &request)
{
    constexpr qsizetype most = 64;
    const QJsonValue filter = QJsonDocument::fromJson(request.bytes)[u"params"][u"notifications"];
    if (!filter.isObject() || request.protocolVersion.isEmpty())
        return false;
    remove(request.id);
    if (size() == most)
        return false;
    m_open.append({request, filter.toObject()});
    return true;
}

bool Subscriptions::remove(const bridge::RpcId &id)
{
    return m_open.removeIf([&id](const Subscription &each) { return each.request.id == id; }) > 0;
}

QByteArrayList Subscriptions::takeUnsent()
{
    QByteArrayList requests;
    for (Subscription &each : m_open) {
        if (!std::exchange(each.isAtRea, true))
            requests.append(each.request.bytes);
    }
    return requests;
}

void Subscriptions::forgetRea()
{
    for (Subscription &each : m_open)
        each.isAtRea = false;
}

bool Subscriptions::hidesFromClient(const Message &message)
{
    const bool isResult = message.kind == Message::Kind::Result;
    if (!isResult && !message.isAcknowledgement())
        return false;
    Subscription *open = find(isResult ? message.id : message.subscription);
    return open && (message.isReply() || std::exchange(open->isAcknowledged, true));
}

QByteArrayList Subscriptions::acknowledge()
{
    QByteArrayList notifications;
    for (Subscription &each : m_open) {
        if (!std::exchange(each.isAcknowledged, true))
            notifications.append(bridge::stand_in::acknowledgement(each.request.id, each.filter));
    }
    return notifications;
}

QByteArrayList Subscriptions::announceToolChange() const
{
    QByteArrayList notifications;
    for (const Subscription &each : m_open) {
        if (each.isAcknowledged && each.filter[bridge::toolList.filter].toBool())
            notifications.append(
                bridge::stand_in::notification(bridge::toolList.changed, each.request.id));
    }
    return notifications;
}

Subscriptions::Subscription *Subscriptions::find(const bridge::RpcId &id)
{
    const auto found = std::find_if(m_open.begin(), m_open.end(), [&id](const Subscription &each) {
        return each.request.id == id;
    });
    return found == m_open.end() ? nullptr : &*found;
}

} // namespace app
