// The part of Session that a LazyStart drives, while the session holds its client's messages.

#include "bridge/protocol/listing_request.h"
#include "bridge/session/session.h"

namespace bridge {

void Session::startHolding(const Message &first, const LaunchRequest &launch)
{
    m_isHolding = true;
    m_info.client = first.peer;
    m_info.protocolVersion = ClientKind::of(first, {}).value_or(ClientKind()).revision;
    m_info.folder = launch.folder;
    m_info.ownVariables = launch.variables.keys();
    admit();
    open();
}

std::optional<Message> Session::firstHeld() const
{
    return m_held.isEmpty() ? std::nullopt : std::optional(m_held.first());
}

void Session::relayFirstHeld()
{
    const auto [message, stream] = m_held.takeFirst();
    relay(message, stream);
}

void Session::answerFirstHeld(const Message &answer)
{
    const auto [request, stream] = m_held.takeFirst();
    track(request, stream);
    if (answer.isReply())
        onReplied(answer, {});
    else
        onReceived(answer);
}

void Session::stopHolding()
{
    m_isHolding = false;
    relayHeld();
    updateIdleTimer();
}

} // namespace bridge
