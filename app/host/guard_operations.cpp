#include "app/host/guard_operations.h"

#include "app/host/host.h"
#include "bridge/base/utf8.h"

#include <QJsonDocument>

using bridge::Approval;
using bridge::SessionInfo;

namespace app {

QList<PendingCall> PendingCall::in(const QList<SessionInfo> &sessions)
{
    QList<PendingCall> calls;
    for (const SessionInfo &session : sessions) {
        for (const Approval &approval : session.approvals)
            calls.append({approval, session});
    }
    std::stable_sort(calls.begin(), calls.end(), [](const PendingCall &a, const PendingCall &b) {
        return a.approval.deadline < b.approval.deadline;
    });
    return calls;
}

QJsonValue PendingCall::arguments() const
{
    const QJsonDocument call = bridge::decodeJson(approval.request);
    if (call.isNull())
        return QJsonValue::Undefined;
    const QJsonValue given = call[u"params"][u"arguments"];
    return given.isUndefined() ? QJsonObject() : given;
}

std::chrono::seconds PendingCall::timeLeft() const
{
    return std::chrono::ceil<std::chrono::seconds>(
        std::max(approval.deadline - bridge::Clock::now(), bridge::Clock::duration()));
}

QFuture<QList<PendingCall>> GuardOperations::pendingCalls(QObject *context) const
{
    return m_host.sessions(context).then(&PendingCall::in);
}

Task<Approval> GuardOperations::answer(const QString &approvalId, Approval::Answer answer,
                                       QObject *context) const
{
    return m_host.bridge().answerApproval(approvalId, answer, context);
}

Task<SessionInfo> GuardOperations::pause(const QString &id, bool isPaused, QObject *context) const
{
    return m_host.bridge().pauseSession(id, isPaused, context);
}

Task<> GuardOperations::pauseAll(bool isPaused, QObject *context) const
{
    return m_host.pauseAll(isPaused, context);
}

} // namespace app
