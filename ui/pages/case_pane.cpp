#include "ui/pages/case_pane.h"

#include "app/present/session_text.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/pages/case_settings_panel.h"
#include "ui/pages/guard_panel.h"
#include "ui/pages/journal_panel.h"
#include "ui/pages/policy_panel.h"
#include "ui/pages/variables_panel.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDesktopServices>
#include <QFileInfo>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>
#include <QUrl>

using namespace Qt::StringLiterals;
using app::SessionText;
using app::translated;
using app::Wording;

namespace ui {

CasePane::CasePane(Services &services, Commands &commands)
    : m_services(services)
    , m_commands(commands)
    , m_title((new Label)->strong(1.3)->wrapped())
    , m_facts((new Label({}, Tone::Muted))->wrapped())
    , m_problem((new Label)->wrapped())
    , m_inUse(new QCheckBox(tr("Use for chat programs")))
    , m_tabs(new QTabWidget)
    , m_journal(new JournalPanel(services.operations.journal, services.sessions))
    , m_guard(new GuardPanel(services))
    , m_target((new Label)->wrapped())
    , m_additions((new Label)->wrapped())
    , m_variablesTab(new QWidget)
    , m_policyTab(new QWidget)
    , m_settings(new CaseSettingsPanel(services, commands))
{
    m_problem->hide();
    for (QWidget *tab : {m_variablesTab, m_policyTab})
        (new QVBoxLayout(tab))->setContentsMargins({});
    m_tabs->addTab(m_journal, tr("Journal"));
    m_tabs->addTab(makeSavedTab(), tr("Saved state"));
    m_tabs->addTab(m_guard, tr("Guard"));
    m_tabs->addTab(m_variablesTab, tr("Variables"));
    m_tabs->addTab(m_policyTab, tr("REA's permissions"));
    m_tabs->addTab(m_settings, tr("Settings"));
    m_tabs->tabBar()->setAccessibleName(tr("About this case"));
    connect(m_tabs, &QTabWidget::currentChanged, this, &CasePane::makeShownTab);
    m_guard->offerSandbox([this] {
        m_tabs->setCurrentWidget(m_settings);
        m_settings->editSandbox();
    });
    const auto hidePolicyIfLacking = [this] {
        m_tabs->setTabVisible(m_tabs->indexOf(m_policyTab), m_services.mayHavePolicy());
    };
    hidePolicyIfLacking();
    connect(&services.health, &app::Health::changed, this, hidePolicyIfLacking);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(paneMargins);
    layout->addLayout(makeTitleRow());
    layout->addWidget(m_facts);
    layout->addWidget(m_problem);
    layout->addSpacing(4);
    layout->addWidget(m_tabs, 1);
}

QLayout *CasePane::makeTitleRow()
{
    m_inUse->setToolTip(tr("Clients that have no folder of their own join this case."));
    connect(m_inUse, &QCheckBox::clicked, this,
            [this](bool wanted) { m_commands.cases.use(wanted ? m_name : QString()); });
    QPushButton *more = makeMenuButton(tr("More"));
    QMenu *menu = more->menu();
    menu->addAction(tr("Open its folder"), this,
                    [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_folder)); });
    menu->addSeparator();
    menu->addAction(tr("Reset…"), this, [this] { m_commands.cases.reset(m_name); });
    menu->addAction(tr("Remove…"), this, [this] { m_commands.cases.remove(m_name); });
    return makeRow(
        {m_title, m_inUse,
         makeButton(tr("Call a tool…"), this, [this] { m_commands.cases.callTool(m_name); }), more},
        0);
}

QWidget *CasePane::makeSavedTab()
{
    m_evidenceView = new TableView(tr("Saved Evidence"));
    m_evidenceView->setModel(&m_evidence);
    m_evidenceView->fitColumns(m_evidence);
    m_evidenceView->setEmptyHint(tr("Each result is saved here as soon as REA has made it."));
    connect(m_evidenceView->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CasePane::updateSaveButton);
    m_saveEvidence = makeButton(tr("Save Evidence…"), this, [this] {
        const std::optional<app::CaseReport::Evidence> chosen = chosenEvidence();
        if (chosen && !chosen->era && !chosen->isInUse)
            QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(chosen->file).path()));
        else if (chosen)
            m_commands.cases.saveEvidence(m_name, chosen->era);
    });
    auto *samples = new TableView(tr("Samples"));
    samples->setModel(&m_samples);
    samples->fitColumns(m_samples);
    samples->setEmptyHint(tr("Each sample that a chat opens is listed here."));
    auto *tab = new QWidget;
    auto *layout = new QVBoxLayout(tab);
    layout->addLayout(makeRow({m_target, m_saveEvidence}, 0));
    layout->addWidget(samples, 1);
    layout->addWidget(m_evidenceView, 1);
    layout->addWidget(m_additions);
    return tab;
}

