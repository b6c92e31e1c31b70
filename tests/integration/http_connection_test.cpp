#include "support/test_host.h"

#include <QRandomGenerator>

#include <csignal>

#include <sys/socket.h>

namespace {

Headers chunkedHeaders()
{
    return {{"content-length", ""}, {"transfer-encoding", "chunked"}};
}

QByteArray chunkOf(const QByteArray &data, const QByteArray &extension = {})
{
    return QByteArray::number(data.size(), 16) + extension + "\r\n" + data + "\r\n";
}

/// The bytes of a POST in this session.
QByteArray postBytes(const McpSession &session, const QByteArray &body, Headers headers = {})
{
    headers["mcp-session-id"] = session.id;
    return session.endpoint.serialize("POST /mcp", body, headers);
}

/// Whether the connection answers one more request, with nothing else before the answer.
bool servesAnother(HttpClient &client, const Endpoint &endpoint)
{
    client.nextResponse();
    client.send(endpoint.serialize("GET /healthz"));
    return client.status() == 200 && client.json()["status"] == "ok";
}

} // namespace

TEST_CASE("Expect is answered once, before the body is sent")
{
    const TestHost host;
    const McpSession session(host.endpoint);
    const QByteArray ping = rpc("ping", 1);
    HttpClient client = session.post(
        {}, {{"content-length", QByteArray::number(ping.size())}, {"expect", "100-continue"}});
    CHECK(client.status() == 100);
    client.nextResponse();
    client.send(ping);
    CHECK(client.status() == 200);
    CHECK(client.nextMessage()["id"] == 1);
}

TEST_CASE("an offer to upgrade to h2c is ignored")
{
    const TestHost host;
    const McpSession session(host.endpoint);
    HttpClient client =
        session.post(rpc("ping", 1), {{"connection", "Upgrade"}, {"upgrade", "h2c"}});
    CHECK(client.nextMessage()["id"] == 1);
    CHECK(servesAnother(client, host.endpoint));
}

TEST_CASE("a pipelined request waits until the reply before it has ended")
{
    const TestHost host;
    const McpSession session(host.endpoint);
    HttpClient client(host.endpoint.port);
    client.send(postBytes(session, toolCall("held", 1)) + host.endpoint.serialize("GET /nowhere"));
    CHECK(client.nextMessage()["params"]["progress"] == 1);
    client.send(host.endpoint.serialize("GET /healthz?x"));
    session.post(rpc("release")).status();
    CHECK(client.messages().last()["id"] == 1);
    client.nextResponse();
    CHECK(client.status() == 404);
    client.nextResponse();
    CHECK(client.body() == R"({"status":"ok","sessions":1})");
}

TEST_CASE("each pipelined request needs the token of its own")
{
    const TestHost host;
    const McpSession session(host.endpoint);
    const QByteArray first = GENERATE(true, false) ? postBytes(session, rpc("note"))
                                                   : host.endpoint.serialize("GET /healthz");
    HttpClient client(host.endpoint.port);
    client.send(first
                + host.endpoint.serialize("DELETE /mcp", {},
                                          {{"authorization", ""}, {"mcp-session-id", session.id}}));
    CHECK(client.status() / 100 == 2);
    client.nextResponse();
    CHECK(client.status() == 401);
    CHECK(servesAnother(client, host.endpoint));
    CHECK(session.isOpen());
}

