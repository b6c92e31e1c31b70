#pragma once

#include "app/cases/case_report.h"
#include "ui/widgets/serial_reader.h"

#include <QWidget>

class QCheckBox;
class QPushButton;
class QTabWidget;

namespace ui {

class CaseSetupPanel;
class Commands;
class FindingsPanel;
class JournalPanel;
class Label;
class SamplesPanel;
class SearchPanel;
class VariablesPanel;
struct Services;

/// All about one case: its name and actions, above its samples, findings, search, journal and
/// settings.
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
    QLayout *makeTitleRow();
    QFuture<void> readReport();
    void showReport(const app::CaseReport &report);

    Services &m_services;
    Commands &m_commands;
    app::CaseSettings m_case;
    Label *m_title;
    Label *m_folder;
    Label *m_problem;
    Label *m_offeredEdits;
    QPushButton *m_reviewEdits;
    QCheckBox *m_inUse;
    QTabWidget *m_tabs;
    SamplesPanel *m_samples;
    FindingsPanel *m_findings;
    SearchPanel *m_search;
    JournalPanel *m_journal;
    CaseSetupPanel *m_setup;
    SerialReader m_reader{[this] { return readReport(); }};
};

} // namespace ui
