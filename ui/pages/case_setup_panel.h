#pragma once

#include "app/cases/case_report.h"
#include "ui/models/card_model.h"

#include <QWidget>

class QStackedWidget;

namespace ui {

class CardList;
class CaseSettingsPanel;
class Commands;
class EvidencePanel;
class GuardPanel;
class PolicyPanel;
class VariablesPanel;
struct Services;

/// How one case is set up: a list of sections, beside the selected one.
class CaseSetupPanel : public QWidget
{
    Q_OBJECT

public:
    CaseSetupPanel(Services &services, Commands &commands);

    /// Shows this case, or shows it afresh.
    void follow(const app::CaseSettings &settings);
    void setReport(const app::CaseReport &report);
    /// Selects the variables, and returns their editor.
    VariablesPanel &showVariables();

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// These are in the order of the widgets in `m_sections`.
    enum class Section { Guard, General, Variables, Policy, Evidence };

    void listSections();
    void open(Section section);
    void showSelectedSection();
    void putVariablesAside();

    Services &m_services;
    Commands &m_commands;
    QString m_name;
    CardModel m_model;
    CardList *m_list;
    QStackedWidget *m_sections;
    GuardPanel *m_guard;
    CaseSettingsPanel *m_settings;
    EvidencePanel *m_evidence;
    // These two belong to one case, and are made when their section is first shown for it.
    VariablesPanel *m_variables = nullptr;
    PolicyPanel *m_policy = nullptr;
    /// The variables of other cases, by the case's name, for as long as they have unapplied edits.
    QHash<QString, VariablesPanel *> m_editedVariables;
};

} // namespace ui
