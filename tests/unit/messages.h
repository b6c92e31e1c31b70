#pragma once

#include "bridge/protocol/envelope.h"

/// JSON-RPC messages for tests. A client's are parsed, and REA's are lines.
namespace sample {

constexpr int initializeId = 100;

inline QByteArray line(const QByteArray &members)
{
    return R"({"jsonrpc":"2.0",)" + members + '}';
}

inline QByteArray lineWithId(int id, const QByteArray &members)
{
    return line(R"("id":)" + QByteArray::number(id) + ',' + members);
}

inline bridge::Message fromClient(const QByteArray &bytes)
{
    return bridge::readClientInput(bytes).messages.first();
}

inline bridge::Message request(int id, const QByteArray &method = "tools/list",
                               const QByteArray &params = "{}")
{
    return fromClient(lineWithId(id, R"("method":")" + method + R"(","params":)" + params));
}

inline bridge::Message initialize()
{
    return request(initializeId, "initialize",
                   R"({"protocolVersion":"2025-06-18","capabilities":{},)"
                   R"("clientInfo":{"name":"editor","version":"1"}})");
}

inline bridge::Message initialized()
{
    return fromClient(line(R"("method":"notifications/initialized")"));
}

inline bridge::Message toolCall(int id)
{
    return request(id, "tools/call", R"({"name":"open_binary","_meta":{"progressToken":"p"}})");
}

/// A request of the stateless revision, which says who the client is.
inline bridge::Message stateless(int id, const QByteArray &method = "tools/list")
{
    return request(id, method,
                   R"({"name":"open_binary","_meta":{)"
                   R"("io.modelcontextprotocol/protocolVersion":"2026-07-28",)"
                   R"("io.modelcontextprotocol/clientCapabilities":{},)"
                   R"("io.modelcontextprotocol/clientInfo":{"name":"agent","version":"2"}}})");
}

inline bridge::Message cancellation(int id)
{
    return fromClient(line(R"("method":"notifications/cancelled","params":{"requestId":)"
                           + QByteArray::number(id) + '}'));
}

inline QByteArray result(int id)
{
    return lineWithId(id, R"("result":{})");
}

inline QByteArray error(int id)
{
    return lineWithId(id, R"("error":{"code":-32602,"message":"no"})");
}

inline QByteArray initializeResult()
{
    return lineWithId(initializeId, R"("result":{"protocolVersion":"2025-06-18",)"
                                    R"("serverInfo":{"name":"rea","version":"3.1.0"}})");
}

inline QByteArray notification()
{
    return line(R"("method":"notifications/tools/list_changed")");
}

/// Reports that the call from `toolCall` is half done.
inline QByteArray progress()
{
    return line(R"("method":"notifications/progress",)"
                R"("params":{"progressToken":"p","progress":1,"total":2})");
}

} // namespace sample
