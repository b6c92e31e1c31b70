#pragma once

#include "bridge/http/access_policy.h"
#include "bridge/http/listen_address.h"
#include "bridge/session/session_policy.h"

namespace bridge {

/// All that the bridge is told from outside, but for the token.
struct BridgeConfig
{
    ListenAddress listen;
    AccessPolicy access;
    SessionPolicy sessions;
    qint64 maxConnectorMessageBytes = 0;
};

} // namespace bridge
