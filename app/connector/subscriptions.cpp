#include "app/connector/subscriptions.h"

#include <QJsonDocument>

using bridge::Message;

namespace app {
namespace {

/// Builds a notification for a subscription. `members` go into its `params`, and each must end with
/// a comma.
QByteArray notificationFor(const Message &request, const char *method,
                           const QByteArray &members = {})
{
    return R"({"jsonrpc":"2.0","method":")" + QByteArray(method) + R"(","params":{)" + members
           + R"("_meta":{"io.modelcontextprotocol/subscriptionId":)" + request.id.token + "}}}";
}

} // namespace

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
    Subscription *open =
        find(message.kind == Message::Kind::Result ? message.id : message.acknowledges);
    return open && (message.isReply() || std::exchange(open->isAcknowledged, true));
}

QByteArrayList Subscriptions::acknowledge()
{
    QByteArrayList notifications;
    for (Subscription &each : m_open) {
        if (!std::exchange(each.isAcknowledged, true))
            notifications.append(notificationFor(
                each.request, "notifications/subscriptions/acknowledged",
                R"("notifications":)" + QJsonDocument(each.filter).toJson(QJsonDocument::Compact)
                    + ','));
    }
    return notifications;
}

QByteArrayList Subscriptions::announceToolChange() const
{
    QByteArrayList notifications;
    for (const Subscription &each : m_open) {
        if (each.isAcknowledged && each.filter[u"toolsListChanged"].toBool())
            notifications.append(notificationFor(each.request, "notifications/tools/list_changed"));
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
