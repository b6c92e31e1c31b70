#include "ui/pages/case_pane.h"

#include "app/present/session_text.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/pages/case_setup_panel.h"
#include "ui/pages/findings_panel.h"
#include "ui/pages/journal_panel.h"
#include "ui/pages/samples_panel.h"
#include "ui/pages/search_panel.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDesktopServices>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>
#include <QUrl>

namespace ui {

CasePane::CasePane(Services &services, Commands &commands)
    : m_services(services)
    , m_commands(commands)
    , m_title((new Label)->strong(1.3)->wrapped())
    , m_folder((new Label({}, Tone::Muted))->wrapped())
    , m_problem((new Label)->wrapped())
    , m_offeredEdits((new Label)->wrapped())
    , m_reviewEdits(makeButton(tr("Review the edits…"), this,
                               [this] { m_commands.handover.reviewEdits(m_case.name); }))
    , m_inUse(new QCheckBox(tr("Use for chat programs")))
    , m_tabs(new QTabWidget)
    , m_samples(new SamplesPanel(services, commands))
    , m_findings(new FindingsPanel(services, commands))
    , m_search(new SearchPanel(services, commands))
    , m_journal(new JournalPanel(services, commands))
    , m_setup(new CaseSetupPanel(services, commands))
{
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_samples, tr("Samples"));
    m_tabs->addTab(m_findings, tr("Findings"));
    m_tabs->addTab(m_search, tr("Search"));
    m_tabs->addTab(m_journal, tr("Journal"));
    m_tabs->addTab(m_setup, tr("Settings"));
    m_tabs->tabBar()->setAccessibleName(tr("About this case"));
    connect(m_tabs, &QTabWidget::tabBarClicked, this, [this](int tab) {
        if (m_tabs->widget(tab) == m_search)
            QMetaObject::invokeMethod(m_search, qOverload<>(&QWidget::setFocus),
                                      Qt::QueuedConnection);
    });
    m_inUse->setToolTip(tr("Clients that have no folder of their own join this case."));
    connect(m_inUse, &QCheckBox::clicked, this,
            [this](bool wanted) { m_commands.cases.use(wanted ? m_case.name : QString()); });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(paneMargins);
    layout->addLayout(makeTitleRow());
    layout->addLayout(makeRow({m_folder, m_inUse}, 0));
    layout->addWidget(m_problem);
    layout->addLayout(makeRow({m_offeredEdits, m_reviewEdits}, 0));
    layout->addWidget(m_tabs, 1);
}

QLayout *CasePane::makeTitleRow()
{
    QPushButton *handOver = makeMenuButton(tr("Hand over"));
    handOver->menu()->addAction(tr("Write a report…"), this,
                                [this] { m_commands.handover.writeReport(m_case.name); });
    handOver->menu()->addAction(tr("Export the case…"), this,
                                [this] { m_commands.handover.exportCase(m_case.name); });

    QPushButton *more = makeMenuButton(tr("More"));
    QMenu *menu = more->menu();
    menu->addAction(tr("Open its folder"), this,
                    [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_case.folder)); });
    menu->addSeparator();
    menu->addAction(tr("Reset…"), this, [this] { m_commands.cases.reset(m_case.name); });
    menu->addAction(tr("Remove…"), this, [this] { m_commands.cases.remove(m_case.name); });
    QPushButton *call = makeButton(tr("Call a tool…"), this, [this] {
        m_commands.cases.callTool(m_case.name,
                                  m_samples->isVisible() ? m_samples->selectedPath() : QString());
    });
    return makeRow({m_title, call, handOver, more}, 0);
}

void CasePane::follow(const app::CaseSettings &settings, bool isInUse)
{
    if (std::exchange(m_case, settings).name != settings.name)
        showReport({.settings = settings});
    m_title->setText(settings.name);
    m_folder->setText(app::SessionText::shortPath(settings.folder));
    m_inUse->setChecked(isInUse);
    m_findings->setCase(settings.name);
    m_search->setCase(settings.name);
    m_journal->setCase(settings.name);
    m_setup->follow(settings);
    m_reader.request();
}

VariablesPanel &CasePane::showVariables()
{
    m_tabs->setCurrentWidget(m_setup);
    return m_setup->showVariables();
}

QFuture<void> CasePane::readReport()
{
    return m_services.operations.cases.show(m_case.name, this)
        .then([this](const bridge::Result<app::CaseReport> &report) {
            if (report && report->settings.name == m_case.name)
                showReport(*report);
        });
}

void CasePane::showReport(const app::CaseReport &report)
{
    const bridge::Text fault = bridge::Text::join({report.problem, report.saveProblem});
    const bridge::Text all = bridge::Text::join({fault.isEmpty() ? fault : fault.asSentence(),
                                                 report.loss, report.additions.whyNoCheckpoints});
    m_problem->setMessage(app::Wording::escaped(app::translated(all)),
                          fault.isEmpty() ? Tone::Warning : Tone::Bad);
    m_offeredEdits->setMessage(
        report.offeredEdits == 0
            ? QString()
            : tr("Names and comments from the package that wait for you to accept them: %1")
                  .arg(report.offeredEdits),
        Tone::Warning);
    m_reviewEdits->setVisible(report.offeredEdits > 0);
    m_samples->setReport(report);
    m_setup->setReport(report);
}

} // namespace ui
