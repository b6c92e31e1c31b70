#include "app/cases/case_hooks.h"

#include "app/cases/journal_recorder.h"
#include "app/cases/rea_saver.h"
#include "bridge/session/instance.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace app {
namespace {

ReaTools::Access accessTo(bridge::Instance &instance)
{
    using Done = rea::McpClient::Done;
    const auto send = [&instance](const QString &method, const QJsonObject &params,
                                  const Done &done) {
        if (method == u"tools/call")
            instance.callTool(params[u"name"].toString(), params[u"arguments"].toObject(), done);
        else
            instance.ask(method, params, done);
    };
    const auto sendUnderRules = [&instance, send](const QString &method, const QJsonObject &params,
                                                  const Done &done) {
        const QJsonDocument request(QJsonObject{{u"params"_s, params}});
        instance.gate().submit(
            {.bytes = request.toJson(QJsonDocument::Compact), .name = params[u"name"].toString()},
            false, [=](const bridge::CallGate::Decision &decision) {
                if (decision.refusal.isEmpty())
                    send(method, params, done);
                else
                    done(bridge::failure(bridge::ErrorCode::Cancelled, decision.refusal));
            });
    };
    return {send, sendUnderRules, [&instance] { return instance.server().version; }};
}

} // namespace

std::unique_ptr<bridge::ToolCatalog> makeToolCatalog(bridge::Instance &instance)
{
    return std::make_unique<ReaTools>(accessTo(instance), QByteArray());
}

bridge::CaseHooks makeCaseHooks(bridge::Instance &instance, const QString &id,
                                const QByteArray &toolList, const QString &casesFolder,
                                JournalWriter &journal)
{
    const bridge::LaunchRequest &launch = instance.request();
    const auto observed = [&instance] { return rea::Observed::from(instance.observed()); };
    auto tools = std::make_unique<ReaTools>(accessTo(instance), toolList);
    auto saver = std::make_unique<ReaSaver>(
        id, launch.folder, rea::CaseFolders(casesFolder, launch.caseName), observed, *tools);
    auto recorder = std::make_unique<JournalRecorder>(launch.caseName, observed, *tools, journal);
    return {std::move(tools), std::move(saver), std::move(recorder)};
}

} // namespace app
