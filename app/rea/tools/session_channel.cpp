#include "app/rea/tools/session_channel.h"

#include "app/rea/replies.h"
#include "app/rea/versions.h"
#include "bridge/service/bridge_service.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::Result;
using bridge::SessionDetail;

namespace app::rea {

SessionChannel::SessionChannel(bridge::BridgeService &bridge, const QString &id, QObject *context)
    : m_bridge(&bridge)
    , m_context(context)
    , m_session{.id = id}
{
}

Task<SessionChannel> SessionChannel::open(bridge::BridgeService &bridge, const QString &id,
                                          QObject *context)
{
    const SessionChannel byPrefix(bridge, id, context);
    return andThen(byPrefix.currentSession(), [byPrefix](const bridge::SessionInfo &session) {
        constexpr int maxPages = 100;
        SessionChannel channel = byPrefix;
        channel.m_session = session;
        return channel.withToolsFrom({}, maxPages);
    });
}

Task<bridge::SessionInfo> SessionChannel::currentSession() const
{
    return mapValue(m_bridge->sessionDetail(m_session.id, m_context),
                    [](const SessionDetail &detail) { return detail.info; });
}

Task<QJsonValue> SessionChannel::request(const QString &method, const QJsonObject &params) const
{
    const Task<QByteArray> reply = m_bridge->askServer(m_session.id, method, params, m_context);
    // A reply can be hundreds of megabytes long, so it is parsed off the main thread.
    return andThen(reply, [method, context = m_context](const QByteArray &bytes) {
        return inBackground(context, [=] { return resultIn(bytes, method); });
    });
}

Task<QJsonValue> SessionChannel::callTool(const QString &name, const QJsonObject &arguments) const
{
    return andThen(request(u"tools/call"_s, {{u"name"_s, name}, {u"arguments"_s, arguments}}),
                   [name, context = m_context](const QJsonValue &result) {
                       return inBackground(context, [=] { return toolPayloadIn(result, name); });
                   });
}

Task<Inspection> SessionChannel::inspect() const
{
    const QString tool = u"binary_session"_s;
    if (!m_inputSchemas.contains(tool))
        return failed<Inspection>(
            {ErrorCode::Unsupported,
             trText("This server has no tool %1, so it can't be inspected.").arg(tool)});
    return mapValue(callTool(tool, fullDetailArguments(m_inputSchemas[tool])),
                    [session = m_session](const QJsonValue &status) {
                        return Inspection::read(session, status);
                    });
}

Task<SessionChannel> SessionChannel::withToolsFrom(const QString &cursor, int pagesLeft) const
{
    const QJsonObject params =
        cursor.isEmpty() ? QJsonObject() : QJsonObject{{u"cursor"_s, cursor}};
    return andThen(request(u"tools/list"_s, params), [*this, pagesLeft](const QJsonValue &page) {
        SessionChannel channel = *this;
        for (const QJsonValue tool : page[u"tools"].toArray())
            channel.m_inputSchemas.insert(tool[u"name"].toString(),
                                          tool[u"inputSchema"].toObject());
        const QString next = page[u"nextCursor"].toString();
        return next.isEmpty() || pagesLeft == 1 ? finished<Result<SessionChannel>>(channel)
                                                : channel.withToolsFrom(next, pagesLeft - 1);
    });
}

} // namespace app::rea
