#pragma once

#include "bridge/protocol/message.h"

namespace bridge {

enum class RpcCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InternalError = -32603,
    SessionNotFound = -32001,
    ServerError = -32000,
};

/// Builds a JSON-RPC error that comes from the bridge itself. Without `id` it answers no request in
/// particular. A `detail` becomes `data.detail`.
QByteArray rpcError(RpcCode code, const QString &message, const RpcId &id = {},
                    const QString &detail = {});

/// Builds the notification that cancels a request. `reason` is inserted as it is, so it must hold
/// nothing that JSON would have to escape.
QByteArray cancellation(const RpcId &id, const char *reason);

} // namespace bridge
