#include "app/cli/host_command.h"

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app::cli {
namespace {

struct RuleReport : Report<RuleRow>
{
    using Report::Report;
    REPORT_FIELD(QString, name, "name", source.name);
    REPORT_FIELD(QString, verdict, "verdict", nameOf(source.verdict));
    REPORT_FIELD(OrNull, caseName, "case", source.caseName);
    REPORT_FIELD(OrNull, note, "note", source.note);
};

QStringList ruleLines(const QList<RuleReport> &rules)
{
    QList<QStringList> rows{{u"TOOL OR CLASS"_s, u"VERDICT"_s, u"SET FOR"_s}};
    for (const RuleReport &rule : rules)
        rows.append({rule.name, rule.verdict,
                     rule.caseName.isEmpty() ? u"all sessions"_s : u"the case "_s + rule.caseName,
                     rule.note});
    return rules.isEmpty() ? QStringList{u"No rules, so every tool is allowed."_s}
                           : terminal::table(rows);
}

Command ruleList()
{
    return HostCommand<QList<RuleReport>>("rule list", "List the rules",
                                          {caseOption("Only those that hold in this case")})
        .handle([](StandaloneOperations &operations, const Call &call) {
            return call.has(u"case") ? operations.rules.inForce(call.text(u"case"), call.context)
                                     : operations.rules.all(call.context);
        })
        .print(ruleLines);
}

/// Makes a command that saves the changes that `changesIn` reads, and then lists the rules.
Command ruleChange(const char *name, const char *help, const QList<Parameter> &parameters,
                   Result<RuleChanges> (*changesIn)(const Call &))
{
    return HostCommand<QList<RuleReport>>(name, help,
                                          parameters + QList{caseOption("For this case alone")})
        .handle([changesIn](StandaloneOperations &operations, const Call &call) {
            const QString caseName = call.text(u"case");
            // An empty --case, as from a script's unset variable, must not change the global rules.
            if (call.has(u"case") && caseName.isEmpty())
                return failed<QList<RuleRow>>(noSuchCase(caseName));
            const Result<RuleChanges> changes = changesIn(call);
            if (!changes)
                return failed<QList<RuleRow>>(changes.error());
            return onceApplied<QList<RuleRow>>(
                operations.rules.change(*changes, caseName, call.context),
                [=, &operations] { return operations.rules.inForce(caseName, call.context); });
        })
        .print(ruleLines);
}

constexpr Parameter ruleArgument =
    argument("name", "A tool, or the class @run, @network or @write");

Command ruleSet()
{
    const auto changesIn = [](const Call &call) {
        return GuardSettings::parseVerdict(call.text(u"verdict")).map([&](bridge::Verdict verdict) {
            return RuleChanges{{call.text(u"name"), verdict}};
        });
    };
    return ruleChange("rule set", "Save a rule; it holds at once, in live sessions too",
                      {ruleArgument, argument("verdict", "allow, ask or deny")}, changesIn);
}

Command ruleUnset()
{
    return ruleChange("rule unset", "Remove a rule", {ruleArgument}, [](const Call &call) {
        return Result<RuleChanges>(RuleChanges{{call.text(u"name"), std::nullopt}});
    });
}

Command rulePreset()
{
    const auto changesIn = [](const Call &call) {
        return RuleOperations::presetNamed(call.text(u"name")).map(RuleOperations::rulesOf);
    };
    return ruleChange("rule preset", "Set the rules of all three classes",
                      {argument("name", "static-only, ask-first, ask-to-run or unrestricted")},
                      changesIn);
}

} // namespace

QList<Command> ruleCommands()
{
    return {{"rule", "Say which of REA's tools an agent may call"},
            ruleList(),
            ruleSet(),
            ruleUnset(),
            rulePreset()};
}

} // namespace app::cli
