#include "bridge/session/rescue_offers.h"

#include "bridge/base/fixed_limits.h"

#include <QJsonDocument>

namespace bridge {
namespace {

/// Returns a call's parameters in a form that is equal for equal calls, however they are spelled.
QJsonObject comparableParameters(const Message &call)
{
    QJsonObject parameters = QJsonDocument::fromJson(call.bytes)[u"params"].toObject();
    parameters.remove(u"_meta");
    if (parameters.value(u"arguments") == QJsonObject())
        parameters.remove(u"arguments");
    return parameters;
}

} // namespace

RescueOffers::RescueOffers(Scheduler &scheduler)
    : m_scheduler(scheduler)
    , m_expiry(scheduler.makeTimer([this] { dropExpired(); }))
{
}

void RescueOffers::add(const Message &atRea)
{
    // The parameters are empty only if the call is nested too deeply to be read.
    const QJsonObject parameters = comparableParameters(atRea);
    if (!parameters.isEmpty())
        m_offers.append({atRea.name, parameters, atRea.id});
    if (m_offers.size() > limits::rescuedCalls)
        m_offers.removeFirst();
}

void RescueOffers::noteReply(const Message &reply, const QString &errorCode)
{
    for (Offer &offer : m_offers) {
        if (offer.reaId == reply.id) {
            offer.reply = reply;
            offer.errorCode = errorCode;
            offer.expires = m_scheduler.now() + limits::heldReplyTime;
        }
    }
    dropExpired();
}

std::optional<RescueOffers::Offer> RescueOffers::take(const Message &call)
{
    std::optional<QJsonObject> parameters;
    for (qsizetype index = 0; index < m_offers.size(); ++index) {
        if (m_offers[index].tool != call.name)
            continue;
        if (!parameters)
            parameters = comparableParameters(call);
        if (m_offers[index].parameters == *parameters)
            return m_offers.takeAt(index);
    }
    return std::nullopt;
}

void RescueOffers::remove(const RpcId &reaId)
{
    m_offers.removeIf([&reaId](const Offer &offer) { return offer.reaId == reaId; });
}

void RescueOffers::dropExpired()
{
    const Clock::time_point now = m_scheduler.now();
    m_offers.removeIf([now](const Offer &offer) { return offer.expires <= now; });
    Clock::time_point next = Clock::time_point::max();
    for (const Offer &offer : std::as_const(m_offers))
        next = std::min(next, offer.expires);
    if (next != Clock::time_point::max())
        m_expiry->start(std::chrono::ceil<std::chrono::milliseconds>(next - now));
}

} // namespace bridge
