#include "app/cli/host_command.h"
#include "app/control/session_reports.h"
#include "app/platform/files.h"
#include "app/present/wording.h"
#include "bridge/model/session_info.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;
using app::control::CallReport;
using app::control::SessionReport;

namespace app::cli {
namespace {

struct ProcessReport : Report<std::pair<Usage::Process, QString>>
{
    using Report::Report;
    REPORT_FIELD(qint64, pid, "pid", source.first.sample.pid);
    REPORT_FIELD(QString, name, "name", source.first.sample.name);
    REPORT_FIELD(OrNull, commandLine, "command", source.second);
    REPORT_FIELD(qint64, depth, "depth", source.first.sample.depth - 1);
    REPORT_FIELD(qint64, memoryBytes, "memory_bytes", source.first.sample.residentBytes);
    REPORT_FIELD(std::optional<double>, cpuPercent, "cpu_percent", source.first.cpuPercent);
};

/// The variables that would allow a denied call. Its JSON is that of the denial, with more fields.
struct ProposalReport : Report<rea::DenialRemedy>
{
    using Report::Report;
    REPORT_FIELD(QJsonObject, variables, "proposed_env",
                 control::objectOf(source.changes,
                                   [](const auto &value) { return value.value_or(QString()); }));
    REPORT_FIELD(OrNull, whyNone, "why_no_proposal", source.whyNoChange);
};

struct DetailFacts : MeasuredSession
{
    QList<ProposalReport> proposals;
    QList<ProcessReport> processes;
};

/// All about one session. Its JSON is that of a `SessionReport`, with more fields.
struct DetailReport : Report<DetailFacts>
{
    using Report::Report;
    REPORT_FIELD(QList<CallReport>, calls, "calls", source.detail.calls);
    REPORT_FIELD(QList<ProcessReport>, processes, "processes", source.processes);
    REPORT_FIELD(std::optional<double>, cpuPercent, "cpu_percent",
                 processes.isEmpty() ? std::nullopt : source.usage.history.last().cpuPercent);
    REPORT_FIELD(QList<ProposalReport>, proposals, "denials", source.proposals);
    REPORT_FIELD(QJsonObject, lastProposal, "proposed_env",
                 proposals.isEmpty() ? QJsonObject() : proposals.last().variables);
    REPORT_FIELD(QStringList, errorLines, "stderr", source.detail.errorLines);
};

DetailReport detailOf(const MeasuredSession &session, const VariableOperations &variables)
{
    const bridge::SessionInfo &info = session.detail.info;
    DetailFacts facts{session};
    for (const rea::Denial &denial : rea::Observed::in(info).denials)
        facts.proposals.emplaceBack(
            rea::DenialRemedy::of(denial, info, variables.ofCase(info.caseName).withCaseDefaults()),
            control::DenialReport(denial).json());
    for (const Usage::Process &process : session.usage.processes)
        facts.processes.emplaceBack(
            std::pair(process, session.commandLines.value(process.sample.pid)));
    return DetailReport(facts, SessionReport({info, session.usage}).json());
}

Reply handleSessions(Operations &operations, const Call &call)
{
    if (call.has(u"id"))
        return mapValue(operations.sessions.measure(call.text(u"id"), call.context),
                        [&operations](const MeasuredSession &session) {
                            return control::toJson(detailOf(session, operations.variables));
                        });
    const SessionMonitor &monitor = operations.sessions.monitor();
    return operations.sessions.list(call.context)
        .then([&monitor, withEnded = call.flag(u"all")](const QList<bridge::SessionInfo> &all) {
            QJsonArray rows;
            for (const bridge::SessionInfo &session : all) {
                if (withEnded || session.isLive())
                    rows.append(SessionReport({session, monitor.usageNow(session)}).json());
            }
            return Answer(rows);
        });
}

QString digitsOf(const std::optional<double> &number)
{
    return number ? QString::number(*number, 'g', 16) : QString();
}

QString bytesText(const std::optional<qint64> &count)
{
    return count ? Wording::bytes(*count) : QString();
}

QString cpuText(const std::optional<double> &percent)
{
    return percent ? Wording::percent(*percent) : QString();
}

QString durationText(const CallReport &call)
{
    return Wording::shortDuration(std::chrono::milliseconds(call.durationMs));
}

QString ageText(const SessionReport &session)
{
    const QDateTime until = session.end ? session.end->time : QDateTime::currentDateTimeUtc();
    return Wording::duration(std::chrono::seconds(session.startedAt.secsTo(until)));
}

QString timeoutText(const SessionReport &session)
{
    if (session.secondsLeft)
        return Wording::duration(std::chrono::seconds(*session.secondsLeft));
    return session.isKeptAlive ? u"kept alive"_s : QString();
}

/// Gives the current call, or why the session ended, or else the title of its first note.
QString activityText(const SessionReport &session)
{
    if (const std::optional<CallReport> &call = session.call)
        return QStringList{
            call->tool.isEmpty() ? call->method : call->tool,
            digitsOf(call->progress) + (call->total ? u'/' + digitsOf(call->total) : QString()),
            u'(' + durationText(*call) + (call->isRescued ? ", rescued)"_L1 : ")"_L1)}
            .join(u' ')
            .simplified();
    if (session.end)
        return session.end->detail;
    return session.notes.isEmpty() ? QString() : session.notes.first().title;
}

QString proposalText(const ProposalReport &proposal, const QString &caseName)
{
    const auto denial = control::fromJson<control::DenialReport>(proposal.json());
    const QString call = (denial.tool + u' ' + denial.executables.join(u", ")).trimmed();
    if (proposal.variables.isEmpty())
        return u"No change is proposed for %1. %2"_s.arg(call, proposal.whyNone);
    QStringList words{u"To allow %1 in new sessions: rea-bridge env set"_s.arg(call)};
    if (!caseName.isEmpty())
        words << u"--case"_s << caseName;
    for (const QString &name : proposal.variables.keys())
        words << name << shellWord(proposal.variables[name].toString());
    return words.join(u' ');
}

QStringList sessionListLines(const QList<SessionReport> &sessions)
{
    QList<QStringList> rows{{u"ID"_s, u"CLIENT"_s, u"CASE"_s, u"STATE"_s, u"PID"_s, u"AGE"_s,
                             u"MEMORY"_s, u"TIMEOUT"_s, u"TARGET"_s, u"ACTIVITY"_s}};
    for (const SessionReport &session : sessions)
        rows.append(
            {bridge::shortIdOf(session.id), session.client + u' ' + session.clientVersion,
             session.caseName, session.state, digitsOf(session.pid), ageText(session),
             session.memoryBytes || session.sharesReaWith.isEmpty() ? bytesText(session.memoryBytes)
                                                                    : u"shared"_s,
             timeoutText(session), QFileInfo(session.target).fileName(), activityText(session)});
    // The column of cases is left out while no session is in one.
    constexpr qsizetype caseColumn = 2;
    if (std::all_of(sessions.begin(), sessions.end(),
                    [](const SessionReport &session) { return session.caseName.isEmpty(); })) {
        for (QStringList &row : rows)
            row.removeAt(caseColumn);
    }
    return sessions.isEmpty() ? QStringList{u"No sessions."_s} : terminal::table(rows);
}

QStringList sessionLines(const DetailReport &detail)
{
    const auto session = control::fromJson<SessionReport>(detail.json());
    QStringList lines = terminal::facts({
        {u"Session"_s, session.id},
        {u"Client"_s, session.client + u' ' + session.clientVersion},
        {u"Transport"_s, session.transport},
        {u"REA"_s, session.reaVersion},
        {u"Protocol"_s, session.protocol},
        {u"Case"_s, session.caseName},
        {u"Folder"_s, session.folder},
        {u"Target"_s, session.target},
        {u"State"_s, session.state},
        {u"Activity"_s, activityText(session)},
        {u"Exit code"_s, session.end ? digitsOf(session.end->exitCode) : QString()},
        {u"Signal"_s, session.end ? digitsOf(session.end->exitSignal) : QString()},
        {u"Age"_s, ageText(session)},
        {u"Timeout"_s, timeoutText(session)},
        {u"Memory"_s, bytesText(session.memoryBytes)},
        {u"CPU"_s, cpuText(detail.cpuPercent)},
    });
    for (const control::FindingReport &note : session.notes)
        lines << QString() << u"%1: %2 %3"_s.arg(note.title, note.detail, note.remedy);
    for (const ProposalReport &proposal : detail.proposals)
        lines << proposalText(proposal, session.caseName);

    QList<QStringList> calls{
        {u"CALL"_s, u"METHOD"_s, u"TOOL"_s, u"DURATION"_s, u"SENT"_s, u"RECEIVED"_s, u"OUTCOME"_s}};
    for (const CallReport &call : detail.calls)
        calls.append({QString::number(call.number), call.method, call.tool, durationText(call),
                      Wording::bytes(call.requestBytes), Wording::bytes(call.replyBytes),
                      call.outcome, call.errorCode});

    QList<QStringList> processes{{u"PROCESS"_s, u"PID"_s, u"MEMORY"_s, u"CPU"_s, u"COMMAND"_s}};
    for (const ProcessReport &process : detail.processes)
        processes.append({u"  "_s.repeated(process.depth) + process.name,
                          QString::number(process.pid), Wording::bytes(process.memoryBytes),
                          cpuText(process.cpuPercent), process.commandLine});

    QList<QStringList> errors{{u"STDERR"_s}};
    for (const QString &line : detail.errorLines) {
        for (const QString &part : Wording::errorLine(line).split(u'\n'))
            errors.append({part});
    }
    return lines + terminal::furtherTable(calls) + terminal::furtherTable(processes)
           + terminal::furtherTable(errors);
}

} // namespace

Command sessionsCommand()
{
    return HostCommand<QJsonValue>(control::names::sessions,
                                   "List the live sessions, or show all about one",
                                   {optionalArgument(sessionArgument.key, sessionArgument.help),
                                    flag("all", "--all", "List those that ended last too")})
        .handle(handleSessions)
        .print([](const QJsonValue &report) {
            return report.isArray()
                       ? sessionListLines(control::fromJson<QList<SessionReport>>(report))
                       : sessionLines(control::fromJson<DetailReport>(report));
        });
}

} // namespace app::cli
