#include "app/host/rule_operations.h"

#include "app/cases/case_events.h"

using namespace Qt::StringLiterals;
using bridge::Result;
using bridge::Rules;
using bridge::Verdict;

namespace app {
namespace {

/// A case with a problem denies every tool, so its rules aren't what is enforced.
Result<CaseRules> soundRulesOf(const CaseSettings &settings)
{
    if (settings.problem.isEmpty())
        return settings.rules;
    return bridge::failure(
        bridge::ErrorCode::InvalidSettings,
        RuleOperations::trText("No tool runs in the case %1 until this is mended: %2")
            .arg(settings.name, settings.problem));
}

QString describeRuleChanges(const RuleChanges &changes)
{
    QStringList parts;
    for (const auto &[name, verdict] : changes.asKeyValueRange())
        parts << name + u' ' + (verdict ? nameOf(*verdict) : "unset"_L1);
    return parts.join("; "_L1);
}

} // namespace

Task<QList<RuleRow>> RuleOperations::list(const Listing &listing, QObject *context) const
{
    return m_backend.catchUp(context).then(
        [listing, store = m_backend.store()](const Result<> &applied) {
            return applied.and_then([&] { return store.globalRules(); })
                .and_then([&](const Rules &global) {
                    return store.cases().and_then(
                        [&](const Cases &cases) { return listing(global, cases); });
                });
        });
}

Task<QList<RuleRow>> RuleOperations::inForce(const QString &caseName, QObject *context) const
{
    const auto listing = [caseName](const Rules &global,
                                    const Cases &cases) -> Result<QList<RuleRow>> {
        if (caseName.isEmpty())
            return cases.globalRows(global);
        return cases.find(caseName).and_then(soundRulesOf).map(&CaseRules::rowsInForce);
    };
    return list(listing, context);
}

Task<QList<RuleRow>> RuleOperations::all(QObject *context) const
{
    const auto listing = [](const Rules &global, const Cases &cases) -> Result<QList<RuleRow>> {
        QList<RuleRow> rows = cases.globalRows(global);
        for (const CaseSettings &each : cases.byName) {
            const Result<CaseRules> rules = soundRulesOf(each);
            if (!rules)
                return bridge::failure(rules.error());
            rows += rules->ownRows();
        }
        return rows;
    };
    return list(listing, context);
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
    const Verdict others = preset == Preset::AskFirst ? Verdict::Ask : Verdict::Allow;
    return {{runClass, preset == Preset::Unrestricted ? Verdict::Allow : Verdict::Ask},
            {networkClass, others},
            {writeClass, others}};
}

Result<RuleOperations::Preset> RuleOperations::presetNamed(const QString &name)
{
    const QStringList names{u"static-only"_s, u"ask-first"_s, u"ask-to-run"_s, u"unrestricted"_s};
    if (names.contains(name))
        return Preset(names.indexOf(name));
    return bridge::failure(bridge::ErrorCode::InvalidArgument,
                           trText("There is no preset \"%1\". The presets are: %2.")
                               .arg(name.left(200), names.join(u", ")));
}

} // namespace app
