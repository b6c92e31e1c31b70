#pragma once

#include "ui/models/case_models.h"

#include <QWidget>

class QCheckBox;
class QPushButton;
class QTabWidget;

namespace ui {

class CaseSettingsPanel;
class Commands;
class EnvironmentPage;
class GuardPanel;
class JournalPanel;
class Label;
struct Services;

/// All about one case: its state and actions, above its journal, guard, saved state, variables and
/// settings.
class CasePane : public QWidget
{
    Q_OBJECT

public:
    CasePane(Services &services, Commands &commands);

    /// Shows this case, or shows it afresh.
    void follow(const app::CaseSettings &settings, bool isInUse);
    /// Brings the case's variables to the front, and returns their editor.
    EnvironmentPage &showVariables();

private:
    QWidget *makeSavedTab();
    void makeVariablesIfShown();
    void readReport();
    void showReport(const app::CaseReport &report);
    static QString stateOf(const app::CaseReport &report);

    Services &m_services;
    QString m_name;
    QString m_evidenceFolder;
    bool m_isReading = false;
    bool m_mustReadAgain = false;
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
    QPushButton *m_openFolder = nullptr;
    QWidget *m_variablesTab;
    /// It has many widgets, so it is made only when it is first shown for a case.
    EnvironmentPage *m_variables = nullptr;
    CaseSettingsPanel *m_settings;
};

} // namespace ui
