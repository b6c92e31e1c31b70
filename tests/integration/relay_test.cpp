#include "support/test_host.h"

namespace {

const Headers plainJson{{"accept", "application/json"}};

QJsonObject hexOf(const QByteArray &bytes)
{
    return {{"hex", QString(bytes.toHex())}};
}

} // namespace

TEST_CASE("bytes cross unchanged in both directions")
{
    const TestHost host;
    McpSession session(host.endpoint);
    const QByteArray odd = R"({"z":1.50,"big":12345678901234567890123,"s":"\ud83d \u00e9 漢"})";
    const QByteArray sent = R"({"params":)" + odd + ",\r\n" + R"("method":"x","jsonrpc":"2.0"})";
    CHECK(session.post("\xEF\xBB\xBF" + sent + '\n').status() == 202);
    CHECK(session.call("seen")["lines"].toArray().contains(
        QString(QByteArray(sent).replace("\r\n", "  ").toHex())));

    const QByteArray answer = R"({"result":)" + odd + R"(,"jsonrpc":"2.0","id":"\u0061"})";
    const QByteArray stray = "a banner\n" + QByteArray(answer).replace("0061", "0062") + '\n';
    CHECK(session.post(toolCall("raw", "a", hexOf(stray + answer + "\r\n")), plainJson).body()
          == answer);
    CHECK(host.logged({{"level", "WARN"}, {"bytes", 8}}).contains("session_id"));
}

TEST_CASE("large messages cross whole")
{
    const TestHost host;
    McpSession session(host.endpoint);
    const QString text(4'000'000, 'y');
    CHECK(session.call("echo", {{"text", text}})["text"] == text);
    const QJsonValue reply = session.post(toolCall("big", 1, {{"size", 20 << 20}})).nextMessage();
    CHECK(reply["result"]["structuredContent"]["text"].toString().size() == 20 << 20);
}

TEST_CASE("a batch is answered on one stream, or as an array")
{
    const TestHost host;
    const McpSession session(host.endpoint, initialize("2025-03-26"));
    const QByteArray batch =
        '[' + rpc("ping", 1) + ',' + rpc("note") + ',' + rpc("ping", "1") + ']';
    HttpClient stream = session.post(batch);
    CHECK_FALSE(stream.nextEvent().value_or(HttpClient::Event()).data.isEmpty()); // Not primed.
    CHECK(stream.messages().size() == 1);
    CHECK(session.post(batch, plainJson).json().toArray().size() == 2);
    CHECK(session.post('[' + rpc("ping", 1) + ']', plainJson).json()[0]["id"] == 1);
    CHECK(session.post('[' + rpc("note") + ']').status() == 202);
}

TEST_CASE("progress follows its token, and sessions never mix")
{
    const TestHost host;
    const McpSession first(host.endpoint);
    const McpSession second(host.endpoint);
    HttpClient standing = first.listen();
    HttpClient number = first.post(toolCall("count", 1, {{"steps", 2}, {"pause_ms", 5}}));
    HttpClient string = first.post(toolCall("count", "1", {{"steps", 3}, {"pause_ms", 5}}));
    HttpClient other = second.post(toolCall("count", 1, {{"steps", 4}, {"pause_ms", 5}}));
    CHECK(number.messages().size() == 3);
    CHECK(string.messages().size() == 4);
    CHECK(other.messages().size() == 5);

    first.post(toolCall("count", 2, {{"steps", 1}, {"pause_ms", 0}}), plainJson).body();
    CHECK(standing.nextMessage()["params"]["progressToken"] == 2);
}

TEST_CASE("the server's question reaches the client, whose ids it overlaps")
{
    const TestHost host;
    const McpSession session(host.endpoint);
    HttpClient call = session.post(toolCall("ask", 0));
    CHECK(call.nextMessage()["method"] == "elicitation/create");
    CHECK(session.post(R"({"jsonrpc":"2.0","id":0,"result":{"action":"decline"}})").status()
          == 202);
    CHECK(call.nextMessage()["result"]["structuredContent"]["answer"]["action"] == "decline");
}

TEST_CASE("a cancelled request's reply ends, and its id is free again")
{
    const TestHost host;
    McpSession session(host.endpoint);
    HttpClient stream = session.post(toolCall("silent", 1));
    HttpClient plain = session.post(toolCall("silent", 2), plainJson);
    REQUIRE(eventually([&] {
        return host.cli({"sessions", "--json"}).json()[0]["in_flight"] == 2;
    }));
    for (const int id : {1, 2})
        CHECK(
            session.post(rpc("notifications/cancelled", QJsonValue::Undefined, {{"requestId", id}}))
                .status()
            == 202);
    CHECK(stream.messages().isEmpty());
    CHECK(plain.status() == 202);
    CHECK(session.post(rpc("ping", 1)).nextMessage()["id"] == 1);
}

TEST_CASE("a dropped stream resumes, beside the GET stream")
{
    const TestHost host;
    McpSession session(host.endpoint);
    HttpClient standing = session.listen();
    HttpClient dropped = session.post(toolCall("held", 1));
    CHECK(dropped.nextMessage()["params"]["progress"] == 1);
    dropped.drop();
    session.post(rpc("release")).status();
    REQUIRE(eventually([&] { return host.notes("released") == 1; }));

    HttpClient resumed = session.listen(dropped.lastEventId());
    const auto priming = resumed.nextEvent().value_or(HttpClient::Event());
    CHECK(priming.id == dropped.lastEventId());
    CHECK(priming.data.isEmpty());
    CHECK(resumed.nextMessage()["params"]["progress"] == 2);
    CHECK(resumed.messages().last()["id"] == 1);
    CHECK(session.listen(dropped.lastEventId()).status() == 204);
    CHECK(session.listen("unknown").status() == 204);

    session.makeServerSay(rpc("news") + '\n');
    CHECK(standing.nextMessage()["method"] == "news");
}

TEST_CASE("what the server wrote before it exited comes first, then an error for the rest")
{
    const TestHost host;
    const McpSession session(host.endpoint);
    HttpClient waiting = session.post(toolCall("silent", "w"));
    waiting.status();
    QJsonObject lastWords = hexOf(R"({"jsonrpc":"2.0","id":2,"result":{}})");
    lastWords["then_exit"] = true;
    CHECK(session.post(toolCall("raw", 2, lastWords)).nextMessage()["result"].isObject());
    const QJsonValue error = waiting.nextMessage();
    CHECK(error["id"] == "w");
    CHECK(error["error"]["code"] == -32603);
    CHECK(error["error"]["message"] == "Session ended: REA exited with code 0");
    CHECK_FALSE(session.isOpen());
}
