#include "app/rea/tools/mcp_client.h"

#include "app/rea/replies.h"
#include "app/rea/versions.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;
using bridge::Failure;
using bridge::Result;

namespace app::rea {

struct ReplyText
{
    DECLARE_TR_TEXT(app::rea::ReplyText)
};

namespace {

constexpr auto listMethod = "tools/list"_L1;

Failure refusalOf(const QString &request, const QJsonValue &error)
{
    const QJsonValue said = error[u"message"];
    const bridge::Text message =
        said.isString() ? said.toString().left(500) : ReplyText::trText("unknown");
    return bridge::failure(codeOfRefusal(error),
                           ReplyText::trText("REA refused %1: %2").arg(request, message));
}

/// Returns the reply's `result`, or its error. `request` is what the error calls the request.
Result<QJsonValue> resultIn(const QByteArray &reply, const QString &request)
{
    const QJsonDocument parsed = QJsonDocument::fromJson(reply);
    if (!parsed[u"result"].isObject())
        return refusalOf(request, parsed[u"error"]);
    return parsed[u"result"];
}

/// Returns what a tool has put under `result` in its payload, or the tool's error.
Result<QJsonValue> toolPayloadIn(const QByteArray &reply, const QString &tool)
{
    return resultIn(reply, tool).and_then([&tool](const QJsonValue &result) -> Result<QJsonValue> {
        const QJsonValue payload = payloadOf(result);
        if (result[u"isError"].toBool())
            return refusalOf(tool, payload[u"error"]);
        return payload[u"result"].isUndefined() ? payload : payload[u"result"];
    });
}

Result<ToolList> withPage(ToolList list, const QByteArray &reply)
{
    return resultIn(reply, listMethod).map([&list](const QJsonValue &page) {
        for (const QJsonValue tool : page[u"tools"].toArray()) {
            const QString name = tool[u"name"].toString();
            const QJsonValue hints = tool[u"annotations"];
            const bool isReadOnly = hints[u"readOnlyHint"].toBool(false);
            list.hints.insert(name, {isReadOnly, hints[u"idempotentHint"].toBool(false),
                                     hints[u"destructiveHint"].toBool(!isReadOnly),
                                     hints[u"openWorldHint"].toBool(true)});
            if (name == statusTool)
                list.statusArguments = fullDetailArguments(tool[u"inputSchema"]);
            else if (name == bundleTool)
                list.canFilterEvidence = tool[u"inputSchema"][u"properties"][u"filters"].isObject();
        }
        list.nextCursor = page[u"nextCursor"].toString();
        return list;
    });
}

} // namespace

Task<QJsonValue> McpClient::request(const QString &method, const QJsonObject &params) const
{
    return ask(method, params,
               [method](const QByteArray &reply) { return resultIn(reply, method); });
}

Task<QJsonValue> McpClient::callTool(const QString &name, const QJsonObject &arguments) const
{
    return ask(u"tools/call"_s, {{u"name"_s, name}, {u"arguments"_s, arguments}},
               [name](const QByteArray &reply) { return toolPayloadIn(reply, name); });
}

Task<ToolList> McpClient::listTools(const QByteArray &firstPage) const
{
    constexpr int mostPages = 100;
    return futureOf<Result<ToolList>>([&](const Listed &done) {
        const Done read = pageReader({}, mostPages, done);
        if (firstPage.isEmpty())
            m_send(listMethod, {}, read);
        else
            read(firstPage);
    });
}

Task<QJsonValue> McpClient::ask(const QString &method, const QJsonObject &params,
                                const Parse &parse) const
{
    return futureOf<Result<QJsonValue>>([&](const auto &done) {
        m_send(method, params, [parse, done, context = m_context](const Result<QByteArray> &reply) {
            bridge::offThread(
                context, [=] { return reply.and_then(parse); }, done);
        });
    });
}

McpClient::Done McpClient::pageReader(const ToolList &known, int pagesLeft,
                                      const Listed &done) const
{
    const auto goOn = [*this, pagesLeft, done](const Result<ToolList> &list) {
        if (!list || list->nextCursor.isEmpty() || pagesLeft == 1)
            return done(list);
        m_send(listMethod, {{u"cursor"_s, list->nextCursor}},
               pageReader(*list, pagesLeft - 1, done));
    };
    return [known, goOn, context = m_context](const Result<QByteArray> &reply) {
        bridge::offThread(
            context, [=] { return reply.and_then(std::bind_front(withPage, known)); }, goOn);
    };
}

} // namespace app::rea
