#include "bridge/protocol/stand_in.h"

#include "bridge/protocol/rpc_error.h"

using namespace Qt::StringLiterals;

namespace bridge::stand_in {

QByteArray pong(const RpcId &id, bool isStateless)
{
    return isStateless ? rpcError(RpcCode::MethodNotFound, u"Method not found"_s, id)
                       : R"({"jsonrpc":"2.0","result":{},"id":)" + id.token + '}';
}

QByteArray notification(const char *method)
{
    return R"({"jsonrpc":"2.0","method":")" + QByteArray(method) + R"("})";
}

QByteArray notification(const char *method, const RpcId &subscription, const QByteArray &members)
{
    return R"({"jsonrpc":"2.0","method":")" + QByteArray(method) + R"(","params":{)" + members
           + R"("_meta":{"io.modelcontextprotocol/subscriptionId":)" + subscription.token + "}}}";
}

} // namespace bridge::stand_in
