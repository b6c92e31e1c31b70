#include "support/basics.h"

#include "app/rea/tools/mcp_client.h"

using app::rea::McpClient;

namespace {

/// A server that gives these replies in turn, and notes each request's cursor.
struct ScriptedServer : QObject
{
    QByteArrayList replies;
    QStringList cursors;
    const McpClient client{
        [this](const QString &, const QJsonObject &params, const McpClient::Done &done) {
            cursors.append(params["cursor"].toString());
            done(replies.size() > 1 ? replies.takeFirst() : replies.first());
        },
        this};
};

template <typename T>
T outcomeWhenFinished(const QFuture<T> &future)
{
    REQUIRE_FALSE(future.isFinished());
    REQUIRE(eventually([&] { return future.isFinished(); }));
    return future.result();
}

} // namespace

TEST_CASE("the client reads every page of tools, and gives up on a list without an end")
{
    ScriptedServer server;
    const QByteArray first = R"({"result":{"tools":[{"name":"a"}],"nextCursor":"2"}})";
    server.replies = {R"({"result":{"tools":[{"name":"b","annotations":{"readOnlyHint":true}}]}})"};
    const auto tools = outcomeWhenFinished(server.client.listTools(first));
    REQUIRE(tools);
    CHECK(server.cursors == QStringList{"2"});
    CHECK(tools->hints.size() == 2);
    CHECK(tools->hints["a"].isDestructive);
    CHECK_FALSE(tools->hints["b"].isDestructive);

    server.replies = {first};
    server.cursors.clear();
    CHECK(outcomeWhenFinished(server.client.listTools()));
    CHECK(server.cursors.size() == 100);
}

TEST_CASE("the client gives a tool's payload, or says why REA refused")
{
    const auto [reply, expected] = GENERATE(table<QByteArray, QString>(
        {{R"({"result":{"structuredContent":{"result":"fine"}}})", "fine"},
         {R"({"result":{"isError":true,"content":[{"text":"{\"error\":{\"message\":\"no\"}}"}]}})",
          "REA refused look: no"},
         {R"({"error":{"code":-32601,"message":"never"}})", "REA refused look: never"}}));
    ScriptedServer server;
    server.replies = {reply};
    const auto payload = outcomeWhenFinished(server.client.callTool("look", {}));
    CHECK((payload ? payload->toString() : payload.error().english()) == expected);
}
