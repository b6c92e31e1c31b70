#pragma once

#include "ui/models/rule_model.h"
#include "ui/widgets/page_refresher.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLineEdit;
class QPushButton;

namespace ui {

class Label;
class TableView;
struct Services;

/// Says what an agent can do in one case, or in none, and edits the rules that decide it. A change
/// is saved at once.
class GuardPanel : public QWidget
{
    Q_OBJECT

public:
    explicit GuardPanel(Services &services);

    /// An empty name stands for the sessions in no case.
    void setCase(const QString &name);
    /// Adds a button that leads to the sandbox's settings, for a panel that isn't beside them.
    void offerSandbox(std::function<void()> showSettings);

private:
    QLayout *makePresets();
    QLayout *makeRuleEditor();
    void refresh();
    void showAnswers(const app::GuardSettings &guard, const QString &caseFolder);
    void showPreset(const bridge::Rules &rules);
    void warnOfOlderSessions();
    void followSelection();
    void change(const app::RuleChanges &changes);

    Services &m_services;
    QString m_caseName;
    QList<app::RuleRow> m_rules;
    RuleModel m_model;
    QList<Label *> m_answers;
    Label *m_exceptions;
    Label *m_olderSessions;
    QButtonGroup *m_presets;
    Label *m_ownMix = nullptr; ///< It shows while the rules fit no preset.
    QLayout *m_ruleRow = nullptr;
    TableView *m_table;
    QLineEdit *m_name;
    QComboBox *m_verdict;
    QPushButton *m_remove = nullptr;
    Label *m_problem;
    PageRefresher m_refresher{this, [this] { refresh(); }};
};

} // namespace ui
