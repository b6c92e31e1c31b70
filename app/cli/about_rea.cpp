#include "app/cli/about_rea.h"

#include "app/cli/await.h"
#include "app/cli/remote.h"
#include "app/cli/terminal.h"
#include "app/control/rea_json.h"
#include "app/health/checkup.h"
#include "app/host/rea_commands.h"
#include "app/platform/files.h"
#include "app/platform/paths.h"
#include "app/present/report_text.h"
#include "app/rea/policy.h"
#include "app/settings/settings_store.h"

#include <QFileInfo>
#include <QJsonArray>

using namespace Qt::StringLiterals;

using bridge::ControlError;
using bridge::ControlResult;

namespace app {
namespace {

ControlResult carryOut(const QJsonObject &request, const Paths &paths)
{
    const QString command = request[u"command"].toString();
    if (bridge::ControlClient host; host.connect(paths.socket)) {
        if (ControlResult alive = pingHost(paths); !alive)
            return alive;
        return host.call(request, QDeadlineTimer::Forever, [](const QJsonValue &news) {
            terminal::tell(news.toString());
            return true;
        });
    }
    if (ReaCommands::needsHost(command))
        return tl::unexpected(
            ControlError{u"No host is running. Start one with: rea-bridge serve"_s});
    const SettingsStore store(paths.settingsFile, bridge::systemEnvironment());
    return await<ControlResult>([&](QObject *context, auto done) {
        ReaCommands(nullptr, store, paths, context, done).run(request);
    });
}

/// Shows the exact grant first. A REA without a policy is told by the revocation itself.
ControlResult revokeAfterAsking(const QJsonObject &request, const Paths &paths)
{
    ControlResult listed = carryOut({{u"command"_s, u"policy"_s}, {u"action"_s, u"list"_s}}, paths);
    if (!listed || !(*listed)[u"supported"].toBool())
        return listed;
    for (const rea::Permission &grant : rea::Grants::read(listed->toObject()).grants) {
        if (grant.grantId != request[u"id"].toString())
            continue;
        for (const QString &line : grant.everyField)
            terminal::tell(line);
        const std::optional<bool> agreed =
            request[u"yes"].toBool() ? true : terminal::ask(u"Revoke this grant?"_s, false);
        if (!agreed)
            return tl::unexpected(
                ControlError{u"Nothing was revoked. In a script, give --yes."_s, true});
        return *agreed ? carryOut(request, paths)
                       : tl::unexpected(ControlError{u"Nothing was revoked."_s});
    }
    return tl::unexpected(
        ControlError{u"There is no grant \"%1\". `rea-bridge policy list` shows them."_s.arg(
            request[u"id"].toString())});
}

ControlResult outcomeOf(const Invocation &invocation, const Paths &paths)
{
    QJsonObject request = invocation.arguments;
    request.insert(u"command"_s, invocation.command);
    // A relative path means nothing to a host that started elsewhere.
    for (const QString &key : {u"file"_s, u"root"_s}) {
        if (request.contains(key))
            request.insert(key,
                           QFileInfo(expandHome(request.value(key).toString())).absoluteFilePath());
    }
    if (const QString file = request.value(u"file").toString();
        QFileInfo::exists(file) && !request.value(u"force").toBool())
        return tl::unexpected(
            ControlError{u"%1 exists. Name another file, or give --force."_s.arg(file), true});
    return request.value(u"action").toString() == u"revoke" ? revokeAfterAsking(request, paths)
                                                            : carryOut(request, paths);
}

QStringList inspectionLines(const rea::Inspection &report, const QJsonValue &search)
{
    QStringList lines;
    for (const ReportText::Section &section : ReportText::inspection(report)) {
        lines << section.title;
        for (const QString &line : terminal::table(section.rows))
            lines << u"  "_s + line;
        lines << QString();
    }
    if (!report.tools)
        return lines << u"Tools: unknown"_s;

    const qsizetype available = report.availableToolCount();
    ReportText::Rows rows = ReportText::tools(report);
    if (search.isString())
        rows.removeIf([&](const QStringList &row) {
            return !row.join(u' ').contains(search.toString(), Qt::CaseInsensitive);
        });
    else
        rows.resize(report.tools->size() - available);
    lines << u"Tools: %1 of %2 available"_s.arg(available).arg(report.tools->size());
    if (!rows.isEmpty())
        rows.prepend({u"TOOL"_s, u"STATE"_s, u"REMEDY"_s, u"CLIENT LACKS"_s});
    return lines + terminal::table(rows);
}

QStringList variableLines(const QJsonValue &report, bool isList)
{
    QList<QStringList> rows{{u"NAME"_s, u"SOURCE"_s, u"VALUE"_s}};
    for (const QJsonValue variable : report.toArray())
        rows.append({variable[u"name"].toString(), variable[u"source"].toString(),
                     variable[u"value"].toString(),
                     variable[u"problem"].toString(variable[u"warning"].toString())});
    if (!isList)
        return terminal::table(rows)
               << u"This reaches new sessions only; `rea-bridge sessions` marks the others."_s;
    return rows.size() > 1 ? terminal::table(rows)
                           : QStringList{u"None is set, so REA has its defaults."_s};
}

QStringList reloadLines(const QJsonValue &report)
{
    using bridge::Reload;
    QList<bridge::SessionInfo> sessions;
    for (const QJsonValue row : report[u"sessions"].toArray()) {
        bridge::SessionInfo session{.id = row[u"id"].toString()};
        session.client.name = row[u"client"].toString();
        for (const Reload state : {Reload::Pending, Reload::Signalled, Reload::NotNeeded}) {
            if (row[u"reload"] == nameOf(state))
                session.reload = state;
        }
        sessions.append(session);
    }
    return ReportText::reloaded(sessions);
}

QStringList grantLines(const QJsonValue &report)
{
    QList<QStringList> rows{{u"GRANT"_s, u"CAPABILITY"_s, u"SCOPE"_s}};
    for (const rea::Permission &grant : rea::Grants::read(report.toObject()).grants)
        rows.append({ReportText::orUnknown(grant.grantId), ReportText::orUnknown(grant.capability),
                     ReportText::scope(grant)});
    return rows.size() > 1 ? terminal::table(rows) : QStringList{u"No grants."_s};
}

QStringList ceilingLines(const QJsonValue &report)
{
    const auto status = rea::Ceilings::read(report.toObject());
    QList<QStringList> rows{{u"CAPABILITY"_s, u"CEILING"_s}};
    for (const rea::Permission &ceiling : status.ceilings)
        rows.append({ReportText::orUnknown(ceiling.capability), ReportText::scope(ceiling)});
    const QString store = status.projectStore.isEmpty() ? u"off"_s : status.projectStore;
    return terminal::table(rows) << QString() << u"Project grants: "_s + store;
}

QStringList policyLines(const QString &action, const QJsonValue &report)
{
    if (action == u"explain")
        return {ReportText::explanation(rea::Explanation::read(report.toObject()))};
    if (action == u"revoke" || action == u"reload")
        return (action == u"revoke" ? QStringList{u"Revoked."_s} : QStringList())
               + reloadLines(report);
    return action == u"list" ? grantLines(report) : ceilingLines(report);
}

QStringList linesAboutRea(const Invocation &invocation, const QJsonValue &report)
{
    const QString action = invocation.arguments[u"action"].toString();
    if (invocation.json)
        return terminal::jsonLines(report);
    if (report[u"supported"] == false)
        return {};
    if (invocation.command == u"inspect")
        return inspectionLines(control::inspectionFrom(report), invocation.arguments[u"search"]);
    if (invocation.command == u"evidence")
        return {ReportText::savedEvidence(control::savedEvidenceFrom(report))};
    if (invocation.command == u"doctor")
        return Checkup::diagnostics(report);
    return invocation.command == u"env" ? variableLines(report, action == u"list")
                                        : policyLines(action, report);
}

} // namespace

ExitCode runAboutRea(const Invocation &invocation, const Paths &paths)
{
    const ControlResult report = outcomeOf(invocation, paths);
    if (!report) {
        terminal::complain(report.error().message);
        return report.error().isUsage ? ExitCode::BadUsage : ExitCode::Failed;
    }
    const bool isUnsupported = (*report)[u"supported"] == false;
    if (isUnsupported)
        terminal::complain(rea::Policy::noPolicyError());
    const bool printed = terminal::print(linesAboutRea(invocation, *report));
    return printed && !isUnsupported && (*report)[u"healthy"] != false ? ExitCode::Done
                                                                       : ExitCode::Failed;
}

} // namespace app
