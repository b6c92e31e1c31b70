#include "app/cli/host_command.h"
#include "app/control/session_reports.h"
#include "app/present/guard_text.h"

using namespace Qt::StringLiterals;
using app::control::PendingCallReport;
using bridge::Approval;

namespace app::cli {
namespace {

QStringList pendingCallLines(const PendingCallReport &call)
{
    const QJsonValue arguments = call.rawRequest.isEmpty() ? call.arguments : QJsonValue::Undefined;
    return terminal::table(
               {{u"Approval"_s,
                 u"%1 (%2 s left)"_s.arg(call.id, QString::number(call.secondsLeft))},
                {u"Tool"_s, call.tool},
                {u"Rule"_s, call.rule},
                {u"Client"_s, call.isRestore ? u"REA Bridge, to restore the case"_s : call.client},
                {u"Case"_s, call.caseName.orElse(u"none"_s)},
                {u"Folder"_s, call.folder},
                {u"Sandbox"_s, call.sandbox}})
           + GuardText::arguments(arguments, call.rawRequest).split(u'\n');
}

Command approvalsCommand()
{
    return HostCommand<QList<PendingCallReport>>("approvals",
                                                 "Show the calls that wait for your approval")
        .handle([](Operations &operations, const Call &call) {
            return operations.guard.pendingCalls(call.context);
        })
        .print([](const QList<PendingCallReport> &calls) {
            QStringList lines;
            for (const PendingCallReport &call : calls)
                lines << pendingCallLines(call) << QString();
            lines
                << (calls.isEmpty()
                        ? u"No call waits for approval."_s
                        : u"To answer: rea-bridge approve ID [--session], or rea-bridge refuse ID"_s);
            return lines;
        });
}

struct ApprovalReport : Report<Approval>
{
    using Report::Report;
    REPORT_FIELD(QString, id, "id", source.id);
    REPORT_FIELD(QString, tool, "tool", source.tool);
};

constexpr Parameter approvalArgument = argument("id", "The id that `approvals` shows");

Command approveCommand()
{
    return HostCommand<ApprovalReport>(
               "approve", "Let a waiting call run",
               {approvalArgument,
                flag("session", "--session", "And its session's later calls of that tool")})
        .handle([](Operations &operations, const Call &call) {
            const auto answer = call.flag(u"session") ? Approval::Answer::ApproveForSession
                                                      : Approval::Answer::Approve;
            return operations.guard.answer(call.text(u"id"), answer, call.context);
        })
        .print([](const ApprovalReport &approval, const Invocation &invocation) {
            return invocation.flag(u"session")
                       ? u"Approved %1 for the rest of its session."_s.arg(approval.tool)
                       : u"Approved this call of %1."_s.arg(approval.tool);
        });
}

Command refuseCommand()
{
    return HostCommand<ApprovalReport>("refuse", "Refuse a waiting call", {approvalArgument})
        .handle([](Operations &operations, const Call &call) {
            return operations.guard.answer(call.text(u"id"), Approval::Answer::Refuse,
                                           call.context);
        })
        .print([](const ApprovalReport &approval) {
            return u"Refused this call of %1."_s.arg(approval.tool);
        });
}

struct PauseReport : Report<std::pair<QString, bool>>
{
    using Report::Report;
    REPORT_FIELD(OrNull, session, "session", source.first);
    REPORT_FIELD(bool, isPaused, "paused", source.second);
};

Command pauseOrResume(const char *name, const char *help, bool isPaused)
{
    return HostCommand<PauseReport>(name, help,
                                    {optionalArgument("id", "Only the session with this id")})
        .handle([isPaused](Operations &operations, const Call &call) {
            if (!call.has(u"id"))
                return mapValue(operations.guard.pauseAll(isPaused, call.context),
                                [isPaused] { return std::pair(QString(), isPaused); });
            return mapValue(operations.guard.pause(call.text(u"id"), isPaused, call.context),
                            [isPaused](const bridge::SessionInfo &session) {
                                return std::pair(session.id, isPaused);
                            });
        })
        .print([](const PauseReport &report) {
            return (report.isPaused
                        ? u"Paused %1. Running calls go on, and new ones wait for: rea-bridge resume"_s
                        : u"Resumed %1."_s)
                .arg(report.session.isEmpty() ? u"all sessions"_s : u"session "_s + report.session);
        });
}

} // namespace

QList<Command> guardCommands()
{
    return {approvalsCommand(), approveCommand(), refuseCommand(),
            pauseOrResume("pause", "Hold new tool calls", true),
            pauseOrResume("resume", "Let tool calls go on", false)};
}

} // namespace app::cli
