#include "bridge/instance/own_requests.h"

#include <QJsonDocument>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace bridge {

void OwnRequests::noteClientRequest(const Message &request)
{
    if (m_isProtocolChosen || request.isDiscovery())
        return;
    m_isProtocolChosen = true;
    if (request.protocolVersion.isEmpty())
        return;
    const QJsonValue meta = QJsonDocument::fromJson(request.bytes)[u"params"][u"_meta"];
    for (const auto name : {"protocolVersion"_L1, "clientCapabilities"_L1, "clientInfo"_L1}) {
        const QString key = u"io.modelcontextprotocol/"_s + name;
        m_meta.insert(key, meta[key]);
    }
}

Result<Message> OwnRequests::make(const QString &method, QJsonObject params) const
{
    if (!m_isProtocolChosen)
        return failure(ErrorCode::WrongState,
                       trText("Its client has yet to make a request, and asking first would choose "
                              "the protocol for it."));
    // The id is random and the client never sees it, so none of the client's ids can be the same.
    const QString id = u"rea-bridge-"_s + QUuid::createUuid().toString(QUuid::Id128);
    if (!m_meta.isEmpty())
        params.insert(u"_meta"_s, m_meta);
    const QJsonObject request{
        {u"jsonrpc"_s, u"2.0"_s}, {u"id"_s, id}, {u"method"_s, method}, {u"params"_s, params}};
    return Message{.kind = Message::Kind::Request,
                   .bytes = QJsonDocument(request).toJson(QJsonDocument::Compact),
                   .method = method,
                   .id = {u'"' + id, '"' + id.toLatin1() + '"'},
                   .name = params.value(u"name").toString()};
}

} // namespace bridge
