#include "support/mcp_client.h"

QByteArray rpc(const QString &method, const QJsonValue &id, const QJsonObject &params)
{
    QJsonObject message{{"jsonrpc", "2.0"}, {"method", method}, {"params", params}};
    message.insert("id", id);
    return toJson(message);
}

QByteArray toolCall(const QString &name, const QJsonValue &id, const QJsonObject &arguments)
{
    return rpc(
        "tools/call", id,
        {{"name", name}, {"arguments", arguments}, {"_meta", QJsonObject{{"progressToken", id}}}});
}

QByteArray statelessRpc(const QString &method, QJsonObject params, const QJsonValue &id)
{
    params["_meta"] = QJsonObject{{"io.modelcontextprotocol/protocolVersion", "2026-07-28"},
                                  {"io.modelcontextprotocol/clientCapabilities", QJsonObject()}};
    return rpc(method, id, params);
}

QByteArray initialize(const QString &revision, const QString &client)
{
    return rpc("initialize", 0,
               {{"protocolVersion", revision},
                {"capabilities", QJsonObject()},
                {"clientInfo", QJsonObject{{"name", client}, {"version", "1.2"}}}});
}

QByteArray Endpoint::serialize(const QByteArray &line, const QByteArray &body,
                               const Headers &headers) const
{
    Headers all{{"host", "127.0.0.1:" + QByteArray::number(port)},
                {"authorization", "Bearer " + token},
                {"accept", "application/json, text/event-stream"},
                {"content-type", "application/json"},
                {"content-length", QByteArray::number(body.size())}};
    all.insert(headers);
    QByteArray text = line + " HTTP/1.1\r\n";
    for (const auto &[name, value] : all.asKeyValueRange())
        text += value.isEmpty() ? QByteArray() : name + ": " + value + "\r\n";
    return text + "\r\n" + body;
}

HttpClient Endpoint::request(const QByteArray &line, const QByteArray &body,
                             const Headers &headers) const
{
    HttpClient client(port);
    client.send(serialize(line, body, headers));
    return client;
}

HttpClient Endpoint::post(const QByteArray &body, const Headers &headers) const
{
    return request("POST /mcp", body, headers);
}

int Endpoint::liveProcesses() const
{
    return request("GET /healthz").json()["sessions"].toInt(-1);
}

McpSession::McpSession(Endpoint at, const QByteArray &hello)
    : endpoint(std::move(at))
{
    HttpClient reply = endpoint.post(hello);
    REQUIRE(reply.status() == 200);
    id = reply.header("mcp-session-id");
    REQUIRE(reply.messages().last()["result"].isObject());
    REQUIRE(post(rpc("notifications/initialized")).status() == 202);
}

HttpClient McpSession::request(const QByteArray &method, const QByteArray &body,
                               Headers headers) const
{
    headers["mcp-session-id"] = id;
    return endpoint.request(method + " /mcp", body, headers);
}

HttpClient McpSession::post(const QByteArray &body, const Headers &headers) const
{
    return request("POST", body, headers);
}

HttpClient McpSession::listen(const QByteArray &lastEventId) const
{
    HttpClient stream = request("GET", {}, {{"last-event-id", lastEventId}});
    stream.status();
    return stream;
}

QJsonValue McpSession::call(const QString &tool, const QJsonObject &arguments)
{
    const QJsonValue reply =
        post(toolCall(tool, ++m_lastRequest, arguments), {{"accept", "application/json"}}).json();
    CAPTURE(reply["error"]);
    REQUIRE(reply["result"].isObject());
    return reply["result"]["structuredContent"];
}

void McpSession::makeServerSay(const QByteArray &bytes, int times)
{
    call("raw", {{"hex", QString(bytes.toHex())}, {"times", times}, {"then_reply", true}});
}

bool McpSession::isOpen() const
{
    return post(rpc("notifications/nothing")).status() == 202;
}
