#include "app/settings/case_rules.h"

using bridge::isClassName;
using bridge::Rules;
using bridge::Ruling;
using bridge::Text;
using bridge::Verdict;

namespace app {
namespace {

/// Lists the rules for classes that are at least this strict, as a user would type them.
QStringList classRulesFrom(Verdict mildest, const Rules &rules)
{
    QStringList texts;
    for (const auto &[name, verdict] : rules.asKeyValueRange()) {
        if (isClassName(name) && verdict >= mildest)
            texts << Ruling{name, verdict}.text();
    }
    return texts;
}

QString quotedRules(const QStringList &rules)
{
    return u'"' + rules.join(u"\", \"") + u'"';
}

} // namespace

QList<Rules> CaseRules::enforced() const
{
    Rules ofCase = own;
    Rules ofAll = global;
    for (const auto &[name, verdict] : own.asKeyValueRange()) {
        if (verdict == Verdict::Allow)
            ofAll.insert(name, verdict);
    }
    for (const auto &[name, verdict] : global.asKeyValueRange()) {
        if (verdict == Verdict::Allow && !isClassName(name) && !own.contains(name))
            ofCase.insert(name, verdict);
    }
    return {ofCase, ofAll};
}

Rules CaseRules::merged() const
{
    Rules all = global;
    for (const auto &[name, verdict] : own.asKeyValueRange())
        all[name] = verdict == Verdict::Allow ? verdict : std::max(verdict, global.value(name));
    return all;
}

QList<RuleRow> CaseRules::ownRows() const
{
    const Rules verdicts = merged();
    QList<RuleRow> rows;
    for (const QString &name : own.keys())
        rows.append({name, verdicts.value(name), caseName,
                     Text::join({noteOnOwn(name), noteAmong(own, name)})});
    return rows;
}

QList<RuleRow> CaseRules::rowsInForce() const
{
    QList<RuleRow> rows = ownRows();
    for (const auto &[name, verdict] : global.asKeyValueRange()) {
        if (!own.contains(name))
            rows.append(
                {name, verdict, {}, Text::join({noteAmong(global, name), noteOnGlobal(name)})});
    }
    return rows;
}

QStringList CaseRules::loosenedBy(const QString &name) const
{
    if (own.value(name) != Verdict::Allow)
        return {};
    if (global.contains(name))
        return global.value(name) == Verdict::Allow
                   ? QStringList()
                   : QStringList{Ruling{name, global.value(name)}.text()};
    return isClassName(name) ? QStringList() : classRulesFrom(Verdict::Ask, enforced().last());
}

Text CaseRules::noteAmong(const Rules &rules, const QString &name)
{
    const QStringList denials = classRulesFrom(Verdict::Deny, rules);
    return isClassName(name) || rules.value(name) != Verdict::Ask || denials.isEmpty()
               ? Text()
               : trText("The rule %1 comes first, if the tool is in that class.")
                     .arg(quotedRules(denials));
}

Text CaseRules::noteOnOwn(const QString &name) const
{
    if (const QStringList loosened = loosenedBy(name); !loosened.isEmpty())
        return (global.contains(name)
                    ? trText("It loosens the global rule %1.")
                    : trText("It loosens the global %1, if the tool is in that class."))
            .arg(quotedRules(loosened));
    if (own.value(name) != Verdict::Ask)
        return {};
    if (global.value(name) == Verdict::Deny)
        return trText("The case says ask, but only allow can loosen the global deny.");
    const QStringList denials = classRulesFrom(Verdict::Deny, enforced().last());
    return isClassName(name) || global.contains(name) || denials.isEmpty()
               ? Text()
               : trText("The global %1 comes first, if the tool is in that class.")
                     .arg(quotedRules(denials));
}

Text CaseRules::noteOnGlobal(const QString &name) const
{
    const Ruling rule{name, global.value(name)};
    QStringList loosening;
    for (const QString &each : own.keys()) {
        if (loosenedBy(each).contains(rule.text()))
            loosening << Ruling{each, Verdict::Allow}.text();
    }
    if (!loosening.isEmpty())
        return trText("The case %1 loosens it with %2.").arg(caseName, quotedRules(loosening));
    if (isClassName(name) || own.contains(name) || rule.verdict == Verdict::Deny)
        return {};
    const bool allows = rule.verdict == Verdict::Allow;
    const QStringList stricter = classRulesFrom(allows ? Verdict::Ask : Verdict::Deny, own);
    if (stricter.isEmpty())
        return {};
    return (allows ? trText("It loosens %2 in the case %1, if the tool is in that class.")
                   : trText("In the case %1, %2 comes first, if the tool is in that class."))
        .arg(caseName, quotedRules(stricter));
}

} // namespace app
