#include "ui/models/rule_model.h"

#include "app/present/guard_text.h"

using app::GuardText;
using bridge::Verdict;

namespace ui {

Tone toneOf(Verdict verdict)
{
    if (verdict == Verdict::Allow)
        return Tone::Warning;
    return verdict == Verdict::Ask ? Tone::Active : Tone::Good;
}

RuleModel::RuleModel(QObject *parent)
    : TableModel({{tr("Tool or class"), {}},
                  {tr("Rule"), GuardText::verdict(Verdict::Ask)},
                  {tr("Set for"), tr("All sessions")}},
                 parent)
{
}

void RuleModel::update(const QList<app::RuleRow> &rules)
{
    QList<Row> rows;
    for (const app::RuleRow &rule : rules)
        rows.append({rule.name,
                     {{GuardText::ruleName(rule.name)},
                      {.text = GuardText::verdict(rule.verdict), .tone = toneOf(rule.verdict)},
                      {rule.caseName.isEmpty() ? tr("All sessions") : tr("This case")}}});
    setRows(rows);
}

} // namespace ui
