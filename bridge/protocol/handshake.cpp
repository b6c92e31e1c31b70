#include "bridge/protocol/handshake.h"

#include "bridge/protocol/envelope.h"
#include "bridge/protocol/listing_request.h"
#include "bridge/protocol/stand_in.h"

#include <QCoreApplication>
#include <utility>

namespace bridge {

Handshake Handshake::ofBridge()
{
    const QByteArray initialize = ClientKind::plain().request(
        0, QStringLiteral("initialize"), {},
        {QStringLiteral("rea-bridge"), QCoreApplication::applicationVersion()});
    return {readClientInput(initialize).messages.first(),
            stand_in::notification("notifications/initialized")};
}

void Handshake::noteNotification(const Message &message)
{
    if (message.kind == Message::Kind::Notification
        && message.method == u"notifications/initialized")
        initialized = message.bytes;
}

void HandshakeReplay::start(const Handshake &handshake)
{
    if (!handshake.initialize)
        return;
    m_handshake = &handshake;
    m_awaitedId = handshake.initialize->id;
    m_send(handshake.initialize->bytes);
}

HandshakeReplay::Outcome HandshakeReplay::readReply(const Message &reply)
{
    if (!isWaiting() || reply.id != m_awaitedId)
        return Outcome::NotTheAnswer;
    const Handshake *handshake = std::exchange(m_handshake, nullptr);
    if (reply.kind == Message::Kind::Error)
        return Outcome::Refused;
    if (!handshake->initialized.isEmpty())
        m_send(handshake->initialized);
    return Outcome::Accepted;
}

} // namespace bridge
