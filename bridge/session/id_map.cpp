#include "bridge/session/id_map.h"

#include <QUuid>

namespace bridge {

Message IdMap::toRea(Message request)
{
    const Message asSent = request;
    makeUnique(request, &Message::id, m_usedIds);
    if (request.progressToken.isValid())
        makeUnique(request, &Message::progressToken, m_usedTokens);
    link(asSent, request);
    return request;
}

void IdMap::makeUnique(Message &request, RpcId Message::*member, QSet<QString> &used)
{
    // What is remembered is bounded. An id that can't be remembered is replaced, which is safe too.
    constexpr qsizetype mostRemembered = 4096;
    constexpr qsizetype longestRemembered = 128;
    const QString &value = (request.*member).value;
    if (used.size() < mostRemembered && value.size() <= longestRemembered
        && !used.contains(value)) {
        used.insert(value);
        return;
    }
    if (m_prefix.isEmpty())
        m_prefix = '"' + QUuid::createUuid().toByteArray(QUuid::Id128).left(16) + '-';
    const QByteArray name = m_prefix + QByteArray::number(++m_made);
    request.replaceId(member, {QString::fromLatin1(name), name + '"'});
}

void IdMap::link(const Message &request, const Message &atRea)
{
    m_links.insert(atRea.id, {request.id, request.progressToken, atRea.progressToken});
    m_reaIdByClientId.insert(request.id, atRea.id);
    if (atRea.progressToken.isValid())
        m_reaIdByToken.insert(atRea.progressToken, atRea.id);
}

void IdMap::unlink(const RpcId &reaId)
{
    const Link old = m_links.take(reaId);
    m_reaIdByClientId.remove(old.clientId);
    m_reaIdByToken.remove(old.reaToken);
}

std::optional<Message> IdMap::toClient(Message message) const
{
    RpcId Message::*member = nullptr;
    RpcId wanted;
    if (message.isReply() || message.subscription.isValid()) {
        member = message.isReply() ? &Message::id : &Message::subscription;
        wanted = m_links.value(message.*member).clientId;
    } else if (message.progressToken.isValid()) {
        member = &Message::progressToken;
        wanted = m_links.value(m_reaIdByToken.value(message.progressToken)).clientToken;
    } else {
        return message;
    }
    if (!wanted.isValid())
        return std::nullopt;
    if (message.*member != wanted)
        message.replaceId(member, wanted);
    return message;
}

} // namespace bridge
