#include "app/control/host_json.h"

#include "app/control/json_mapping.h"
#include "app/control/rea_json.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace app::control {
namespace {

QString problemIn(const HostStatus &host, const std::optional<Finding> &worst)
{
    if (host.problem)
        return host.problem->message.english();
    return worst ? u"%1: %2"_s.arg(worst->title.english(),
                                   bridge::Text::join({worst->detail, worst->remedy}).english())
                 : QString();
}

QJsonObject storageOf(const TokenStatus &token)
{
    QJsonObject report{{u"storage"_s, token.sourceName()},
                       {u"where"_s, token.sourceDescription.english()}};
    if (!token.problem.isEmpty())
        report.insert(u"problem"_s, token.problem.english());
    return report;
}

Finding findingFrom(const QJsonValue &report)
{
    using Level = Finding::Level;
    Finding finding{Level::Ok, report[u"title"].toString(), report[u"detail"].toString(),
                    report[u"remedy"].toString()};
    for (const Level level : {Level::Note, Level::Warning, Level::Error}) {
        if (report[u"level"] == nameOf(level))
            finding.level = level;
    }
    return finding;
}

} // namespace

QJsonObject toJson(const HostChecks &checks)
{
    static constexpr std::array states{"stopped"_L1, "listening"_L1, "stopping"_L1};
    const HostStatus &host = checks.host;
    const std::optional<Finding> worst = worstOf(checks.findings());
    const bridge::Result<FoundRea> found =
        checks.tools ? checks.tools->rea
                     : bridge::failure(bridge::ErrorCode::InvalidSettings,
                                       u"REA can't be looked for until the settings are valid."_s);
    return {
        {u"running"_s, true},
        {u"pid"_s, QCoreApplication::applicationPid()},
        {u"version"_s, QCoreApplication::applicationVersion()},
        {u"state"_s, states.at(static_cast<size_t>(host.state))},
        {u"healthy"_s, host.isListening() && !worst},
        {u"url"_s, host.hasSettings ? host.settings.url() : QJsonValue()},
        {u"problem"_s, json::write(problemIn(host, worst))},
        {u"sessions"_s, checks.slotsTaken()},
        {u"max_sessions"_s, host.settings.slotLimits.maxSessions},
        {u"slots"_s, host.settings.slotLimits.all()},
        {u"token"_s, storageOf(host.token)},
        {u"rea"_s, toJson(found)},
    };
}

QJsonObject toJson(const bridge::Result<FoundRea> &rea)
{
    if (!rea)
        return {{u"found"_s, false}, {u"problem"_s, rea.error().english()}};
    return {
        {u"found"_s, true},
        {u"path"_s, rea->launch.program},
        {u"version"_s, json::write(rea->version)},
        {u"node"_s, json::write(rea->node)},
    };
}

QJsonObject toJson(const SettingValue &value)
{
    const bridge::Result<> valid = value.check();
    return {
        {u"key"_s, value.spec->key},
        {u"variable"_s, value.spec->variable()},
        {u"value"_s, value.text},
        {u"source"_s, value.sourceName()},
        {u"note"_s, json::write(value.source == SettingValue::Source::Default
                                    ? value.spec->whileUnset.english()
                                    : QString())},
        {u"problem"_s, valid ? QJsonValue() : valid.error().english()},
    };
}

QJsonObject toJson(const VariableState &variable)
{
    static constexpr std::array sources{"file"_L1, "environment"_L1, "unset"_L1, "case"_L1};
    const QString shown = variable.isSecret ? rea::maskedValue : variable.value;
    return {
        {u"name"_s, variable.name},
        {u"value"_s, variable.source == VariableState::Source::Unset ? QJsonValue() : shown},
        {u"masked"_s, variable.isSecret},
        {u"source"_s, sources.at(static_cast<size_t>(variable.source))},
        {u"problem"_s, json::write(variable.problem.english())},
        {u"warning"_s, json::write(variable.warning.english())},
    };
}

QJsonObject toJson(const Finding &finding)
{
    return {{u"level"_s, nameOf(finding.level)},
            {u"title"_s, finding.title.english()},
            {u"detail"_s, finding.detail.english()},
            {u"remedy"_s, json::write(finding.remedy.english())}};
}

QJsonObject toJson(const Checkup &checkup)
{
    return {
        {u"healthy"_s, checkup.isHealthy}, {u"version"_s, checkup.version},
        {u"system"_s, checkup.system},     {u"checks"_s, toJson(checkup.own)},
        {u"rea"_s, toJson(checkup.rea)},
    };
}

Checkup checkupFrom(const QJsonValue &report)
{
    Checkup checkup{.isHealthy = report[u"healthy"].toBool(),
                    .version = report[u"version"].toString(),
                    .system = report[u"system"].toString(),
                    .rea = diagnosisFrom(report[u"rea"])};
    for (const QJsonValue finding : report[u"checks"].toArray())
        checkup.own.append(findingFrom(finding));
    return checkup;
}

} // namespace app::control
