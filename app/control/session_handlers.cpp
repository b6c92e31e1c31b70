#include "app/control/handlers.h"
#include "app/control/reply.h"
#include "app/host/operations.h"

#include <QTimer>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::Result;
using bridge::SessionInfo;

namespace app::control {
namespace {

Reply oneSession(Operations &operations, const Call &call)
{
    return mapValue(operations.sessions.measure(call.text(u"id"), call.context),
                    [&operations](const MeasuredSession &session) {
                        const VariableOperations variables =
                            operations.variables.ofCase(session.detail.info.caseName);
                        return QJsonValue(toJson(session.detail, session.usage,
                                                 session.commandLines, variables.ofNewSessions()));
                    });
}

/// Tells the user after two seconds why nothing is happening. A busy REA answers only when it has
/// finished its analysis.
void explainLongWait(const Call &call)
{
    QTimer::singleShot(2s, call.context, [call] {
        call.sendItem(u"Waiting for REA, which is busy. Ctrl+C stops the wait."_s);
    });
}

} // namespace

Reply sessions(Operations &operations, const Call &call)
{
    if (call.has(u"id"))
        return oneSession(operations, call);
    const SessionMonitor &monitor = operations.sessions.monitor();
    return operations.sessions.list(call.context)
        .then([&monitor, withEnded = call.flag(u"all")](const QList<SessionInfo> &all) {
            QJsonArray rows;
            for (const SessionInfo &session : all) {
                if (withEnded || session.isLive())
                    rows.append(toJson(session, monitor.usageNow(session)));
            }
            return Result<QJsonValue>(rows);
        });
}

Reply kill(Operations &operations, const Call &call)
{
    return replyWith(operations.sessions.end(call.text(u"id"), call.flag(u"force"), call.context));
}

Reply cancel(Operations &operations, const Call &call)
{
    const std::optional<quint64> number =
        call.has(u"call") ? std::optional(call.text(u"call").toULongLong()) : std::nullopt;
    return replyWith(operations.sessions.cancelCall(call.text(u"id"), number, call.context));
}

Reply keep(Operations &operations, const Call &call)
{
    return replyWith(
        operations.sessions.keepAlive(call.text(u"id"), !call.flag(u"off"), call.context));
}

Reply restart(Operations &operations, const Call &call)
{
    return replyWith(operations.sessions.restart(call.text(u"id"), call.context));
}

Reply inspect(Operations &operations, const Call &call)
{
    explainLongWait(call);
    return replyWith(operations.sessions.inspect(call.text(u"id"), call.context));
}

Reply evidence(Operations &operations, const Call &call)
{
    explainLongWait(call);
    return replyWith(
        operations.sessions.saveEvidence(call.text(u"id"), call.text(u"file"), call.context));
}

} // namespace app::control
