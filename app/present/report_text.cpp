#include "app/present/report_text.h"

#include "app/rea/replies.h"
#include "app/text/config_text.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;
using app::rea::textOf;
using app::rea::textsOf;

namespace app {
namespace {

QString joined(QStringList parts, QStringView separator = u" ")
{
    parts.removeAll(QString());
    return parts.join(separator);
}

} // namespace

QList<ReportText::Section> ReportText::inspection(const QJsonValue &report)
{
    const QJsonValue identity = report[u"identity"];
    const QJsonValue target = report[u"target"];
    Section open{
        tr("Target"),
        {{tr("Path"), report[u"open"] == false ? tr("None is open") : told(target[u"path"])}}};
    if (report[u"open"] != false)
        open.rows.append(
            {{u"SHA-256"_s, told(target[u"sha256"])},
             {tr("Format"), told(joined({textOf(target[u"format"]), textOf(target[u"kind"]),
                                         textOf(target[u"architecture"])},
                                        u", "))},
             {tr("Run"), told(report[u"run_id"])}});
    return {open,
            {tr("Identity"),
             {{tr("Package"),
               told(joined({textOf(identity[u"package"]), textOf(identity[u"package_version"])}))},
              {tr("Server"),
               told(joined({textOf(identity[u"server"]), textOf(identity[u"server_version"])}))},
              {u"SDK"_s, told(identity[u"sdk"])},
              {tr("Protocol"), told(identity[u"protocol"])}}},
            providers(report),
            lineage(report)};
}

ReportText::Section ReportText::providers(const QJsonValue &report)
{
    Section section{tr("Analysis providers")};
    if (const QJsonValue binding = report[u"binding"]; binding.isObject())
        section.rows = {
            {tr("Bound"), joined({told(binding[u"provider"]), textOf(binding[u"version"])})},
            {tr("Chosen by"), told(binding[u"selection_source"])},
            {tr("Profile"), told(binding[u"profile"])}};
    else
        section.rows = {{tr("Bound"), report[u"candidates"].isArray() ? tr("None") : told({})}};
    const auto verdict = [](const QJsonValue &value) {
        return joined({told(value[u"status"]), textOf(value[u"reason"])}, u": ");
    };
    for (const QJsonValue candidate : report[u"candidates"].toArray())
        section.rows.append(
            {{joined({told(candidate[u"provider"]), textOf(candidate[u"version"])}),
              verdict(candidate[u"availability"])},
             {QString(), tr("This target: %1").arg(verdict(candidate[u"target_support"]))}});
    return section;
}

ReportText::Section ReportText::lineage(const QJsonValue &report)
{
    Section section{tr("Process lineage (history, not the live processes)")};
    for (const QJsonValue snapshot : report[u"lineage_history"].toArray()) {
        const QDateTime at =
            QDateTime::fromString(snapshot[u"observed_at"].toString(), Qt::ISODateWithMs);
        const QString children = textsOf(snapshot[u"descendant_pids"]).join(u", ");
        section.rows.append(
            {at.isValid() ? at.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss") : told({}),
             joined({told(snapshot[u"provider"]), told(snapshot[u"status"]),
                     textOf(snapshot[u"reason"]),
                     tr("launcher was %1").arg(told(snapshot[u"launcher_pid"])),
                     children.isEmpty() ? QString() : tr("descendants were %1").arg(children)},
                    u"; ")});
    }
    if (section.rows.isEmpty()) {
        const bool isKnown = report[u"lineage_status"].isString() || report[u"open"] == false;
        section.rows.append({tr("Snapshots"), isKnown ? tr("None") : told({})});
    }
    return section;
}

ReportText::Rows ReportText::tools(const QJsonValue &report)
{
    Rows available;
    Rows others;
    for (const QJsonValue tool : report[u"tools"].toArray()) {
        const bool isAvailable = tool[u"available"].toBool();
        (isAvailable ? available : others)
            .append({told(tool[u"name"]), isAvailable ? tr("Available") : told(tool[u"reason"]),
                     textOf(tool[u"remedy"]),
                     textsOf(tool[u"missing_client_features"]).join(u", ")});
    }
    return others + available;
}

QString ReportText::savedEvidence(const QJsonValue &report)
{
    return tr("The Evidence is in %1. Records: %2.")
        .arg(report[u"file"].toString(), told(report[u"records"]));
}

QString ReportText::scope(const QJsonValue &permission)
{
    QStringList parts{textsOf(permission[u"roots"]).join(u", ")};
    for (const QString &kind : {u"executables"_s, u"environment_names"_s, u"origins"_s}) {
        if (const QStringList items = textsOf(permission[kind]); !items.isEmpty())
            parts.append(kind + u' ' + items.join(u", "));
    }
    if (const QString network = permission[u"network"].toString(u"none"_s); network != u"none")
        parts.append(u"network "_s + network);
    if (permission[u"mount"].toBool())
        parts.append(u"mount"_s);
    const QString all = joined(parts, u"; ");
    return all.isEmpty() ? tr("Nothing") : all;
}

QStringList ReportText::grant(const QJsonValue &grant)
{
    QStringList lines;
    const QJsonObject fields = grant.toObject();
    for (auto field = fields.begin(); field != fields.end(); ++field)
        lines.append(field.key() + u": "_s + QString::fromUtf8(ConfigText::compactJson(*field)));
    return lines;
}

QString ReportText::explanation(const QJsonValue &report)
{
    if (report[u"allowed"].toBool())
        return tr("Allowed, by the grant %1.").arg(told(report[u"grant_id"]));
    const QJsonValue error = report[u"error"];
    const QJsonValue missing = error[u"details"][u"missing"];
    return joined({report[u"allowed"].isBool() ? tr("Denied.") : told({}),
                   missing.isObject() ? tr("Missing: %1.").arg(scope(missing))
                                      : textOf(error.isObject() ? error[u"message"] : error),
                   textOf(error[u"remediation"][u"action"])});
}

QStringList ReportText::reloaded(const QJsonValue &sessions)
{
    QStringList lines;
    for (const QJsonValue session : sessions.toArray()) {
        const QString state = session[u"reload"].toString();
        const QString who =
            joined({session[u"id"].toString().left(8), session[u"client"].toString()});
        lines.append((state == u"signalled"    ? tr("%1: told to reload.")
                      : state == u"not_needed" ? tr("%1: has no grants to reload.")
                      : state == u"pending"    ? tr(
                               "%1: still starting; it is reloaded once it has reported its version.")
                                            : tr("%1: can't be reloaded, and needs a restart."))
                         .arg(who));
    }
    return lines.isEmpty()
               ? QStringList{tr("No session is live, and new ones read the grants afresh.")}
               : lines;
}

QString ReportText::told(const QJsonValue &value)
{
    const QString text = textOf(value);
    return text.isEmpty() ? tr("unknown") : text;
}

} // namespace app
