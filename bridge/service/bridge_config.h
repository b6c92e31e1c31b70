#pragma once

#include "bridge/model/session_config.h"
#include "bridge/protocol/access_config.h"
#include "bridge/protocol/listen_address.h"

namespace bridge {

/// Every setting of the bridge except the token.
struct BridgeConfig
{
    ListenAddress listen;
    AccessConfig access;
    SessionConfig sessions;
    qint64 maxConnectorMessageBytes = 0;
};

} // namespace bridge
