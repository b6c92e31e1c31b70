#include "app/cli/host_command.h"
#include "app/platform/search_path.h"

using namespace Qt::StringLiterals;

namespace app::cli {
namespace {

struct SettingReport : Report<SettingValue>
{
    using Report::Report;
    REPORT_FIELD(QString, key, "key", source.spec->key);
    REPORT_FIELD(QString, variable, "variable", source.spec->variable());
    REPORT_FIELD(QString, value, "value", source.text);
    REPORT_FIELD(QString, origin, "source", source.sourceName());
    REPORT_FIELD(OrNull, note, "note",
                 source.source == SettingValue::Source::Default ? source.spec->whileUnset
                                                                : bridge::Text());
    REPORT_FIELD(OrNull, problem, "problem",
                 source.check() ? QString() : source.check().error().english());
};

constexpr Parameter settingArgument = argument("key", "A setting, such as max_sessions");

Command configList()
{
    return HostCommand<QList<SettingReport>>("config list",
                                             "Show every setting, and where its value comes from")
        .handle([](StandaloneOperations &operations, const Call &) {
            return operations.settings.values();
        })
        .print([](const QList<SettingReport> &settings) {
            QList<QStringList> rows{{u"KEY"_s, u"SOURCE"_s, u"VALUE"_s}};
            for (const SettingReport &setting : settings)
                rows.append({setting.key, setting.origin, setting.value,
                             setting.problem.orElse(setting.note)});
            return terminal::table(rows);
        });
}

Command configGet()
{
    return HostCommand<SettingReport>("config get", "Print one setting's value", {settingArgument})
        .handle([](StandaloneOperations &operations, const Call &call) {
            return operations.settings.value(call.text(u"key"));
        })
        .print([](const SettingReport &setting) { return setting.value; });
}

bridge::Result<> makePathValueAbsolute(Invocation &invocation)
{
    using Type = SettingSpec::Type;
    const QString value = invocation.text(u"value");
    const bridge::Result<const SettingSpec *> spec = findSetting(invocation.text(u"key"));
    if (spec && !value.isEmpty()
        && ((*spec)->type == Type::Folder || ((*spec)->type == Type::Command && isPath(value))))
        makeAbsolute(invocation, u"value");
    return {};
}

/// `config set` and `config unset` differ only in whether they take a value.
Command configChange(const char *name, const char *help, const QList<Parameter> &parameters)
{
    return HostCommand<SettingReport>(name, help, parameters)
        .prepare(makePathValueAbsolute)
        .handle([](StandaloneOperations &operations, const Call &call) {
            const QString key = call.text(u"key");
            return onceApplied<SettingValue>(
                operations.settings.changeAndWait(key, call.textIfGiven(u"value"), call.context),
                [&operations, key] { return finished(operations.settings.value(key)); });
        })
        .print([](const SettingReport &setting) {
            const bool isOverridden = setting.origin == u"flag" || setting.origin == u"environment";
            return Output({}, ExitCode::Done,
                          isOverridden ? u"Saved, but %1 is overridden by the %2."_s.arg(
                              setting.variable, setting.origin)
                                       : QString());
        });
}

} // namespace

QList<Command> configCommands()
{
    return {{"config", "Read and change the settings file"},
            configList(),
            configGet(),
            configChange("config set", "Save a setting; a running host applies it at once",
                         {settingArgument, argument("value", "Its new value")}),
            configChange("config unset", "Remove a setting from the file", {settingArgument})};
}

} // namespace app::cli
