#pragma once

#include "app/rea/tools/inspection.h"
#include "app/rea/tools/mcp_client.h"

namespace bridge {
class BridgeService;
} // namespace bridge

namespace app::rea {

/// The way to one session's REA from outside the relay, unseen by that session's client. A request
/// waits for as long as a busy REA needs.
struct SessionChannel
{
    DECLARE_TR_TEXT(app::rea::SessionChannel)

public:
    bridge::BridgeService *service = nullptr;
    McpClient client;
    bridge::SessionInfo session; ///< The session as it was when the channel was opened.
    ToolList tools;

    /// Finds the session by a prefix of its id, and lists its REA's tools.
    static Task<SessionChannel> open(bridge::BridgeService &service, const QString &id,
                                     QObject *context);

    Task<bridge::SessionInfo> currentSession() const;
    /// Asks REA for its target, engines and tools.
    Task<Inspection> inspect() const;
};

} // namespace app::rea
