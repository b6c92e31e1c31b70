#include "bridge/stages/news_stage.h"

#include "bridge/call/pipeline.h"
#include "bridge/instance/instance.h"
#include "bridge/protocol/envelope.h"
#include "bridge/protocol/listing_request.h"
#include "bridge/protocol/stand_in.h"
#include "bridge/workspace/chat.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

constexpr auto watchedResources = "resourceSubscriptions"_L1;

QJsonObject filterOf(const Call &subscription)
{
    return QJsonDocument::fromJson(subscription.request.bytes)[u"params"][u"notifications"]
        .toObject();
}

} // namespace

NewsStage::NewsStage(Seat &seat)
    : Stage(Call::State::Gated)
    , m_seat(seat)
{
    connect(&seat, &Seat::heard, this, &NewsStage::passOn);
    connect(&seat, &Seat::workBegan, this, [this] {
        for (const CallPtr &call : pipeline().requests()) {
            if (call->request.isSubscription && call->state == Call::State::Running)
                subscribeToResources(filterOf(*call));
        }
    });
}

bool NewsStage::concerns(const Call &call) const
{
    return m_seat.chat() && !call.isOwn() && call.request.isRequest()
           && (call.request.isSubscription || call.request.method == u"ping");
}

Stage::Step NewsStage::take(Call &call)
{
    const Message &request = call.request;
    if (request.isSubscription) {
        const QJsonObject filter = filterOf(call);
        subscribeToResources(filter);
        call.moveTo(Call::State::Running);
        call.hear(readServerLine(stand_in::acknowledgement(request.id, filter)).first());
        return Step::Pass;
    }
    const bool isStateless =
        !m_seat.client().handshake.initialize && !request.protocolVersion.isEmpty();
    if (Instance *rea = m_seat.instance(); rea && rea->isServing() && !isStateless)
        call.instance = rea;
    else
        call.finish(CallEnd::by(readServerLine(stand_in::pong(request.id, isStateless)).first()));
    return Step::Pass;
}

/// In the revision of the bridge's handshake, each resource has a subscription of its own.
void NewsStage::subscribeToResources(const QJsonObject &filter)
{
    for (const QJsonValue uri : filter[watchedResources].toArray())
        m_seat.chat()->addSetUpCall(
            readClientInput(
                ClientKind::plain().request(0, u"resources/subscribe"_s, {{u"uri"_s, uri}}, {}))
                .messages.value(0));
}

void NewsStage::passOn(const Message &notification)
{
    const bool isUpdate = notification.method == u"notifications/resources/updated";
    if (isUpdate && !m_seat.chat()->watches(notification))
        return;
    if (m_seat.client().handshake.initialize)
        return m_seat.tell(notification.bytes);
    const QJsonValue uri =
        isUpdate ? QJsonDocument::fromJson(notification.bytes)[u"params"][u"uri"] : QJsonValue();
    const QByteArray members = uri.isString() ? QJsonDocument(QJsonObject{{u"uri"_s, uri}})
                                                        .toJson(QJsonDocument::Compact)
                                                        .sliced(1)
                                                        .chopped(1)
                                                    + ','
                                              : QByteArray();
    for (const CallPtr &call : pipeline().requests().values()) {
        if (!call->request.isSubscription || call->state != Call::State::Running)
            continue;
        const QJsonObject filter = filterOf(*call);
        const bool wantsList =
            std::any_of(listKinds.begin(), listKinds.end(), [&](const ListKind &list) {
                return notification.method == QLatin1StringView(list.changed)
                       && filter[list.filter].toBool();
            });
        if (wantsList || (uri.isString() && filter[watchedResources].toArray().contains(uri)))
            m_seat.tell(
                stand_in::notification(qPrintable(notification.method), call->request.id, members));
    }
}

} // namespace bridge
