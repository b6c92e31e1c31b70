#include "app/present/report_text.h"

#include "bridge/base/this_os.h"

#include <QDateTime>

using namespace Qt::StringLiterals;
using app::rea::Inspection;

namespace app {
namespace {

QString joined(QStringList parts, QStringView separator = u" ")
{
    parts.removeAll(QString());
    return parts.join(separator);
}

QString numberText(const std::optional<qint64> &number)
{
    return number ? QString::number(*number) : QString();
}

} // namespace

QList<ReportText::Section> ReportText::inspection(const Inspection &report)
{
    const Inspection::Identity &identity = report.identity;
    return {target(report),
            {tr("Identity"),
             {{tr("Package"), orUnknown(joined({identity.package, identity.packageVersion}))},
              {tr("Server"), orUnknown(joined({identity.server, identity.serverVersion}))},
              {u"SDK"_s, orUnknown(identity.sdk)},
              {tr("Protocol"), orUnknown(identity.protocol)}}},
            providers(report),
            lineage(report)};
}

ReportText::Section ReportText::target(const Inspection &report)
{
    if (report.isOpen == false)
        return {tr("Target"), {{tr("Path"), tr("None is open")}}};
    const Inspection::Target open = report.target.value_or(Inspection::Target());
    return {tr("Target"),
            {{tr("Path"), orUnknown(open.path)},
             {u"SHA-256"_s, orUnknown(open.sha256)},
             {tr("Format"), orUnknown(joined({open.format, open.kind, open.architecture}, u", "))},
             {tr("Run"), orUnknown(report.runId)}}};
}

ReportText::Section ReportText::providers(const Inspection &report)
{
    Section section{tr("Analysis providers")};
    if (const std::optional<Inspection::Binding> &binding = report.binding)
        section.rows = {{tr("Bound"), joined({orUnknown(binding->provider), binding->version})},
                        {tr("Chosen by"), orUnknown(binding->selectionSource)},
                        {tr("Profile"), orUnknown(binding->profile)}};
    else
        section.rows = {{tr("Bound"), report.candidates ? tr("None") : orUnknown({})}};
    const auto verdictText = [](const Inspection::Verdict &verdict) {
        return joined({orUnknown(verdict.status), verdict.reason}, u": ");
    };
    for (const auto &candidate : report.candidates.value_or(QList<Inspection::Candidate>()))
        section.rows.append(
            {{joined({orUnknown(candidate.provider), candidate.version}),
              verdictText(candidate.availability)},
             {QString(), tr("This target: %1").arg(verdictText(candidate.targetSupport))}});
    return section;
}

ReportText::Section ReportText::lineage(const Inspection &report)
{
    Section section{tr("Process lineage (history, not the live processes)")};
    for (const auto &seen : report.lineageHistory.value_or(QList<Inspection::LineageSnapshot>())) {
        const QDateTime at = QDateTime::fromString(seen.observedAt, Qt::ISODateWithMs);
        QStringList pids;
        for (const qint64 pid : seen.descendantPids)
            pids.append(QString::number(pid));
        section.rows.append(
            {at.isValid() ? at.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss") : orUnknown({}),
             joined({orUnknown(seen.provider), orUnknown(seen.status), seen.reason,
                     tr("launcher was %1").arg(orUnknown(numberText(seen.launcherPid))),
                     pids.isEmpty() ? QString() : tr("descendants were %1").arg(pids.join(u", "))},
                    u"; ")});
    }
    if (section.rows.isEmpty()) {
        const bool isKnown = !report.lineageStatus.isEmpty() || report.isOpen == false;
        section.rows.append({tr("Snapshots"), isKnown ? tr("None") : orUnknown({})});
    }
    return section;
}

ReportText::Rows ReportText::tools(const Inspection &report)
{
    Rows available;
    Rows others;
    for (const Inspection::Tool &tool : report.tools.value_or(QList<Inspection::Tool>())) {
        const bool isAvailable = tool.isAvailable == true;
        (isAvailable ? available : others)
            .append({orUnknown(tool.name), isAvailable ? tr("Available") : orUnknown(tool.reason),
                     tool.remedy, tool.missingClientFeatures.join(u", ")});
    }
    return others + available;
}

QString ReportText::savedEvidence(const rea::SavedEvidence &evidence)
{
    if (evidence.files.size() > 1)
        return tr("The Evidence is in %1 files, as REA imports only so much at once: %2. Records: "
                  "%3.")
            .arg(QString::number(evidence.files.size()), evidence.files.join(u", "),
                 orUnknown(numberText(evidence.records)));
    return tr("The Evidence is in %1. Records: %2.")
        .arg(evidence.file, orUnknown(numberText(evidence.records)));
}

QString ReportText::capability(const QString &name)
{
    const QMap<QString, QString> meanings{
        {u"investigation_input"_s, tr("Read inputs to investigate")},
        {u"evidence_read"_s, tr("Import Evidence")},
        {u"evidence_write"_s, tr("Export Evidence")},
        {u"investigation_workspace_read"_s, tr("Read workspaces")},
        {u"investigation_workspace_write"_s, tr("Write workspaces")},
        {u"snapshot_read"_s, tr("Read snapshots")},
        {u"snapshot_write"_s, tr("Write snapshots")},
        {u"reference_read"_s, tr("Read reference sources")},
        {u"artifact_extract"_s, tr("Extract artifacts")},
        {u"native_mount"_s, tr("Mount disk images")},
        {u"process_capture"_s, tr("Run programs")},
        {u"browser_observe"_s, tr("Watch a browser")},
        {u"browser_automate"_s, tr("Drive a browser")},
        {u"electron_observe"_s, tr("Watch an Electron app")},
        {u"electron_automate"_s, tr("Drive an Electron app")}};
    return meanings.contains(name) ? u"%1 (%2)"_s.arg(meanings.value(name), name) : orUnknown(name);
}

QString ReportText::scope(const rea::Permission &permission)
{
    // Each kind of limit is labelled with REA's own name for it, untranslated, so that the user can
    // look it up in REA's manual.
    const auto part = [](const QString &kind, const QString &items) {
        return items.isEmpty() ? QString() : kind + u' ' + items;
    };
    const QString all = joined(
        {permission.roots.join(u", "), part(u"executables"_s, permission.executables.join(u", ")),
         part(u"environment_names"_s, permission.environmentNames.join(u", ")),
         part(u"origins"_s, permission.origins.join(u", ")), part(u"network"_s, permission.network),
         permission.mayMount ? u"mount"_s : QString()},
        u"; ");
    return all.isEmpty() ? tr("Nothing") : all;
}

QString ReportText::explanation(const rea::Explanation &report)
{
    if (report.isAllowed == true)
        return tr("Allowed, by the grant %1.").arg(orUnknown(report.grantId));
    // REA's remedy is to add the missing scope, which can't help with a capability that is off.
    if (report.hasNoCeiling)
        return tr("Denied. This capability is switched off. REA's variables can switch it on.");
    return joined(
        {report.isAllowed ? tr("Denied.") : orUnknown({}),
         report.missing.isEmpty() ? report.message : tr("Missing: %1.").arg(scope(report.missing)),
         report.remedy});
}

QStringList ReportText::reloaded(const QList<bridge::SessionInfo> &sessions)
{
    if (sessions.isEmpty())
        return {tr("No session is live, and new ones read the grants afresh.")};
    QStringList lines;
    for (const bridge::SessionInfo &session : sessions) {
        const bool hasNewGrants = session.reload == bridge::Reload::Signalled
                                  || session.reload == bridge::Reload::NotNeeded;
        const QString pattern =
            !hasNewGrants && session.isPaused && bridge::isWindows ? tr(
                "%1: is paused, because Windows can't reload it. Restart it, and then resume it.")
                                                                   : reloadPattern(session.reload);
        lines.append(pattern.arg(joined({session.shortId(), session.client.name})));
    }
    return lines;
}

QString ReportText::reloadPattern(bridge::Reload reload)
{
    switch (reload) {
    case bridge::Reload::Signalled:
        return tr("%1: told to reload.");
    case bridge::Reload::NotNeeded:
        return tr("%1: has no grants to reload.");
    case bridge::Reload::Pending:
        return tr("%1: still starting; it is reloaded once it has reported its version.");
    case bridge::Reload::NotAsked:
    case bridge::Reload::NeedsRestart:
        break;
    }
    return tr("%1: can't be reloaded, and needs a restart.");
}

QString ReportText::orUnknown(const QString &text)
{
    return text.isEmpty() ? tr("unknown") : text;
}

} // namespace app
