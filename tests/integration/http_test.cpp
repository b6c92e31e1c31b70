#include "support/test_host.h"

#include <QTcpServer>

TEST_CASE("refusals come in their order, and start no process")
{
    const TestHost host(Variables{{"MAX_BODY_BYTES", "1024"}});
    const Endpoint &at = host.endpoint;
    // Wrong in every way at first, and then in one way fewer each time.
    Headers headers{{"host", "evil"},
                    {"origin", "http://evil"},
                    {"authorization", "Bearer x"},
                    {"mcp-session-id", "stale"},
                    {"accept", "text/html"},
                    {"content-type", "text/plain"}};
    QByteArray body(1025, '{');
    CHECK(at.request("POST /other", body, headers).body() == R"({"error":"not found"})");
    CHECK(at.request("POST /healthz").status() == 404);
    CHECK(at.post(body, headers).json()["error"]["message"].toString().contains("Host"));
    headers.remove("host");
    CHECK(at.post(body, headers).refusal() == "403 -32000");
    headers.remove("origin");
    CHECK(at.post(body, headers).header("www-authenticate") == R"(Bearer realm="rea")");
    headers.remove("authorization");
    CHECK(at.post(body, headers).refusal() == "413 -32600");
    CHECK(at.post("\"\xff\"", headers).refusal() == "400 -32700");
    CHECK(at.post(QByteArray(513, '['), headers).refusal() == "400 -32600");
    CHECK(at.post(rpc("ping", 1), headers).refusal() == "404 -32001");
    headers.remove("mcp-session-id");
    CHECK(at.post(rpc("server/discover", 1), headers).refusal() == "400 -32600");
    CHECK(at.request("PUT /mcp", {}, headers).refusal() == "400 -32600");
    body = initialize().insert(1, R"("extra":1,)");
    CHECK(at.post(body, headers).refusal() == "406 -32000");
    headers.remove("accept");
    CHECK(at.post(body, headers).refusal() == "415 -32000");
    CHECK(at.post(body).refusal() == "400 -32600");

    CHECK(at.liveProcesses() == 0);
    CHECK(host.notes("started") == 0);
    for (const int status : {400, 401, 403, 404, 406, 413, 415})
        CHECK(host.logged({{"msg", "request refused"}, {"status", status}}).contains("request_id"));
}

TEST_CASE("a refusal inside a session harms nothing in it")
{
    const TestHost host;
    McpSession session(host.endpoint, initialize("2031-01-01"));
    HttpClient waiting = session.post(toolCall("held", 1));
    waiting.nextMessage();

    CHECK(session.request("BREW").header("allow") == "GET, POST, DELETE");
    CHECK(session.request("GET", {}, {{"accept", "application/json"}}).refusal() == "406 -32000");
    CHECK(session.post(initialize()).refusal() == "400 -32600");
    CHECK(session.post(R"({"jsonrpc":"2.0","method":"ping","id":1.0})").refusal() == "400 -32600");
    CHECK(session.post('[' + rpc("ping", 2) + ',' + rpc("ping", 2) + ']').refusal()
          == "400 -32600");
    for (const char *method : {"POST", "GET", "DELETE"})
        CHECK(session.request(method, rpc("ping", 2), {{"mcp-protocol-version", "1999"}}).refusal()
              == "400 -32000");
    for (const char *version : {"2024-11-05", "2031-01-01"})
        CHECK(session.post(rpc("ping", version), {{"mcp-protocol-version", version}}).status()
              == 200);

    session.post(rpc("release")).status();
    CHECK(waiting.messages().last()["result"].isObject());
}

TEST_CASE("a huge body is refused from the head, and the client sees why")
{
    const TestHost host;
    const QByteArray body(30 << 20, 'x');
    CHECK(host.endpoint.post(body, {{"authorization", ""}}).status() == 401);
    CHECK(host.endpoint.post(body).status() == 413);
    CHECK(
        host.endpoint.post({}, {{"content-length", "9999999"}, {"expect", "100-continue"}}).status()
        == 413);
    CHECK(host.endpoint
              .post(QByteArray("10000\r\n" + QByteArray(0x10000, ' ') + "\r\n").repeated(64),
                    {{"content-length", ""}, {"transfer-encoding", "chunked"}})
              .status()
          == 413);
}

TEST_CASE("oversized heads, garbage and WebSockets are refused")
{
    const TestHost host;
    CHECK(host.endpoint.request("GET /healthz", {}, {{"a", QByteArray(33'000, 'x')}}).status()
          == 431);
    CHECK(host.endpoint.request("GET").status() == 400);
    CHECK(host.endpoint.request("GET /mcp", {}, {{"upgrade", "websocket"}})
              .body()
              .contains("WebSocket"));
    CHECK(host.endpoint.liveProcesses() == 0);
}

TEST_CASE("the bridge also listens on ::1, where there is one")
{
    const TestHost host;
    // The host opens ::1 second, and answers nothing until both addresses are open.
    REQUIRE(host.endpoint.request("GET /healthz").status() == 200);
    const bool hasIpv6 = QTcpServer().listen(QHostAddress::LocalHostIPv6);
    CHECK(HttpClient(host.endpoint.port, QHostAddress::LocalHostIPv6).isClosed() == !hasIpv6);
}

TEST_CASE("event streams name their charset, and a notification with null params gets 202")
{
    const TestHost host;
    const McpSession session(host.endpoint);
    CHECK(session.post(rpc("ping", 1)).header("content-type")
          == "text/event-stream; charset=utf-8");
    CHECK(session.listen().header("content-type") == "text/event-stream; charset=utf-8");
    CHECK(session.post(R"({"jsonrpc":"2.0","method":"notifications/initialized","params":null})")
              .status()
          == 202);
}

TEST_CASE("a client's probes are refused without a warning")
{
    const TestHost host;
    CHECK(host.endpoint.post(rpc("server/discover", 1)).refusal() == "400 -32600");
    CHECK(host.logged({{"reason", "no_session"}})["level"] == "INFO");
    CHECK(host.endpoint.request("GET /.well-known/oauth-protected-resource").status() == 404);
    CHECK(host.logged({{"reason", "not_found"}})["level"] == "INFO");
    CHECK(host.endpoint.post(rpc("tools/list", 1)).status() == 400);
    CHECK_FALSE(host.logged({{"reason", "no_session"}, {"level", "WARN"}}).isEmpty());
}
