#include "app/host/rule_operations.h"

#include "app/cases/case_events.h"

using namespace Qt::StringLiterals;
using bridge::Result;
using bridge::Rules;
using bridge::Verdict;

namespace app {
namespace {

QList<RuleRow> ruleRowsOf(const Rules &rules, const QString &caseName)
{
    QList<RuleRow> rows;
    for (const auto &[name, verdict] : rules.asKeyValueRange())
        rows.append({name, verdict, caseName});
    return rows;
}

QString describeRuleChanges(const RuleChanges &changes)
{
    QStringList parts;
    for (const auto &[name, verdict] : changes.asKeyValueRange())
        parts << name + u' ' + (verdict ? nameOf(*verdict) : "unset"_L1);
    return parts.join("; "_L1);
}

} // namespace

Result<QList<RuleRow>> RuleOperations::inForce(const QString &caseName) const
{
    const SettingsStore &store = m_backend.store();
    return store.rules(caseName).and_then([&](const Rules &own) {
        return store.rules({}).map([&](Rules global) {
            global.removeIf([&own](const auto &rule) { return own.contains(rule.key()); });
            return ruleRowsOf(own, caseName) + ruleRowsOf(global, {});
        });
    });
}

Result<QList<RuleRow>> RuleOperations::all() const
{
    Result<QList<RuleRow>> rows = inForce({});
    for (const QString &name : m_backend.store().cases().value_or(Cases()).byName.keys())
        rows = rows.and_then([&](const QList<RuleRow> &earlier) {
            return m_backend.store().rules(name).map(
                [&](const Rules &own) { return earlier + ruleRowsOf(own, name); });
        });
    return rows;
}

Task<Saved> RuleOperations::change(const RuleChanges &changes, const QString &caseName,
                                   QObject *context) const
{
    const auto write = [=, journal = m_backend.paths().journalFile](const SettingsStore &store) {
        return store.saveRules(changes, caseName).map([&] {
            noteGuardChange(journal, store, caseName, "rules_changed"_L1,
                            describeRuleChanges(changes));
        });
    };
    return m_backend.save(write, context);
}

RuleChanges RuleOperations::rulesOf(Preset preset)
{
    // Static analysis writes files too, such as when it unpacks an archive. But an agent that may
    // write anywhere can have its own code run later, so "Static only" asks about that.
    if (preset == Preset::StaticOnly)
        return {
            {runClass, Verdict::Deny}, {networkClass, Verdict::Deny}, {writeClass, Verdict::Ask}};
    const Verdict verdict = preset == Preset::AskFirst ? Verdict::Ask : Verdict::Allow;
    return {{runClass, verdict}, {networkClass, verdict}, {writeClass, verdict}};
}

Result<RuleOperations::Preset> RuleOperations::presetNamed(const QString &name)
{
    const QStringList names{u"static-only"_s, u"ask-first"_s, u"unrestricted"_s};
    if (names.contains(name))
        return Preset(names.indexOf(name));
    return bridge::failure(bridge::ErrorCode::InvalidArgument,
                           trText("There is no preset \"%1\". The presets are: %2.")
                               .arg(name.left(200), names.join(u", ")));
}

} // namespace app
