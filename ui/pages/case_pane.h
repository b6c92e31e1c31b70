#pragma once

#include "ui/models/case_models.h"

#include <QWidget>

class QCheckBox;
class QPushButton;
class QTabWidget;

namespace ui {

class CaseSettingsPanel;
class Commands;
class VariablesPanel;
class GuardPanel;
class JournalPanel;
class Label;
class PolicyPanel;
class TableView;
struct Services;

/// All about one case: its state and actions, above its journal, guard, saved state, variables,
/// permissions and settings.
class CasePane : public QWidget
{
    Q_OBJECT

public:
    CasePane(Services &services, Commands &commands);

    /// Shows this case, or shows it afresh.
    void follow(const app::CaseSettings &settings, bool isInUse);
    /// Brings the case's variables to the front, and returns their editor.
    VariablesPanel &showVariables();

private:
    QWidget *makeSavedTab();
    /// Returns the selected row of the saved Evidence, or else the first.
    std::optional<app::CaseReport::Evidence> chosenEvidence() const;
    void updateSaveButton();
    QLayout *makeTitleRow();
    void putVariablesAside();
    void makeShownTab();
    void readReport();
    void showReport(const app::CaseReport &report);
    static QString stateOf(const app::CaseReport &report);

    Services &m_services;
    Commands &m_commands;
    QString m_folder;
    QString m_name;
    QList<app::CaseReport::Evidence> m_shownEvidence;
    bool m_isReading = false;
    bool m_mustReadAgain = false;
    SampleModel m_samples;
    EvidenceModel m_evidence;
    Label *m_title;
    Label *m_facts;
    Label *m_problem;
    QCheckBox *m_inUse;
    QTabWidget *m_tabs;
    JournalPanel *m_journal;
    GuardPanel *m_guard;
    Label *m_target;
    Label *m_additions;
    TableView *m_evidenceView = nullptr;
    QPushButton *m_saveEvidence = nullptr;
    QWidget *m_variablesTab;
    QWidget *m_policyTab;
    // These two belong to one case, and are made when their tab is first shown for it.
    VariablesPanel *m_variables = nullptr;
    PolicyPanel *m_policy = nullptr;
    /// The variables of other cases, by the case's name, for as long as they have unapplied edits.
    QHash<QString, VariablesPanel *> m_editedVariables;
    CaseSettingsPanel *m_settings;
};

} // namespace ui
