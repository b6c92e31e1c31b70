#include "probes.h"
#include "support/stdio_client.h"

#include <QElapsedTimer>

namespace {

/// A host that dies if it needs more memory than this, and so fails its test.
class CappedHost : public TestHost
{
public:
    explicit CappedHost(qint64 mebibytes, const Variables &variables = {})
        : TestHost(variables)
    {
        // The limit counts whole stacks, little as they use of them: 8 MiB for each thread.
        constexpr qint64 atRest = 96;
        if (!isSanitized)
            limit(*this, RLIMIT_DATA, (atRest + mebibytes) * MiB);
    }

    ~CappedHost() { CHECK(isAlive(process.processId())); }

    bool givesMemoryBack() const
    {
        return isSanitized
               || eventually([this] { return ownMemory(process.processId()) < 16 * MiB; });
    }
};

QByteArray rawCall(const QJsonValue &id, const QByteArray &bytes, int times = 1)
{
    return toolCall("raw", id, {{"hex", QString(bytes.toHex())}, {"times", times}});
}

/// A server that answers the first ping with one line of `bytes`, without holding it in memory.
Variables answeringWith(qint64 bytes)
{
    const QByteArray start = R"({"jsonrpc":"2.0","id":1,"result":{"list":[")";
    const QByteArray end = R"("]}})";
    const QString script =
        R"(read -r _; echo '{"jsonrpc":"2.0","id":0,"result":{}}'; grep -q ping || exit
                              printf %s "$1"; head -c "$2" /dev/zero | tr '\0' x; echo "$3"; cat >/dev/null)";
    const QJsonArray words{"-c",
                           script,
                           "sh",
                           QString(start),
                           QString::number(bytes - start.size() - end.size()),
                           QString(end)};
    return {{"REA_COMMAND", "/bin/sh"}, {"REA_ARGS", toJson(words)}};
}

} // namespace

TEST_CASE("a head may have 32 KiB and 100 fields, and no more")
{
    const CappedHost host(0);
    const auto statusOf = [&](const QByteArray &fields, qsizetype size) {
        const QByteArray start = "GET /healthz HTTP/1.1\r\nHost: localhost\r\n" + fields + "Fill: ";
        HttpClient client(host.endpoint.port);
        client.send(start.leftJustified(size - 4, 'x') + "\r\n\r\n");
        return client.status();
    };
    CHECK(statusOf({}, 32768) == 200);
    CHECK(statusOf({}, 32769) == 431);
    CHECK(statusOf(QByteArray("A: b\r\n").repeated(98), 1000) == 200);
    CHECK(statusOf(QByteArray("A: b\r\n").repeated(99), 1000) == 431);
}

