#include "app/cli/await.h"
#include "app/cli/host_command.h"
#include "app/control/host_reports.h"

using namespace Qt::StringLiterals;
using app::control::ReaReport;
using app::control::StatusReport;

namespace app::cli {
namespace {

Reply handleStatus(Operations &operations, const Call &call)
{
    return operations.host.check(call.context).then([&operations, call](const HostChecks &checks) {
        return answerWith<StatusReport>(control::StatusFacts{checks, operations.settings.file(),
                                                             operations.paths.logFile,
                                                             call.flag(u"for_terminal")});
    });
}

QStringList reaRow(const ReaReport &rea)
{
    return {u"REA"_s, rea.isFound ? rea.path + u' ' + rea.version : rea.problem};
}

QStringList statusLines(const StatusReport &report)
{
    QList<QStringList> rows{
        {u"Host"_s, u"%1 (pid %2, version %3)"_s.arg(report.state, QString::number(report.pid),
                                                     report.version)},
        {u"URL"_s, report.url},
        {u"Health"_s, report.isHealthy ? u"ok"_s : u"needs attention"_s},
        {u"Sessions"_s, u"%1 of %2 in use"_s.arg(report.slotsTaken).arg(report.allSlots)},
        {u"Token"_s, report.token.where},
    };
    if (!report.problem.isEmpty() && !report.problemHasOwnRow)
        rows.insert(3, {QString(), report.problem});
    if (report.isPaused)
        rows.insert(1, {u"Paused"_s, u"tool calls are held until: rea-bridge resume"_s});
    if (!report.token.problem.isEmpty())
        rows.append({QString(), report.token.problem});
    rows.append(
        {reaRow(report.rea), {u"Settings"_s, report.settingsFile}, {u"Log"_s, report.logFile}});
    return terminal::table(rows);
}

ExitCode runStatus(Invocation invocation)
{
    invocation.arguments.insert(u"for_terminal"_s, !invocation.json);
    const Answer answer = ask(invocation);
    if (answer)
        return print(invocation, *answer, statusLines(control::fromJson<StatusReport>(*answer)));
    if (answer.error().code() != bridge::ErrorCode::NoHost)
        return fail(answer.error());

    const StandaloneOperations operations = operationsFor(invocation);
    const ReaReport rea(
        await([&](QObject *context) { return operations.tools.locateRea(context); }));
    const QStringList lines = terminal::table(
        {{u"Host"_s, u"not running; start it with: rea-bridge serve"_s}, reaRow(rea)});
    return print(invocation, QJsonObject{{u"running"_s, false}, {u"rea"_s, rea.json()}},
                 {lines, ExitCode::Failed});
}

} // namespace

Command statusCommand()
{
    return {control::names::status,
            "Show the URL, health, token storage and sessions in use",
            {jsonOption},
            runStatus,
            handleStatus};
}

} // namespace app::cli
