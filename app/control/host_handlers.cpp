#include "app/control/handlers.h"
#include "app/control/reply.h"
#include "app/host/operations.h"
#include "bridge/log/log.h"

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app::control {
namespace {

/// Returns a reply that finishes when the host has quit and none of its processes is left.
Reply replyWhenFinished(const HostOperations &host, const Call &call)
{
    return futureOf<Result<QJsonValue>>([&](const auto &done) {
        QObject::connect(&host, &HostOperations::finished, call.context,
                         [done] { done(QJsonObject()); });
    });
}

Result<QJsonValue> tokenReply(const Result<TokenStatus> &token)
{
    if (!token)
        return bridge::failure(token.error());
    if (token->value.isEmpty())
        return bridge::failure(bridge::ErrorCode::WrongState,
                               u"The host has no token until its settings are valid."_s);
    return QJsonObject{{u"token"_s, token->value}, {u"storage"_s, token->sourceName()}};
}

} // namespace

Reply ping(Operations & /*operations*/, const Call & /*call*/)
{
    return emptyReply();
}

Reply status(Operations &operations, const Call &call)
{
    return operations.host.check(call.context).then([&operations, call](const HostChecks &checks) {
        QJsonObject report = toJson(checks);
        report.insert(u"paused"_s, checks.host.isPaused);
        report.insert(u"settings_file"_s, operations.settings.file());
        report.insert(u"log_file"_s, operations.paths.logFile);
        // The terminal's report has its own rows for the token and for REA. This member lets it
        // avoid showing the same problem twice.
        if (call.flag(u"for_terminal"))
            report.insert(u"problem_has_own_row"_s, checks.isWorstAboutTokenOrRea());
        return Result<QJsonValue>(report);
    });
}

Reply showWindow(Operations &operations, const Call & /*call*/)
{
    return finished<Result<QJsonValue>>(QJsonObject{{u"shown"_s, operations.host.showWindow()}});
}

Reply logs(Operations &operations, const Call &call)
{
    bridge::Log &log = operations.host.log();
    const auto sendNewLines = [&log, call, lastSent = std::make_shared<quint64>(0)] {
        for (const bridge::LogEntry &entry : log.since(*lastSent)) {
            call.sendItem(QString::fromUtf8(entry.toJsonLine(log.service())));
            *lastSent = entry.sequence;
        }
    };
    sendNewLines();
    if (!call.flag(u"follow"))
        return emptyReply();
    QObject::connect(&log, &bridge::Log::entriesAdded, call.context, sendNewLines);
    QObject::connect(&operations.host, &HostOperations::finished, call.context, sendNewLines);
    return replyWhenFinished(operations.host, call);
}

Reply token(Operations &operations, const Call &call)
{
    if (call.has(u"case"))
        return operations.host.caseToken(call.text(u"case"), call.flag(u"rotate"), call.context)
            .then(&tokenReply);
    if (call.flag(u"rotate"))
        return operations.host.rotateToken(call.context).then(&tokenReply);
    return operations.host.settledToken(call.context).then([](const TokenStatus &settled) {
        return tokenReply(settled);
    });
}

Reply stop(Operations &operations, const Call &call)
{
    Reply stopped = replyWhenFinished(operations.host, call);
    operations.host.quit(call.flag(u"force"));
    return stopped;
}

Reply doctor(StandaloneOperations &operations, const Call &call)
{
    return operations.health.checkup(call.context).then([](const Checkup &checkup) {
        return Result<QJsonValue>(toJson(checkup));
    });
}

} // namespace app::control
