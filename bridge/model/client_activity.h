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
    bool isPlainHttp = false;     ///< Its session is over HTTP, and in no case.
    bool isAwaitingReply = false; ///< It is connected, and waits for the reply to a call.
    Clock::time_point quietSince; ///< When it last sent a request or got a reply.
    /// When the client closed its standing stream (its GET), if it has sent nothing since.
    std::optional<Clock::time_point> standingLostAt;

    /// Whether an HTTP client seems to have gone without closing its session.
    bool isAbandoned(Clock::time_point now) const
    {
        return standingLostAt && !isAwaitingReply && now - *standingLostAt > limits::abandonedAfter;
    }
};

/// What the slot policy needs to know about a REA that works in a case.
struct DeskActivity
{
    bool isParked = false;  ///< It is no chat's current one.
    bool isWorking = false; ///< It has a call, or a call waits for it.
    bool isSpared = false;  ///< It is kept alive, or holds something that can't be brought back.
    Clock::time_point lastUsed;
};

} // namespace bridge
