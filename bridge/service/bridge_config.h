#pragma once

#include "bridge/model/session_policy.h"
#include "bridge/protocol/access_policy.h"
#include "bridge/protocol/listen_address.h"

namespace bridge {

/// Every setting of the bridge except the token.
struct BridgeConfig
{
    ListenAddress listen;
    AccessPolicy access;
    SessionPolicy sessions;
    qint64 maxConnectorMessageBytes = 0;
};

} // namespace bridge
