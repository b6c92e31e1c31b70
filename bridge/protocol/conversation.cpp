#include "bridge/protocol/conversation.h"

#include "bridge/protocol/stand_in.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace bridge {

Conversation::Conversation(ClientKind kind, const QString &name, Write write)
    : m_kind(std::move(kind))
    , m_self{name, QCoreApplication::applicationVersion()}
    , m_write(std::move(write))
{
}

void Conversation::ask(const QString &method, const QJsonObject &params, const Done &done)
{
    m_waiting.insert(QString::number(++m_lastId), done);
    m_write(m_kind.request(m_lastId, method, params, m_self));
}

void Conversation::confirmHandshake() const
{
    m_write(stand_in::notification("notifications/initialized"));
}

void Conversation::read(const Message &message)
{
    const Done done = message.isReply() ? m_waiting.take(message.id.value) : Done();
    if (!done)
        return;
    if (message.kind == Message::Kind::Result)
        return done(message.bytes);
    done(failure(ErrorCode::ReaRefused,
                 QJsonDocument::fromJson(message.bytes)[u"error"][u"message"].toString()));
}

} // namespace bridge