TEST_CASE("too much pipelined input closes the connection after the reply under way")
{
    const TestHost host;
    const McpSession session(host.endpoint);
    HttpClient client = session.post(toolCall("held", 1));
    client.nextMessage();
    // This is more than the kernel buffers, so the host has read past its limit once it is sent.
    client.send(host.endpoint.serialize("GET /healthz").repeated(100'000));
    REQUIRE(eventually([&] { return client.socket().bytesToWrite() == 0; }));
    session.post(rpc("release")).status();
    CHECK(client.messages().last()["id"] == 1);
    client.nextResponse();
    CHECK(client.status() == 0);
}

TEST_CASE("chunked requests cross whole, with any chunks, extensions and trailers")
{
    const TestHost host;
    const McpSession session(host.endpoint);
    QRandomGenerator random(1);
    constexpr int requests = 40;
    const auto textOf = [](int id) { return QString("0\r\n\r\n").repeated(id * id * 10); };
    HttpClient client(host.endpoint.port);
    for (int id = 0; id < requests; ++id) {
        const QByteArray body = toolCall("echo", id, {{"text", textOf(id)}});
        QByteArray bytes = postBytes(session, {}, chunkedHeaders());
        for (qsizetype at = 0, size = 0; at < body.size(); at += size) {
            size = 1 + random.bounded(1 << random.bounded(14));
            bytes += chunkOf(body.mid(at, size), id % 3 == 0 ? ";a=b" : "");
        }
        client.send(bytes + (id % 2 == 0 ? "0\r\n\r\n" : "0\r\nA: b\r\nC: d\r\n\r\n"));
        REQUIRE(client.messages().last()["result"]["structuredContent"]["text"] == textOf(id));
        client.nextResponse();
    }
}

TEST_CASE("a trailer that looks like a request is not served")
{
    const TestHost host;
    const McpSession session(host.endpoint);
    // QHttpServer reads only the first two bytes of the trailers.
    const QByteArray trailers =
        "xx" + host.endpoint.serialize("DELETE /mcp", {}, {{"mcp-session-id", session.id}});
    HttpClient client(host.endpoint.port);
    client.send(postBytes(session, chunkOf(rpc("note")) + "0\r\n" + trailers, chunkedHeaders())
                + host.endpoint.serialize("GET /nowhere"));
    CHECK(client.status() == 202);
    client.nextResponse();
    CHECK(client.status() == 404);
    CHECK(session.isOpen());
}

TEST_CASE("a malformed chunk gets 400, and the connection closes")
{
    const TestHost host;
    HttpClient client = host.endpoint.post(chunkOf(initialize()) + "zz\r\n\r\n", chunkedHeaders());
    CHECK(client.refusal() == "400 -32600");
    CHECK(eventually([&] { return client.isClosed(); }));
    CHECK(host.notes("started") == 0);
}

TEST_CASE("QHttpServer keeps the fields of the largest head that the guard allows")
{
    const TestHost host;
    const McpSession session(host.endpoint);
    Headers headers{{"long", QByteArray(30'000, 'x')}};
    // The client adds five fields, and the session one.
    while (headers.size() < 100 - 6)
        headers["field" + QByteArray::number(headers.size())] = "\xe9";
    CHECK(session.post(rpc("ping", 1), headers).nextMessage()["id"] == 1);
}

TEST_CASE("a head may follow blank lines, end its lines with LF, and name a whole URL")
{
    const TestHost host;
    HttpClient client(host.endpoint.port);
    client.send("\r\n \n"
                + host.endpoint.serialize("POST http://localhost/%6dcp", initialize())
                      .replace("\r\n", "\n"));
    CHECK(client.nextMessage()["result"].isObject());
}

TEST_CASE("a target that only resembles the health check reaches no session")
{
    const TestHost host;
    const McpSession session(host.endpoint);
    const Headers noToken{{"authorization", ""}, {"mcp-session-id", session.id}};
    CHECK(host.endpoint.request("GET /mcp#://a/healthz", {}, noToken).status() == 404);
    CHECK(host.endpoint.request("GET mcp#://a/healthz", {}, noToken).status() == 404);
}

TEST_CASE("a health check is answered without waiting for its body")
{
    const TestHost host;
    HttpClient client =
        host.endpoint.request("GET /healthz", {}, {{"content-length", "300000000"}});
    CHECK(client.json()["status"] == "ok");
    CHECK(client.header("connection") == "close");
}

TEST_CASE("a health check that asks for a WebSocket is an ordinary one")
{
    const TestHost host;
    HttpClient client = host.endpoint.request(
        "GET /healthz", {}, {{"connection", "Upgrade"}, {"upgrade", "websocket"}});
    CHECK(client.json()["status"] == "ok");
    CHECK(servesAnother(client, host.endpoint));
}

TEST_CASE("a refusal of HEAD has no body")
{
    const TestHost host;
    HttpClient client = host.endpoint.request(GENERATE("HEAD /mcp", "HEAD /nowhere"));
    client.expectNoBody();
    CHECK(client.status() / 100 == 4);
    CHECK(servesAnother(client, host.endpoint));
}

TEST_CASE("the reply to HEAD states the length of the body that it leaves out")
{
    const TestHost host;
    const QByteArray path = GENERATE("/mcp", "/nowhere");
    const qsizetype length = host.endpoint.request("PUT " + path).body().size();
    CHECK(length > 0);
    CHECK(host.endpoint.request("HEAD " + path).header("content-length").toInt() == length);
}

TEST_CASE("a 204 states no length")
{
    const TestHost host;
    McpSession session(host.endpoint);
    HttpClient client = session.listen("unknown");
    CHECK(client.status() == 204);
    CHECK(client.header("content-length").isEmpty());
    CHECK(servesAnother(client, host.endpoint));
}

TEST_CASE("a client that goes on sending after an early refusal is not reset")
{
    const TestHost host;
    HttpClient client = host.endpoint.post(QByteArray(30 << 20, 'x'), {{"authorization", ""}});
    CHECK(client.status() == 401);
    // A reset would make the client's socket drop what it has not sent.
    qint64 unsent = client.socket().bytesToWrite();
    QObject::connect(&client.socket(), &QIODevice::bytesWritten,
                     [&unsent](qint64 sent) { unsent -= sent; });
    CHECK(eventually([&] { return client.isClosed(); }));
    CHECK(unsent == 0);
}

TEST_CASE("a long batch comes back whole as plain JSON")
{
    const TestHost host;
    const McpSession session(host.endpoint);
    const QString text(200'000, 'x');
    HttpClient client =
        session.post('[' + rpc("ping", 1) + ',' + toolCall("echo", 2, {{"text", text}}) + ']',
                     {{"accept", "application/json"}});
    CHECK(client.json()[1]["result"]["structuredContent"]["text"] == text);
    CHECK(servesAnother(client, host.endpoint));
}

TEST_CASE("clients that leave in the middle of a request or a stream do no harm")
{
    const TestHost host;
    McpSession session(host.endpoint);
    session.post(rpc("ping", 1), {{"content-length", "1000"}}).drop();
    session.listen().drop();
    HttpClient waiting = session.post(toolCall("held", 2));
    waiting.nextMessage();
    waiting.send(host.endpoint.serialize("GET /healthz"));
    waiting.drop();
    session.post(rpc("release")).status();

    CHECK(session.listen(waiting.lastEventId()).messages().last()["id"] == 2);
    session.request("DELETE").status();
    REQUIRE_FALSE(host.logged({{"reason", "closed_by_client"}}).isEmpty());
    for (const QJsonObject &line : host.log())
        CHECK(line["source"] != "qt");
}

TEST_CASE("QHttpServer logs nothing, whatever the logging rules say")
{
    const TestHost host({{"LOG_LEVEL", "debug"}, {"$QT_LOGGING_RULES", "qt.httpserver*=true"}});
    McpSession(host.endpoint).request("DELETE").status();
    REQUIRE_FALSE(host.logged({{"reason", "closed_by_client"}}).isEmpty());
    for (const QJsonObject &line : host.log())
        CHECK_FALSE(line["category"].toString().startsWith("qt.httpserver"));
}

TEST_CASE("a client that asks to close is served and closed")
{
    const TestHost host;
    HttpClient client = host.endpoint.request("GET /healthz", {}, {{"connection", "close"}});
    CHECK(client.status() == 200);
    CHECK(eventually([&] { return client.isClosed(); }));
}

TEST_CASE("an HTTP/1.0 client gets a stream without chunks")
{
    const TestHost host;
    HttpClient client(host.endpoint.port);
    client.send(host.endpoint.serialize("POST /mcp", initialize()).replace("HTTP/1.1", "HTTP/1.0"));
    CHECK(client.header("transfer-encoding").isEmpty());
    CHECK(client.messages().last()["result"].isObject());
}

TEST_CASE("a client that shuts its sending side still gets an immediate answer")
{
    const TestHost host;
    host.signal(SIGSTOP); // This makes the request and the end of input arrive together.
    HttpClient client = host.endpoint.request("GET /healthz");
    ::shutdown(static_cast<int>(client.socket().socketDescriptor()), SHUT_WR);
    host.signal(SIGCONT);
    CHECK(client.status() == 200);
}
