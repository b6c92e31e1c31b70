#include "app/rea/tools/session_channel.h"

#include "app/rea/versions.h"
#include "bridge/service/bridge_service.h"

namespace app::rea {
namespace {

Task<bridge::SessionInfo> findSession(bridge::BridgeService &service, const QString &id,
                                      QObject *context)
{
    return mapValue(service.sessionDetail(id, context),
                    [](const bridge::SessionDetail &detail) { return detail.info; });
}

} // namespace

Task<SessionChannel> SessionChannel::open(bridge::BridgeService &service, const QString &id,
                                          QObject *context)
{
    return andThen(
        findSession(service, id, context), [&service, context](const bridge::SessionInfo &found) {
            const auto send = [&service, fullId = found.id, context](const QString &method,
                                                                     const QJsonObject &params,
                                                                     const McpClient::Done &done) {
                service.askServer(fullId, method, params, context).then(done);
            };
            const McpClient toRea(send, context);
            return mapValue(toRea.listTools(), [&service, toRea, found](const ToolList &listed) {
                return SessionChannel{&service, toRea, found, listed};
            });
        });
}

Task<bridge::SessionInfo> SessionChannel::currentSession() const
{
    return findSession(*service, session.id, client.context());
}

Task<Inspection> SessionChannel::inspect() const
{
    if (!tools.hints.contains(statusTool))
        return failed<Inspection>({bridge::ErrorCode::Unsupported,
                                   trText("This server has no tool %1, so it can't be inspected.")
                                       .arg(QString(statusTool))});
    return mapValue(
        client.callTool(statusTool, tools.statusArguments),
        [info = session](const QJsonValue &status) { return Inspection::read(info, status); });
}

} // namespace app::rea
