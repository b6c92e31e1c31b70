#pragma once

#include "app/settings/case_rules.h"
#include "ui/models/table_model.h"

namespace ui {

Tone toneOf(bridge::Verdict verdict);

/// The rules that hold in one case, or in none. A row's key is the rule's name.
class RuleModel : public TableModel
{
    Q_OBJECT

public:
    explicit RuleModel(QObject *parent = nullptr);
    void update(const QList<app::RuleRow> &rules);
};

} // namespace ui
