#include "bridge/http/refusal.h"

#include "bridge/base/fixed_limits.h"

using namespace Qt::StringLiterals;

namespace bridge::refuse {
namespace {

HeaderFields retryAfter()
{
    return {{"Retry-After", "5"}};
}

QByteArray serverError(const QString &message)
{
    return rpcError(RpcCode::ServerError, message);
}

QByteArray invalidRequest(const QString &message)
{
    return rpcError(RpcCode::InvalidRequest, message);
}

} // namespace

Refusal malformed(const QString &what)
{
    return {400, "malformed_http"_L1, invalidRequest(u"Bad Request: "_s + what)};
}

Refusal headTooLarge()
{
    return {431, "head_too_large"_L1, invalidRequest(u"Request head too large"_s)};
}

Refusal notFound()
{
    return {404, "not_found"_L1, R"({"error":"not found"})"};
}

Refusal host()
{
    return {403, "host_not_allowed"_L1, serverError(u"Forbidden: Host missing or not allowed"_s)};
}

Refusal origin()
{
    return {403, "origin_not_allowed"_L1, serverError(u"Forbidden: Origin not allowed"_s)};
}

Refusal notElevated()
{
    return {403, "not_elevated"_L1,
            serverError(u"Forbidden: REA Bridge runs as administrator, and this client doesn't"_s)};
}

Refusal unauthorized()
{
    return {401,
            "unauthorized"_L1,
            R"({"error":"unauthorized"})",
            {{"WWW-Authenticate", R"(Bearer realm="rea")"}}};
}

Refusal bodyTooLarge()
{
    return {413, "body_too_large"_L1, invalidRequest(u"Request body too large"_s)};
}

Refusal notJson()
{
    return {400, "not_json"_L1,
            rpcError(RpcCode::ParseError, u"Parse error: body is not valid JSON"_s)};
}

Refusal tooDeep()
{
    return notMcp(u"JSON is nested more than %1 deep"_s.arg(limits::jsonDepth));
}

Refusal unknownSession()
{
    return {404, "unknown_session"_L1, rpcError(RpcCode::SessionNotFound, u"Session not found"_s)};
}

Refusal noSession()
{
    return {400, "no_session"_L1,
            invalidRequest(u"Bad Request: no session ID; send initialize first"_s)};
}

Refusal probe()
{
    Refusal refusal = noSession();
    refusal.answersProbe = true;
    return refusal;
}

Refusal method()
{
    return {405,
            "method_not_allowed"_L1,
            serverError(u"Method not allowed"_s),
            {{"Allow", "GET, POST, DELETE"}}};
}

Refusal notAcceptable()
{
    return {406, "not_acceptable"_L1,
            serverError(u"Not Acceptable: Accept must allow text/event-stream, or for a POST "
                        "application/json"_s)};
}

Refusal mediaType()
{
    return {415, "unsupported_media_type"_L1,
            serverError(u"Unsupported Media Type: Content-Type must be application/json"_s)};
}

Refusal notMcp(const QString &flaw)
{
    return {400, "invalid_message"_L1, invalidRequest(u"Invalid Request: "_s + flaw)};
}

Refusal protocolVersion()
{
    return {400, "unsupported_protocol_version"_L1,
            serverError(u"Bad Request: unsupported MCP-Protocol-Version"_s)};
}

Refusal sessionLimit(const QString &limit)
{
    return {503, "session_limit"_L1,
            rpcError(RpcCode::ServerError, u"Too many active sessions; close one or retry later"_s,
                     {}, limit),
            retryAfter()};
}

Refusal overloaded(const QString &why)
{
    return {503, "session_overloaded"_L1, serverError(why), retryAfter()};
}

Refusal couldNotStart(const QString &cause)
{
    return {500, "could_not_start"_L1,
            rpcError(RpcCode::ServerError, u"Could not start REA"_s, {}, cause)};
}

Refusal internal()
{
    return {500, "internal_error"_L1, serverError(u"Internal error"_s)};
}

} // namespace bridge::refuse
