#include "bridge/session/asides.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace bridge {

void Asides::follow(const Message &request)
{
    if (m_eraIsFixed || request.isDiscovery())
        return;
    m_eraIsFixed = true;
    if (request.protocolVersion.isEmpty())
        return;
    const QJsonValue meta = QJsonDocument::fromJson(request.bytes)[u"params"][u"_meta"];
    for (const auto name : {"protocolVersion"_L1, "clientCapabilities"_L1, "clientInfo"_L1}) {
        const QString key = u"io.modelcontextprotocol/"_s + name;
        m_meta.insert(key, meta[key]);
    }
}

Result<QByteArray> Asides::begin(const QString &method, QJsonObject params, const Done &done)
{
    constexpr qsizetype most = 32;
    if (!m_eraIsFixed)
        return failure(ErrorCode::WrongState,
                       Text::translatable(
                           "bridge::Asides",
                           "Its client has yet to make a request, and asking first would choose "
                           "the protocol for it."));
    if (m_waiting.size() >= most)
        return failure(
            ErrorCode::Busy,
            Text::translatable("bridge::Asides", "REA has yet to answer the earlier questions."));

    // Random, and never shown to the client, so no id of its own can be the same.
    const QString id = u"rea-bridge-"_s + QUuid::createUuid().toString(QUuid::Id128);
    m_waiting.insert({u'"' + id}, done);
    if (!m_meta.isEmpty())
        params.insert(u"_meta"_s, m_meta);
    const QJsonObject request{
        {u"jsonrpc"_s, u"2.0"_s}, {u"id"_s, id}, {u"method"_s, method}, {u"params"_s, params}};
    return QJsonDocument(request).toJson(QJsonDocument::Compact);
}

bool Asides::take(const Message &reply)
{
    const Done done = m_waiting.take(reply.id);
    if (done)
        done(reply.bytes);
    return done != nullptr;
}

void Asides::failAll(const Text &why)
{
    for (const Done &done : std::exchange(m_waiting, {}))
        done(failure(ErrorCode::WrongState, why));
}

} // namespace bridge
