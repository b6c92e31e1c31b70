#include "support/cases.h"

#include <deque>

TEST_CASE("a chat that has worked has no idle timeout until the user sets one")
{
    const TestHost host;
    TestChat chat(host, host.path());
    chat.pid();
    McpSession(host.endpoint).pid();
    const auto hasTimeout = [&host](int row) {
        return report(host, {"sessions"})[row]["idle_seconds_left"].isDouble();
    };
    CHECK_FALSE(hasTimeout(0));
    CHECK(hasTimeout(1));

    report(host, {"config", "set", "idle_timeout_seconds", "1800"});
    CHECK(hasTimeout(0));
    report(host, {"config", "set", "idle_timeout_seconds", "1"});
    REQUIRE(statesBecome(host, {}));
    CHECK(errorOf(chat.ask(toolCall("whoami", 1))).contains("idle_timeout_seconds"));
}

TEST_CASE("by default six chats work beside four HTTP sessions, and a refusal names its limit")
{
    const TestHost host;
    std::deque<TestChat> chats;
    QSet<qint64> reas;
    for (int count = 0; count < 6; ++count)
        reas << chats.emplace_back(host, host.path()).pid();
    for (int count = 0; count < 4; ++count)
        reas << McpSession(host.endpoint).pid();
    CHECK(reas.size() == 10);
    HttpClient fifth = host.endpoint.post(initialize());
    CHECK(fifth.status() == 503);
    CHECK(fifth.json()["error"]["data"]["detail"].toString().contains("max_sessions allows 4"));
    CHECK(report(host, {"status"})["slots"] == 64);

    report(host, {"config", "set", "max_sessions", "4"});
    StdioClient late(host);
    CHECK(errorOf(late.ask(initialize())).endsWith("The setting max_sessions is 4."));
}

TEST_CASE("by default the fifth REA to be parked saves and stops the first")
{
    const TestHost host(withReaTools());
    for (const QString name : {"a", "b", "c", "d", "e"})
        TestChat(host, addCase(host, name)).analyze(name);
    REQUIRE(statesBecome(host, QStringList(4, "parked")));
    CHECK(column(report(host, {"sessions"}), "case") == QStringList{"b", "c", "d", "e"});
    CHECK(savedSubjects(host, "a") == QStringList{"a"});
}
