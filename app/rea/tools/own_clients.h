#pragma once

#include "bridge/model/session_info.h"

/// The names under which the bridge connects to itself, as a client would.
namespace app::own_clients {

constexpr QLatin1StringView connectionTest("connection-test");
constexpr QLatin1StringView cacheFiller("cache-filler");

/// Whether this was one of the bridge's own sessions, and has ended well. Any client can take these
/// names, so a session that has called a tool never counts as one.
inline bool isFinishedChore(const bridge::SessionInfo &session)
{
    return (session.client.name == connectionTest || session.client.name == cacheFiller)
           && !session.isLive() && !session.hasCalledTool && session.end
           && !isFault(session.end->reason);
}

} // namespace app::own_clients
