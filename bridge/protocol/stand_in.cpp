#include "bridge/protocol/stand_in.h"

#include "bridge/protocol/json_text.h"
#include "bridge/protocol/rpc_error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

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
    const QJsonObject result{{u"content"_s, QJsonArray{text}}, {u"isError"_s, true}};
    Message denied = reply(call, result);
    denied.isToolError = true;
    return denied;
}

Message reply(const Message &request, const QJsonObject &result)
{
    const Message built =
        plainReply(request.id, QJsonDocument(result).toJson(QJsonDocument::Compact));
    return request.protocolVersion.isEmpty() ? built : asStateless(built, request.method, {});
}

Message plainReply(const RpcId &id, const QByteArray &result)
{
    const QByteArray start = R"({"jsonrpc":"2.0","result":)" + result + R"(,"id":)";
    return {.kind = Message::Kind::Result,
            .bytes = start + id.token + '}',
            .id = {id.value, id.token, start.size()}};
}

void addTools(Message &reply, const QByteArray &tools)
{
    const JsonText::Members result = JsonText(reply.bytes)["result"].members();
    const JsonText listed = result["tools"];
    if (!listed.isArray() || result["nextCursor"].bytes().startsWith('"'))
        return;
    const bool isEmpty = listed.bytes().sliced(1).trimmed().size() == 1;
    reply.insert(listed.end() - 1, isEmpty ? tools : ',' + tools);
}

void addInstruction(Message &reply, const QString &sentence)
{
    const auto quoted = [](const QString &text) {
        return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    };
    const JsonText result = JsonText(reply.bytes)["result"];
    const JsonText::Members members = result.members();
    if (const JsonText given = members["instructions"]; given.bytes().startsWith('"'))
        reply.insert(given.end() - 1, quoted(u"\n\n"_s + sentence).sliced(1).chopped(1));
    else if (!members.isEmpty() && !members.contains("instructions"))
        reply.insert(result.end() - 1, R"(,"instructions":)" + quoted(sentence));
}

Message asStateless(Message reply, const QString &method, const PeerInfo &server)
{
    // Only the version and the id can come before the result.
    static const QRegularExpression start(uR"("result"\s*:\s*\{\s*(\}?))"_s);
    const QRegularExpressionMatch match =
        start.match(QString::fromLatin1(reply.bytes.left(reply.id.token.size() + 256)));
    if (reply.kind != Message::Kind::Result || !match.hasMatch())
        return reply;

    QJsonObject added{{u"resultType"_s, u"complete"_s}};
    if (method.endsWith(u"/list") || method == u"resources/read") {
        added.insert(u"ttlMs"_s, 0);
        added.insert(u"cacheScope"_s, u"private"_s);
    }
    // The server's name is optional, and a second `_meta` would be an error.
    if (!server.name.isEmpty() && !reply.bytes.contains(R"("_meta")"))
        added.insert(u"_meta"_s, QJsonObject{{u"io.modelcontextprotocol/serverInfo"_s,
                                              QJsonObject{{u"name"_s, server.name},
                                                          {u"version"_s, server.version}}}});
    QByteArray members = QJsonDocument(added).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    if (match.capturedLength(1) == 0)
        members += ',';
    reply.insert(match.capturedStart(1), members);
    return reply;
}

QByteArray acknowledgement(const RpcId &subscription, const QJsonObject &filter)
{
    return notification("notifications/subscriptions/acknowledged", subscription,
                        R"("notifications":)" + QJsonDocument(filter).toJson(QJsonDocument::Compact)
                            + ',');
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
