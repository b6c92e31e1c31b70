#include "app/cli/host_command.h"
#include "app/present/report_text.h"
#include "bridge/base/find_text.h"

#include <QTimer>

using namespace Qt::StringLiterals;

namespace app::control {

void listMembers(rea::Inspection::Identity &value, Members &member)
{
    member("package", value.package);
    member("package_version", value.packageVersion);
    member("server", value.server);
    member("server_version", value.serverVersion);
    member("sdk", value.sdk);
    member("protocol", value.protocol);
}

void listMembers(rea::Inspection::Target &value, Members &member)
{
    member("path", value.path);
    member("sha256", value.sha256);
    member("format", value.format);
    member("kind", value.kind);
    member("architecture", value.architecture);
}

void listMembers(rea::Inspection::Binding &value, Members &member)
{
    member("provider", value.provider);
    member("version", value.version);
    member("selection_source", value.selectionSource);
    member("profile", value.profile);
}

void listMembers(rea::Inspection::Verdict &value, Members &member)
{
    member("status", value.status);
    member("reason", value.reason);
}

void listMembers(rea::Inspection::Candidate &value, Members &member)
{
    member("provider", value.provider);
    member("version", value.version);
    member("selected", value.isSelected);
    member("availability", value.availability);
    member("target_support", value.targetSupport);
}

void listMembers(rea::Inspection::LineageSnapshot &value, Members &member)
{
    member("observed_at", value.observedAt);
    member("status", value.status);
    member("reason", value.reason);
    member("provider", value.provider);
    member("launcher_pid", value.launcherPid);
    member("descendant_pids", value.descendantPids);
}

void listMembers(rea::Inspection::Tool &value, Members &member)
{
    member("name", value.name);
    member("available", value.isAvailable);
    member("reason", value.reason);
    member("remedy", value.remedy);
    member("missing_client_features", value.missingClientFeatures);
}

void listMembers(rea::Inspection &value, Members &member)
{
    member("id", value.sessionId);
    member("identity", value.identity);
    member("open", value.isOpen);
    member("target", value.target);
    member("run_id", value.runId);
    member("binding", value.binding);
    member("candidates", value.candidates);
    member("lineage_status", value.lineageStatus);
    member("lineage_history", value.lineageHistory);
    member("tools", value.tools);
}

void listMembers(rea::SavedEvidence &value, Members &member)
{
    member("file", value.file);
    member("bytes", value.bytes);
    member("records", value.records);
    member("files", value.files);
}

} // namespace app::control

namespace app::cli {
namespace {

/// Tells the user after two seconds why nothing is happening. A busy REA answers only when it has
/// finished its analysis.
void explainLongWait(const Call &call)
{
    QTimer::singleShot(std::chrono::seconds(2), call.context, [call] {
        call.sendItem(u"Waiting for REA, which is busy. Ctrl+C stops the wait."_s);
    });
}

/// Lists the tools that match `search`. Without a search, it lists the tools that are unavailable.
QStringList toolLines(const rea::Inspection &report, const std::optional<QString> &search)
{
    if (!report.tools)
        return {u"Tools: unknown"_s};
    const qsizetype available = report.availableToolCount();
    ReportText::Rows rows = ReportText::tools(report);
    if (search)
        rows.removeIf([&search](const QStringList &row) {
            return !bridge::holdsText(row.join(u' '), *search);
        });
    else
        rows.resize(report.tools->size() - available);
    if (!rows.isEmpty())
        rows.prepend({u"TOOL"_s, u"STATE"_s, u"REMEDY"_s, u"CLIENT LACKS"_s});
    return QStringList{u"Tools: %1 of %2 available"_s.arg(available).arg(report.tools->size())}
           + terminal::table(rows);
}

Command inspectCommand()
{
    return HostCommand<rea::Inspection>(
               "inspect", "Ask a session's REA for its target, providers and tools",
               {sessionArgument,
                option("search", "--search", "TEXT",
                       "List the tools that match, in place of the unavailable ones")})
        .waitForever()
        .handle([](Operations &operations, const Call &call) {
            explainLongWait(call);
            return operations.sessions.inspect(call.text(u"id"), call.context);
        })
        .print([](const rea::Inspection &report, const Invocation &invocation) {
            QStringList lines;
            for (const ReportText::Section &section : ReportText::inspection(report)) {
                lines << section.title;
                for (const QString &line : terminal::table(section.rows))
                    lines << u"  "_s + line;
                lines << QString();
            }
            return lines + toolLines(report, invocation.textIfGiven(u"search"));
        });
}

Command evidenceCommand()
{
    return HostCommand<rea::SavedEvidence>(
               "evidence", "Save the Evidence of a session, or of its case",
               {sessionArgument, argument("file", "Where to"), replacingFlag})
        .waitForever()
        .prepare([](Invocation &invocation) { return prepareNewFile(invocation, u"file"); })
        .handle([](Operations &operations, const Call &call) {
            explainLongWait(call);
            return operations.sessions.saveEvidence(call.text(u"id"), call.text(u"file"),
                                                    call.context);
        })
        .print(ReportText::savedEvidence);
}

} // namespace

Command caseEvidenceCommand()
{
    return HostCommand<rea::SavedEvidence>(
               "case evidence", "Save a case's Evidence as bundles that REA can import",
               {argument("name", "The case's name"), argument("file", "Where to"),
                option("era", "--era", "N",
                       "Save what a reset has set aside; `case show` has the numbers"),
                replacingFlag})
        .waitForever()
        .prepare([](Invocation &invocation) { return prepareNewFile(invocation, u"file"); })
        .handle([](StandaloneOperations &operations, const Call &call) {
            const std::optional<QString> given = call.textIfGiven(u"era");
            const std::optional<qint64> era =
                given ? std::optional(given->toLongLong()) : std::nullopt;
            if (era && *era < 1)
                return failed<rea::SavedEvidence>(
                    {bridge::ErrorCode::InvalidArgument,
                     u"--era takes a number that `case show` lists."_s});
            return operations.cases.saveEvidence(call.text(u"name"), era, call.text(u"file"),
                                                 call.context);
        })
        .print(ReportText::savedEvidence);
}

QList<Command> inspectCommands()
{
    return {inspectCommand(), evidenceCommand()};
}

} // namespace app::cli
