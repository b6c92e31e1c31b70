#pragma once

#include "bridge/base/fixed_limits.h"
#include "bridge/model/session_info.h"

namespace bridge {

/// What the slot policy needs to know about one session's client.
struct ClientActivity
{
    SessionState state = SessionState::Idle;
    /// Whether it would get another REA by itself if it lost this one, as a connector does.
    bool canReconnect = false;
    bool hasCalledTool = false;
    bool isKeptAlive = false;
    bool isPlainHttp = false; ///< Its session is over HTTP, and in no case.
    bool hasRescuedCalls = false;
    bool isAwaitingReply = false; ///< It is connected, and waits for the reply to a call.
    Clock::time_point quietSince; ///< When it last sent a request or got a reply.
    /// When the client closed its standing stream (its GET), if it has sent nothing since.
    std::optional<Clock::time_point> standingLostAt;
    /// When the client left and its REA was parked. It stays set while that REA stops.
    std::optional<Clock::time_point> parkedSince;

    /// Whether an HTTP client seems to have gone without closing its session.
    bool isAbandoned(Clock::time_point now) const
    {
        return standingLostAt && !isAwaitingReply && now - *standingLostAt > limits::abandonedAfter;
    }
};

} // namespace bridge
