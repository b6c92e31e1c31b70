#include "app/cli/host_command.h"

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app::cli {
namespace {

struct VariableReport : Report<VariableState>
{
    using Report::Report;
    static constexpr std::array origins{"file"_L1, "environment"_L1, "unset"_L1, "case"_L1};
    REPORT_FIELD(QString, name, "name", source.name);
    REPORT_FIELD(std::optional<QString>, value, "value",
                 source.source == VariableState::Source::Unset
                     ? std::nullopt
                     : std::optional<QString>(source.isSecret ? rea::maskedValue : source.value));
    REPORT_FIELD(bool, isMasked, "masked", source.isSecret);
    REPORT_FIELD(QString, origin, "source", origins.at(static_cast<size_t>(source.source)));
    REPORT_FIELD(OrNull, problem, "problem", source.problem);
    REPORT_FIELD(OrNull, warning, "warning", source.warning);
};

QStringList variableLines(const QList<VariableReport> &variables)
{
    QList<QStringList> rows{{u"NAME"_s, u"SOURCE"_s, u"VALUE"_s}};
    for (const VariableReport &variable : variables)
        rows.append({variable.name, variable.origin, variable.value.value_or(QString()),
                     variable.problem.orElse(variable.warning)});
    return terminal::table(rows);
}

constexpr Parameter variablesOfCase = caseOption("This case's own variables");

/// A host from before cases would ignore --case, and change the variables of every session. So the
/// host is first asked about that case, which such a host refuses.
Result<> checkHostKnowsCase(const Invocation &invocation)
{
    if (!invocation.has(u"case"))
        return {};
    const QJsonObject show{
        {u"command"_s, u"case"_s}, {u"action"_s, u"show"_s}, {u"name"_s, invocation.text(u"case")}};
    const Answer known = control::RunningHost(invocation.paths.socket).call(show, Wait::Forever);
    if (!known && known.error().code() != bridge::ErrorCode::NoHost)
        return bridge::failure(known.error());
    return checkNamedCase(invocation);
}

Command envList()
{
    return HostCommand<QList<VariableReport>>("env list", "Show them, with secrets masked",
                                              {variablesOfCase})
        .waitForever()
        .prepare(checkHostKnowsCase)
        .handle([](StandaloneOperations &operations, const Call &call) {
            return operations.variables.ofCase(call.text(u"case")).describe({}, call.context);
        })
        .print([](const QList<VariableReport> &variables) {
            return variables.isEmpty() ? QStringList{u"None is set, so REA has its defaults."_s}
                                       : variableLines(variables);
        });
}

/// Makes a command that saves the changes that `changesIn` reads from its words.
Command envChange(const char *name, const char *help, const Parameter &words,
                  Result<rea::VariableChanges> (*changesIn)(const QStringList &))
{
    return HostCommand<QList<VariableReport>>(name, help, {words, variablesOfCase})
        .waitForever()
        .prepare(checkHostKnowsCase)
        .handle([changesIn](StandaloneOperations &operations, const Call &call) {
            const Result<rea::VariableChanges> changes = changesIn(call.words(u"words"));
            if (!changes)
                return failed<QList<VariableState>>(changes.error());
            const VariableOperations variables = operations.variables.ofCase(call.text(u"case"));
            return onceApplied<QList<VariableState>>(variables.change(*changes, call.context), [=] {
                return variables.describe(changes->keys(), call.context);
            });
        })
        .print([](const QList<VariableReport> &variables) -> QStringList {
            return variableLines(variables)
                   << u"This reaches new sessions only; `rea-bridge sessions` marks the others."_s;
        });
}

Command envSet()
{
    const auto changesIn = [](const QStringList &words) -> Result<rea::VariableChanges> {
        if (words.size() % 2 != 0)
            return bridge::failure(bridge::ErrorCode::InvalidArgument,
                                   u"Give each NAME its VALUE, as a word of its own."_s);
        rea::VariableChanges changes;
        for (qsizetype at = 0; at < words.size(); at += 2)
            changes.insert(words[at], words[at + 1]);
        return changes;
    };
    return envChange("env set", "Save NAME VALUE [NAME VALUE]..., for new sessions",
                     {Parameter::Kind::VerbatimWords, "words", "NAME VALUE"}, changesIn);
}

Command envUnset()
{
    const auto changesIn = [](const QStringList &names) -> Result<rea::VariableChanges> {
        rea::VariableChanges changes;
        for (const QString &name : names)
            changes.insert(name, std::nullopt);
        return changes;
    };
    return envChange("env unset", "Remove variables",
                     {Parameter::Kind::Words, "words", "name", "Their names", nullptr, true},
                     changesIn);
}

} // namespace

QList<Command> envCommands()
{
    return {
        {"env", "Read and change the variables that REA gets"}, envList(), envSet(), envUnset()};
}

} // namespace app::cli
