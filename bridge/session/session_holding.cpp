// The part of Session that a LazyStart drives, while the session holds its client's messages.

#include "bridge/protocol/listing_request.h"
#include "bridge/protocol/revisions.h"
#include "bridge/session/session.h"

namespace bridge {

void Session::startHolding(const Message &first, const LaunchRequest &launch,
                           const QJsonObject &requestFields)
{
    m_isHolding = true;
    m_startFields = requestFields;
    m_info.caseName = launch.caseName;
    m_info.client = first.peer;
    m_info.protocolVersion = ClientKind::of(first, {}).value_or(ClientKind()).revision;
    m_info.folder = launch.folder;
    m_info.ownVariables = launch.variables.keys();
    admit();
    open();
}

void Session::submitHandshake(const Message &initialize)
{
    m_owedAnswer = initialize.id;
    submit({initialize}, nullptr);
}

void Session::answerHandshake(const Message &reply)
{
    m_owedAnswer = {};
    const bool isAccepted = reply.kind == Message::Kind::Result;
    m_streams.setPriming(isAccepted && revisions::primesStreams(reply.protocolVersion));
    if (!isAccepted)
        m_phase = Phase::Starting; // The transport must not give its client the session's id.
    emit answered(reply.bytes);
    if (!isAccepted)
        end(EndReason::InitializeRefused);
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