TEST_CASE("a head may take 30 s, while a silent stream gets comments")
{
    const CappedHost host(0);
    HttpClient stream = McpSession(host.endpoint).post(toolCall("silent", 1));
    QElapsedTimer clock;
    clock.start();
    HttpClient inTime(host.endpoint.port);
    HttpClient late(host.endpoint.port);
    const QByteArray head = host.endpoint.serialize("GET /healthz");
    inTime.send(head.chopped(1));
    stream.nextEvent();
    for (int comment = 0; comment < 2; ++comment) {
        late.send("G");
        CHECK(stream.nextEvent().value_or(HttpClient::Event()).isComment);
    }
    REQUIRE(eventually([&] { return clock.elapsed() >= 28'000; }));
    inTime.send(head.last(1));
    CHECK(inTime.status() == 200);
    CHECK(eventually([&] { return late.isClosed(); }, 10s));
    CHECK(clock.elapsed() >= 29'900);
    CHECK_FALSE(inTime.isClosed());
    CHECK_FALSE(stream.isClosed());
}

TEST_CASE("at 128 connections the idlest makes room, and with none idle the new one is closed")
{
    const CappedHost host(0);
    McpSession session(host.endpoint);
    session.call("stop_reading");
    std::vector<HttpClient> busy;
    const auto addBusy = [&] {
        busy.push_back(session.post(rpc("ping", static_cast<int>(busy.size()))));
        return busy.back().status();
    };
    const HttpClient older(host.endpoint.port);
    const HttpClient newer(host.endpoint.port);
    while (busy.size() < 126)
        REQUIRE(addBusy() == 200);
    CHECK_FALSE(older.isClosed());
    CHECK(addBusy() == 200);
    CHECK(eventually([&] { return older.isClosed(); }));
    CHECK_FALSE(newer.isClosed());
    CHECK(addBusy() == 200);
    CHECK(addBusy() == 0);
    CHECK_FALSE(busy.front().isClosed());
}

TEST_CASE("a request may nest 512 deep, fill the largest body, and batch 100")
{
    const CappedHost host(32);
    const McpSession session(host.endpoint);
    const auto nested = [](qsizetype depth) {
        return R"({"jsonrpc":"2.0","method":"note","params":{"a":)" + QByteArray(depth - 2, '[')
               + QByteArray(depth - 2, ']') + "}}";
    };
    CHECK(session.post(nested(512)).status() == 202);
    CHECK(session.post(nested(513)).refusal() == "400 -32600");
    CHECK(session.post(nested(2'000'000)).refusal() == "400 -32600");
    CHECK(session.post(rpc("note").leftJustified(4 * MiB)).status() == 202);
    CHECK(session.post(rpc("note").leftJustified(4 * MiB + 1)).refusal() == "413 -32600");
    CHECK(session.post('[' + QByteArrayList(100, rpc("note")).join(',') + ']').status() == 202);
    CHECK(session.post('[' + QByteArrayList(101, rpc("note")).join(',') + ']').refusal()
          == "400 -32600");
}

TEST_CASE("a session may have 1,024 requests in flight")
{
    const CappedHost host(0);
    McpSession session(host.endpoint);
    session.call("stop_reading");
    for (int id = 0; id < 1024;) {
        QByteArrayList batch;
        while (batch.size() < 64)
            batch.append(rpc("ping", id++));
        REQUIRE(session.post('[' + batch.join(',') + ']').status() == 200);
    }
    CHECK(session.post(rpc("ping", "more")).refusal() == "503 -32000");
    CHECK(session.isOpen());

    StdioClient client(host);
    client.shakeHands();
    client.call("stop_reading");
    for (int id = 1; id <= 1025; ++id)
        client.send(rpc("ping", id));
    const auto row = [&host] { return host.cli({"sessions", "--json"}).json()[1]; };
    CHECK(eventually([&] { return row()["in_flight"] == 1024; }));
    host.cli({"kill", row()["id"].toString()});
    for (int id = 1; id <= 1025; ++id) // The last one was waiting for its turn.
        REQUIRE(client.next()["id"] == id);
}

TEST_CASE("input that the server doesn't read is limited to 128 MiB")
{
    const CappedHost host(128 + 32);
    McpSession session(host.endpoint);
    session.call("stop_reading");
    const QByteArray note = rpc("note").insert(1, QByteArray(4 * MiB - rpc("note").size(), ' '));
    for (int sent = 0; sent < 32; ++sent)
        REQUIRE(session.post(note).status() == 202);
    CHECK(session.post(note).refusal() == "503 -32000");
    CHECK(session.request("DELETE").status() == 200);
    CHECK(host.givesMemoryBack());
}

TEST_CASE("a message of 256 MiB crosses whole")
{
    const CappedHost host(256 + 32, answeringWith(256 * MiB));
    const McpSession session(host.endpoint);
    CHECK(session.post(rpc("ping", 1), {{"accept", "application/json"}}).body().size()
          == 256 * MiB);
    CHECK(host.givesMemoryBack());

    StdioClient client(host);
    client.shakeHands();
    client.send(rpc("ping", 1));
    REQUIRE(eventually(
        [&] {
            return client.process.bytesAvailable() > 256 * MiB
                   || !isAlive(host.process.processId());
        },
        120s));
    CHECK(client.process.bytesAvailable() == 256 * MiB + 1);
    if (!isSanitized)
        CHECK(eventually([&] { return ownMemory(client.process.processId()) < 16 * MiB; }));
}

TEST_CASE("initialize is answered when the output limit ends a session that is starting")
{
    const CappedHost host(256 + 32,
                          {{"REA_COMMAND", "/bin/cat"}, {"REA_ARGS", R"(["/dev/zero"])"}});
    CHECK(host.endpoint.post(initialize()).nextMessage()["error"]["message"]
          == "Session ended: over 256 MiB of undelivered output");
}

TEST_CASE("a message of one byte more, or far more, ends its session alone, with the reason")
{
    const CappedHost host(256 + 32, answeringWith(GENERATE(256 * MiB + 1, 4096 * MiB)));
    const McpSession bystander(host.endpoint);
    const QJsonValue reply = McpSession(host.endpoint).post(rpc("ping", 1)).nextMessage();
    CHECK(reply["error"]["message"] == "Session ended: over 256 MiB of undelivered output");
    CHECK(bystander.isOpen());
    CHECK(host.givesMemoryBack());
}

TEST_CASE("a client that doesn't read is kept 256 MiB, and then its session ends")
{
    // Short messages are copied to the socket, and long ones shared with it.
    const int size = GENERATE(1 << 15, 1 << 20);
    CAPTURE(size);
    const CappedHost host(256 + 96);
    McpSession session(host.endpoint);
    HttpClient deaf = session.listen();
    deaf.socket().setReadBufferSize(1024);
    const QByteArray news =
        rpc("news").insert(1, QByteArray(size - rpc("news").size(), ' ')) + '\n';
    const int inMiB = static_cast<int>(MiB / size);
    session.makeServerSay(news, 254 * inMiB);
    CHECK(session.isOpen());
    CHECK(session.post(rawCall(1, news, 32 * inMiB)).nextMessage()["error"]["code"] == -32603);
    CHECK_FALSE(host.logged({{"reason", "output_limit"}}).isEmpty());
    deaf.drop();
    CHECK(host.givesMemoryBack());
}

TEST_CASE("a thousand notifications wait for a stream, and one more drops the oldest")
{
    const int later = GENERATE(999, 1000);
    const CappedHost host(0);
    McpSession session(host.endpoint);
    session.makeServerSay(rpc("oldest") + '\n');
    session.makeServerSay(rpc("news") + '\n', later);
    HttpClient replaced = session.listen();
    HttpClient current = session.listen();
    const QList<QJsonValue> waited = replaced.messages();
    CHECK(waited.size() == 1000);
    CHECK(waited.first()["method"] == (later < 1000 ? "oldest" : "news"));
    if (later == 1000)
        CHECK(host.logged({{"level", "WARN"}, {"count", 1}}).contains("session_id"));

    session.makeServerSay(rpc("latest") + '\n');
    CHECK(current.nextMessage()["method"] == "latest");
}

TEST_CASE("a thousand events are kept to resume a stream, and one more drops the oldest")
{
    const int later = GENERATE(999, 1000);
    const CappedHost host(0);
    McpSession session(host.endpoint);
    HttpClient first = session.listen();
    const QByteArray opening = first.nextEvent().value().id;
    session.makeServerSay(rpc("oldest") + '\n');
    session.makeServerSay(rpc("news") + '\n', later);
    HttpClient resumed = session.listen(opening);
    REQUIRE(session.request("DELETE").status() == 200);
    const QList<QJsonValue> kept = resumed.messages();
    CHECK(kept.size() == 1000);
    CHECK(kept.first()["method"] == (later < 1000 ? "oldest" : "news"));
}

TEST_CASE("out of descriptors, a session fails to start, leaks none, and harms no other")
{
    if (isSanitized) {
        WARN("Skipped: UndefinedBehaviorSanitizer needs descriptors of its own.");
        return;
    }
    const TestHost host;
    McpSession bystander(host.endpoint);
    const qint64 pid = host.process.processId();
    bystander.pid();
    const qsizetype before = openDescriptors(pid);
    QSet<int> statuses;
    for (qsizetype spare = 2; spare < 20 && !statuses.contains(200); ++spare) {
        limit(host, RLIMIT_NOFILE, before + spare);
        HttpClient reply = host.endpoint.post(initialize());
        statuses.insert(reply.status());
        host.endpoint
            .request("DELETE /mcp", {}, {{"mcp-session-id", reply.header("mcp-session-id")}})
            .status();
        reply.drop();
        REQUIRE(eventually([&] { return openDescriptors(pid) <= before; }));
    }
    CHECK(statuses == QSet{200, 500});
    CHECK(bystander.pid() > 0);

    // With none to spare, Qt closes the local socket at the first caller.
    limit(host, RLIMIT_NOFILE, 8);
    CHECK(host.cli({"sessions"}).code == 1);
    limit(host, RLIMIT_NOFILE, RLIM_INFINITY);
    CHECK(eventually([&] { return host.cli({"sessions"}).code == 0; }));
    StdioClient(host).shakeHands();
}
