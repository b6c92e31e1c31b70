#include "app/cli/host_command.h"
#include "app/control/session_reports.h"
#include "app/present/report_text.h"

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app::cli {
namespace {

/// Says whether REA has a policy. If it has, the JSON also holds REA's own report.
struct PolicyReport : Report<bool>
{
    using Report::Report;
    REPORT_FIELD(bool, isSupported, "supported", source);
};

struct ReloadReport : Report<QList<bridge::SessionInfo>>
{
    using Report::Report;
    REPORT_FIELD(QList<control::SessionReport>, sessions, "sessions", source);
};

template <typename T>
QJsonObject policyJsonOf(const T &answer)
{
    if constexpr (std::is_same_v<T, Revoked>)
        return ReloadReport(answer.sessions, {{u"revoked"_s, answer.revocation.verbatim}}).json();
    else
        return answer.verbatim;
}

/// A REA that has no policy gets a report too, and not an error, so that --json can say so.
template <typename T>
Task<PolicyReport> policyReportOf(Task<T> task)
{
    return task.then([](const Result<T> &answer) -> Result<PolicyReport> {
        if (!answer && answer.error().code() != ErrorCode::NoPolicy)
            return failure(answer.error());
        return answer ? PolicyReport(true, policyJsonOf(*answer)) : PolicyReport(false);
    });
}

/// Makes a printer that gives REA's own report to `linesOf`, or fails if REA has no policy.
auto ifSupported(QStringList (*linesOf)(const QJsonObject &))
{
    return [linesOf](const PolicyReport &report) {
        return report.isSupported
                   ? Output(linesOf(report.json()))
                   : Output({}, ExitCode::Failed, rea::Policy::noPolicyError().english());
    };
}

Command policyStatus()
{
    return HostCommand<PolicyReport>("policy status", "Show the ceilings")
        .waitForever()
        .handle([](StandaloneOperations &operations, const Call &call) {
            return policyReportOf(operations.policy.ceilings(call.context));
        })
        .print(ifSupported([](const QJsonObject &report) -> QStringList {
            const auto status = rea::Ceilings::read(report);
            QList<QStringList> rows{{u"CAPABILITY"_s, u"CEILING"_s}};
            for (const rea::Permission &ceiling : status.ceilings)
                rows.append(
                    {ReportText::orUnknown(ceiling.capability), ReportText::scope(ceiling)});
            const QString store = status.projectStore.isEmpty() ? u"off"_s : status.projectStore;
            return terminal::table(rows) << QString() << u"Project grants: "_s + store;
        }));
}

Command policyList()
{
    return HostCommand<PolicyReport>("policy list", "Show the project's grants")
        .waitForever()
        .handle([](StandaloneOperations &operations, const Call &call) {
            return policyReportOf(operations.policy.grants(call.context));
        })
        .print(ifSupported([](const QJsonObject &report) {
            QList<QStringList> rows{{u"GRANT"_s, u"CAPABILITY"_s, u"SCOPE"_s}};
            for (const rea::Permission &grant : rea::Grants::read(report).grants)
                rows.append({ReportText::orUnknown(grant.grantId),
                             ReportText::orUnknown(grant.capability), ReportText::scope(grant)});
            return rows.size() > 1 ? terminal::table(rows) : QStringList{u"No grants."_s};
        }));
}

Command policyExplain()
{
    return HostCommand<PolicyReport>(
               "policy explain", "Say whether something would be allowed, and why",
               {argument("capability", "Such as investigation_input"),
                option("root", "--root", "PATH", "The file or folder in question")})
        .waitForever()
        .prepare([](Invocation &invocation) {
            makeAbsolute(invocation, u"root");
            return Result<>();
        })
        .handle([](StandaloneOperations &operations, const Call &call) {
            return policyReportOf(operations.policy.explain(call.text(u"capability"),
                                                            call.text(u"root"), call.context));
        })
        .print(ifSupported([](const QJsonObject &report) {
            return QStringList{ReportText::explanation(rea::Explanation::read(report))};
        }));
}

QStringList reloadLines(const ReloadReport &report)
{
    using bridge::Reload;
    QList<bridge::SessionInfo> reloaded;
    for (const control::SessionReport &row : report.sessions) {
        bridge::SessionInfo session{.id = row.id, .client = {row.client}, .isPaused = row.isPaused};
        for (const Reload state : {Reload::Pending, Reload::Signalled, Reload::NotNeeded}) {
            if (row.reload == nameOf(state))
                session.reload = state;
        }
        reloaded.append(session);
    }
    return ReportText::reloaded(reloaded);
}

Result<rea::Grants> listGrants(Invocation invocation)
{
    const Command list = policyList();
    invocation.command = &list;
    return ask(invocation, Wait::Forever)
        .and_then([&](const QJsonValue &json) -> Result<rea::Grants> {
            if (control::fromJson<PolicyReport>(json).isSupported)
                return rea::Grants::read(json.toObject());
            print(invocation, json, QStringList());
            return failure(rea::Policy::noPolicyError());
        });
}

/// Shows the exact grant that is to be revoked, and asks the user to confirm.
Result<> confirmRevoking(const Invocation &invocation)
{
    const Result<rea::Grants> listed = listGrants(invocation);
    if (!listed)
        return failure(listed.error());
    const QString id = invocation.text(u"id");
    const auto grant =
        std::find_if(listed->grants.begin(), listed->grants.end(),
                     [&id](const rea::Permission &each) { return each.grantId == id; });
    if (grant == listed->grants.end())
        return failure(ErrorCode::NotFound,
                       u"There is no grant \"%1\". `rea-bridge policy list` shows them."_s.arg(id));
    for (const QString &line : grant->allFields)
        terminal::printToStderr(line);
    const std::optional<bool> agreed =
        invocation.flag(u"yes") ? true : terminal::ask(u"Revoke this grant?"_s, false);
    if (!agreed)
        return failure(ErrorCode::InvalidArgument,
                       u"Nothing was revoked. In a script, give --yes."_s);
    return *agreed ? Result<>() : failure(ErrorCode::Cancelled, u"Nothing was revoked."_s);
}

Command policyRevoke()
{
    return HostCommand<PolicyReport>("policy revoke",
                                     "Remove a grant, and reload the live sessions",
                                     {argument("id", "The grant's"), yesOption})
        .waitForever()
        .prepare(confirmRevoking)
        .handle([](StandaloneOperations &operations, const Call &call) {
            return policyReportOf(operations.policy.revoke(call.text(u"id"), call.context));
        })
        .print(ifSupported([](const QJsonObject &report) {
            return QStringList{u"Revoked."_s}
                   + reloadLines(control::fromJson<ReloadReport>(report));
        }));
}

Command policyReload()
{
    return HostCommand<ReloadReport>("policy reload",
                                     "Have the live sessions read the grants again")
        .waitForever()
        .handle([](StandaloneOperations &operations, const Call &call) {
            return operations.policy.reloadSessions(call.context);
        })
        .print(reloadLines);
}

} // namespace

QList<Command> policyCommands()
{
    return {{"policy", "REA's permission policy, as sessions have it"},
            policyStatus(),
            policyList(),
            policyExplain(),
            policyRevoke(),
            policyReload()};
}

} // namespace app::cli
