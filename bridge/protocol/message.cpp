#include "bridge/protocol/message.h"

namespace bridge {

void Message::replaceId(RpcId Message::*member, const RpcId &wanted)
{
    const RpcId old = this->*member;
    if (old.token == wanted.token)
        return;
    bytes.replace(old.at, old.token.size(), wanted.token);
    for (RpcId *other : {&id, &progressToken, &cancels, &subscription}) {
        if (other->at > old.at)
            other->at += wanted.token.size() - old.token.size();
    }
    this->*member = {wanted.value, wanted.token, old.at};
}

void Message::insert(qsizetype place, const QByteArray &text)
{
    bytes.insert(place, text);
    for (RpcId *each : {&id, &progressToken, &cancels, &subscription}) {
        if (each->at >= place)
            each->at += text.size();
    }
}

} // namespace bridge
