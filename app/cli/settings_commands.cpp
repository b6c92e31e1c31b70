#include "app/cli/ask.h"
#include "app/cli/runners.h"
#include "app/cli/terminal.h"
#include "app/platform/search_path.h"
#include "app/settings/setting_specs.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace app::cli {
namespace {

/// Whether the value that `config set` was given is a path.
bool setsPath(const Invocation &invocation)
{
    const QString value = invocation.text(u"value");
    const bridge::Result<const SettingSpec *> spec = findSetting(invocation.text(u"key"));
    if (!spec || value.isEmpty())
        return false;
    const SettingSpec::Type type = (*spec)->type;
    return type == SettingSpec::Type::Folder
           || (type == SettingSpec::Type::Command && isPath(value));
}

QStringList settingLines(const QJsonValue &report)
{
    QList<QStringList> rows{{u"KEY"_s, u"SOURCE"_s, u"VALUE"_s}};
    for (const QJsonValue setting : report.toArray())
        rows.append({setting[u"key"].toString(), setting[u"source"].toString(),
                     setting[u"value"].toString(),
                     setting[u"problem"].toString(setting[u"note"].toString())});
    return terminal::table(rows);
}

QStringList variableLines(const QJsonValue &report)
{
    QList<QStringList> rows{{u"NAME"_s, u"SOURCE"_s, u"VALUE"_s}};
    for (const QJsonValue variable : report.toArray())
        rows.append({variable[u"name"].toString(), variable[u"source"].toString(),
                     variable[u"value"].toString(),
                     variable[u"problem"].toString(variable[u"warning"].toString())});
    return terminal::table(rows);
}

/// Sends an `env` command. A host from before cases would ignore --case, and change the variables
/// of every session. So the host is first asked about that case, which such a host refuses.
Answer askAboutVariables(const Invocation &invocation)
{
    if (!invocation.arguments.contains(u"case"))
        return ask(invocation, Wait::Forever);
    const QJsonObject show{
        {u"command"_s, u"case"_s}, {u"action"_s, u"show"_s}, {u"name"_s, invocation.text(u"case")}};
    Answer known = control::RunningHost(invocation.paths.socket).call(show, Wait::Forever);
    if (!known && known.error().code() != bridge::ErrorCode::NoHost)
        return known;
    return checkNamedCase(invocation).and_then([&] { return ask(invocation, Wait::Forever); });
}

} // namespace

ExitCode configList(const Invocation &invocation)
{
    return print(invocation, ask(invocation), settingLines);
}

ExitCode configGet(const Invocation &invocation)
{
    return print(invocation, ask(invocation), [](const QJsonValue &setting) {
        return QStringList{setting[u"value"].toString()};
    });
}

ExitCode configChange(const Invocation &invocation)
{
    const Answer answer =
        ask(setsPath(invocation) ? withAbsolutePath(invocation, u"value"_s) : invocation);
    const QJsonValue setting = answer.value_or(QJsonValue());
    if (const QString source = setting[u"source"].toString();
        source == u"flag" || source == u"environment")
        terminal::printError(u"Saved, but %1 is overridden by the %2."_s.arg(
            setting[u"variable"].toString(), source));
    return print(invocation, answer, [](const QJsonValue &) { return QStringList(); });
}

ExitCode envList(const Invocation &invocation)
{
    return print(invocation, askAboutVariables(invocation), [](const QJsonValue &report) {
        return report.toArray().isEmpty() ? QStringList{u"None is set, so REA has its defaults."_s}
                                          : variableLines(report);
    });
}

ExitCode envChange(const Invocation &invocation)
{
    return print(invocation, askAboutVariables(invocation), [](const QJsonValue &report) {
        return variableLines(report)
               << u"This reaches new sessions only; `rea-bridge sessions` marks the others."_s;
    });
}

} // namespace app::cli
