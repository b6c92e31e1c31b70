#include "bridge/protocol/stand_in.h"

#include "bridge/protocol/rpc_error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace bridge::stand_in {

QByteArray pong(const RpcId &id, bool isStateless)
{
    return isStateless ? rpcError(RpcCode::MethodNotFound, u"Method not found"_s, id)
                       : R"({"jsonrpc":"2.0","result":{},"id":)" + id.token + '}';
}

Message denial(const Message &call, const QString &why)
{
    const QJsonObject text{{u"type"_s, u"text"_s}, {u"text"_s, why}};
    QJsonObject result{{u"content"_s, QJsonArray{text}}, {u"isError"_s, true}};
    if (!call.protocolVersion.isEmpty()) // The stateless revision gives every result a type.
        result.insert(u"resultType"_s, u"complete"_s);
    return {.kind = Message::Kind::Result,
            .bytes = R"({"jsonrpc":"2.0","result":)"
                     + QJsonDocument(result).toJson(QJsonDocument::Compact) + R"(,"id":)"
                     + call.id.token + '}',
            .id = call.id,
            .isToolError = true};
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
