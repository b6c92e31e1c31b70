#include "app/connector/questions.h"

#include "bridge/protocol/rpc_error.h"

using bridge::Message;
using bridge::RpcId;

namespace app {
namespace {

QByteArray withId(Message message, RpcId Message::*member, const RpcId &wanted)
{
    if (message.*member != wanted)
        message.replaceId(member, wanted);
    return message.bytes;
}

} // namespace

QByteArray Questions::toClient(const Message &message)
{
    if (message.isRequest()) {
        RpcId shown = message.id;
        if (m_withdrawn.contains(shown)) {
            const QByteArray name = "\"rea-bridge-" + QByteArray::number(++m_renamed);
            shown = {QString::fromLatin1(name), name + '"'};
        }
        m_open.insert(shown, message.id);
        return withId(message, &Message::id, shown);
    }
    if (const RpcId shown = message.cancels.isValid() ? m_open.key(message.cancels) : RpcId();
        shown.isValid()) {
        m_open.remove(shown);
        m_withdrawn.insert(shown);
        return withId(message, &Message::cancels, shown);
    }
    return message.bytes;
}

std::optional<QByteArray> Questions::toRea(const Message &answer)
{
    m_withdrawn.remove(answer.id);
    const RpcId original = m_open.take(answer.id);
    return original.isValid() ? std::optional(withId(answer, &Message::id, original))
                              : std::nullopt;
}

QByteArrayList Questions::withdrawAll()
{
    QByteArrayList notices;
    for (const RpcId &shown : std::exchange(m_open, {}).keys()) {
        m_withdrawn.insert(shown);
        notices.append(bridge::cancellation(shown, "Session ended"));
    }
    return notices;
}

} // namespace app