std::optional<app::CaseReport::Evidence> CasePane::chosenEvidence() const
{
    if (m_shownEvidence.isEmpty())
        return std::nullopt;
    const QModelIndex selected = m_evidenceView->selectionModel()->selectedRows().value(0);
    return m_shownEvidence.value(selected.row(), m_shownEvidence.first());
}

/// A bundle that the case doesn't use is a file already, so the button shows where it is.
void CasePane::updateSaveButton()
{
    const std::optional<app::CaseReport::Evidence> chosen = chosenEvidence();
    m_saveEvidence->setEnabled(chosen.has_value());
    m_saveEvidence->setText(chosen && !chosen->era && !chosen->isInUse
                                ? tr("Open the Evidence folder")
                                : tr("Save Evidence…"));
}

void CasePane::follow(const app::CaseSettings &settings, bool isInUse)
{
    if (m_name != settings.name) {
        putVariablesAside();
        m_name = settings.name;
        delete std::exchange(m_policy, nullptr);
        showReport({.settings = settings});
        m_journal->setCase(m_name);
        m_guard->setCase(m_name);
    } else {
        m_journal->refresh();
    }
    m_folder = settings.folder;
    m_title->setText(m_name);
    m_inUse->setChecked(isInUse);
    m_settings->setStored(settings);
    makeShownTab();
    readReport();
}

VariablesPanel &CasePane::showVariables()
{
    m_tabs->setCurrentWidget(m_variablesTab);
    return *m_variables;
}

void CasePane::putVariablesAside()
{
    VariablesPanel *variables = std::exchange(m_variables, nullptr);
    if (!variables || !variables->hasEdits()
        || !m_commands.cases.applied().byName.contains(m_name)) {
        delete variables;
        return;
    }
    m_variablesTab->layout()->removeWidget(variables);
    variables->hide();
    m_editedVariables.insert(m_name, variables);
}

void CasePane::makeShownTab()
{
    QWidget *tab = m_tabs->currentWidget();
    QWidget *made = nullptr;
    if (tab == m_variablesTab && !m_variables)
        made = m_variables = m_editedVariables.contains(m_name)
                                 ? m_editedVariables.take(m_name)
                                 : new VariablesPanel(m_services, m_name);
    else if (tab == m_policyTab && !m_policy)
        made = m_policy = new PolicyPanel(m_services, m_commands, m_name);
    if (!made)
        return;
    tab->layout()->addWidget(made);
    made->show();
}

void CasePane::readReport()
{
    // The case's folder may be on a drive that doesn't answer, so only one reading runs at a time.
    m_mustReadAgain = m_isReading;
    if (std::exchange(m_isReading, true))
        return;
    m_services.operations.cases.show(m_name, this)
        .then([this](const bridge::Result<app::CaseReport> &report) {
            m_isReading = false;
            if (report && report->settings.name == m_name)
                showReport(*report);
            if (m_mustReadAgain)
                readReport();
        });
}

void CasePane::showReport(const app::CaseReport &report)
{
    m_facts->setText(SessionText::shortPath(report.settings.folder) + u'\n' + stateOf(report));
    const bridge::Text fault = bridge::Text::join({report.problem, report.saveProblem});
    const bridge::Text all = bridge::Text::join({fault.isEmpty() ? fault : fault.asSentence(),
                                                 report.loss, report.additions.whyNoCheckpoints});
    m_problem->setMessage(Wording::escaped(translated(all)),
                          fault.isEmpty() ? Tone::Warning : Tone::Bad);
    m_target->setText(
        report.target.path.isEmpty()
            ? tr("A new chat starts with no sample.")
            : tr("A new chat starts on %1.").arg(SessionText::shortPath(report.target.path)));
    m_samples.update(report);
    m_shownEvidence = report.evidence;
    m_evidence.update(report.evidence);
    updateSaveButton();
    QStringList added;
    for (const auto &[name, value] : report.additions.variables.asKeyValueRange())
        added << tr("To save this case's work, the bridge sets this variable: %1")
                     .arg(Wording::escaped(name + u'=' + value));
    m_additions->setMessage(added.join(u'\n'), Tone::Muted);
}

QString CasePane::stateOf(const app::CaseReport &report)
{
    QStringList parts;
    for (const bridge::SessionInfo &session : report.sessions) {
        if (session.state == bridge::SessionState::Parked)
            parts << tr("A parked REA waits for the next client");
        else if (session.hasRea())
            parts << tr("%1: %2").arg(SessionText::name(session), Wording::activity(session));
    }
    parts.removeDuplicates();
    return parts.isEmpty() ? tr("No REA is running") : SessionText::dotted(parts);
}

} // namespace ui
