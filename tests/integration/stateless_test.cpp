#include "support/stdio_client.h"

#include <deque>

namespace {

constexpr const char *acknowledged = "notifications/subscriptions/acknowledged";

QJsonValue subscriptionOf(const QJsonValue &notification)
{
    return notification["params"]["_meta"]["io.modelcontextprotocol/subscriptionId"];
}

void subscribe(StdioClient &chat)
{
    const QJsonObject filter{{"toolsListChanged", true}};
    chat.send(statelessRpc("subscriptions/listen", {{"notifications", filter}}, "listen"));
    const QJsonValue answer = chat.next();
    REQUIRE(answer["method"] == acknowledged);
    CHECK(answer["params"]["notifications"] == filter);
    CHECK(subscriptionOf(answer) == "listen");
}

qsizetype subscriptionsAtRea(StdioClient &chat)
{
    return chat.call("seen")["lines"]
        .toVariant()
        .toStringList()
        .filter(QByteArray("subscriptions/listen").toHex())
        .size();
}

} // namespace

TEST_CASE("chats that listen are idle, share the slots, and are never told of it")
{
    const TestHost host(Variables{{"MAX_SESSIONS", "2"}});
    std::deque<StdioClient> chats;
    while (chats.size() < 4) {
        CHECK(chats.emplace_back(host).ask(statelessRpc("tools/list"))["result"].isObject());
        subscribe(chats.back());
    }
    const QJsonValue session = sessionOf(host);
    CHECK(session["state"] == "idle");
    CHECK(session["call"].isNull());
    CHECK(session["in_flight"] == 0);
    CHECK(session["idle_seconds_left"].isDouble());
    CHECK(host.cli({"cancel", session["id"].toString()}).code == 1);
    CHECK(host.notes("started") == 4);

    CHECK(subscriptionsAtRea(chats.front()) == 1);
    CHECK(chats.front().heard.isEmpty());
}

TEST_CASE("a subscription starts no REA, outlives each one, and ends when it is cancelled")
{
    const TestHost host(Variables{{"IDLE_TIMEOUT_SECONDS", "1"}});
    StdioClient chat(host);
    subscribe(chat);
    CHECK(host.notes("started") == 0);
    CHECK(chat.ask(statelessRpc("tools/list"))["result"].isObject());
    CHECK(chat.heard.isEmpty());

    REQUIRE(eventually([&] { return host.notes("clean") == 1; }));
    CHECK(errorOf(chat.ask(statelessRpc("ping"))) == "-32601 Method not found");
    CHECK(host.notes("started") == 1);
    chat.send(statelessRpc("tools/list"));
    const QJsonValue news = chat.next();
    CHECK(news["method"] == "notifications/tools/list_changed");
    CHECK(subscriptionOf(news) == "listen");
    CHECK(chat.next()["result"].isObject());

    REQUIRE(eventually([&] { return host.notes("clean") == 2; }));
    chat.send(rpc("notifications/cancelled", QJsonValue::Undefined, {{"requestId", "listen"}}));
    CHECK(subscriptionsAtRea(chat) == 0);
    CHECK(chat.heard.isEmpty());
}

TEST_CASE("the result with which a dying REA ends a subscription is kept from the client")
{
    const TestHost host;
    StdioClient chat(host);
    subscribe(chat);
    const QByteArray last = R"({"jsonrpc":"2.0","id":"listen","result":{"resultType":"complete"}})";
    CHECK(chat.ask(toolCall("raw", 1,
                            {{"hex", QString((last + '\n').toHex())}, {"then_exit", true}}))["id"]
          == 1);
    CHECK(subscriptionsAtRea(chat) == 1);
}

TEST_CASE("a subscription over HTTP doesn't stop the idle timer")
{
    const TestHost host(Variables{{"IDLE_TIMEOUT_SECONDS", "1"}});
    const HttpClient stream = McpSession(host.endpoint).post(rpc("subscriptions/listen", 1));
    CHECK_FALSE(host.logged({{"reason", "idle_timeout"}}).isEmpty());
}

TEST_CASE("a session without a handshake has the start timeout", "[posix]")
{
    const TestHost host(
        {{"START_TIMEOUT_SECONDS", "1"}, {"REA_COMMAND", "/bin/sleep"}, {"REA_ARGS", R"(["60"])"}});
    const QString method = GENERATE(as<QString>(), "server/discover", "tools/call");
    CHECK(errorOf(StdioClient(host).ask(statelessRpc(method)))
              .contains("didn't answer the first request within 1 s"));
    CHECK_FALSE(host.logged({{"reason", "start_failed"}}).isEmpty());
}

TEST_CASE("a first tool call may be silent for longer than the start timeout")
{
    const TestHost host(Variables{{"START_TIMEOUT_SECONDS", "2"}});
    const QJsonObject slowly{{"steps", 1}, {"pause_ms", 2500}};
    CHECK(StdioClient(host)
              .ask(statelessRpc("tools/call", {{"name", "count"}, {"arguments", slowly}}))["result"]
              .isObject());
}

TEST_CASE("after a probe falls back, the session has the protocol of its handshake")
{
    const TestHost host;
    StdioClient client(host);
    client.ask(statelessRpc("server/discover"));
    client.shakeHands();
    CHECK(sessionOf(host)["protocol"] == "2025-11-25");
    CHECK(sessionOf(host)["client"] == "tester");
}
