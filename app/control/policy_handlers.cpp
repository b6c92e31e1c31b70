#include "app/control/handlers.h"
#include "app/control/reply.h"
#include "app/host/operations.h"

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app::control {
namespace {

template <typename Report>
QJsonObject membersOf(const Report &report)
{
    return report.verbatim;
}

QJsonObject membersOf(const Revoked &revoked)
{
    return {{u"revoked"_s, revoked.revocation.verbatim}, {u"sessions"_s, toJson(revoked.sessions)}};
}

/// Passes REA's own report on, and adds `supported`. For a REA that has no policy, the reply is
/// just that member, and not an error.
template <typename Report>
Reply policyReply(Task<Report> task)
{
    return task.then([](const Result<Report> &report) -> Result<QJsonValue> {
        if (!report && report.error().code() != bridge::ErrorCode::NoPolicy)
            return bridge::failure(report.error());
        QJsonObject members = report ? membersOf(*report) : QJsonObject();
        members.insert(u"supported"_s, report.has_value());
        return members;
    });
}

} // namespace

Reply policyStatus(StandaloneOperations &operations, const Call &call)
{
    return policyReply(operations.policy.ceilings(call.context));
}

Reply policyList(StandaloneOperations &operations, const Call &call)
{
    return policyReply(operations.policy.grants(call.context));
}

Reply policyExplain(StandaloneOperations &operations, const Call &call)
{
    return policyReply(
        operations.policy.explain(call.text(u"capability"), call.text(u"root"), call.context));
}

Reply policyRevoke(StandaloneOperations &operations, const Call &call)
{
    return policyReply(operations.policy.revoke(call.text(u"id"), call.context));
}

Reply policyReload(StandaloneOperations &operations, const Call &call)
{
    return operations.policy.reloadSessions(call.context)
        .then([](const QList<bridge::SessionInfo> &reloaded) {
            return Result<QJsonValue>(QJsonObject{{u"sessions"_s, toJson(reloaded)}});
        });
}

} // namespace app::control
