#include "ui/pages/case_pane.h"

#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/pages/case_settings_panel.h"
#include "ui/pages/environment_page.h"
#include "ui/pages/guard_panel.h"
#include "ui/pages/journal_panel.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDesktopServices>
#include <QTabBar>
#include <QTabWidget>
#include <QUrl>

using namespace Qt::StringLiterals;
using app::translated;
using app::Wording;

namespace ui {

CasePane::CasePane(Services &services, Commands &commands)
    : m_services(services)
    , m_title((new Label)->strong(1.25)->wrapped())
    , m_facts((new Label({}, Tone::Muted))->wrapped())
    , m_problem((new Label)->wrapped())
    , m_inUse(new QCheckBox(tr("Use for chat programs")))
    , m_tabs(new QTabWidget)
    , m_journal(new JournalPanel(services.operations.journal))
    , m_guard(new GuardPanel(services))
    , m_target((new Label)->wrapped())
    , m_additions((new Label)->wrapped())
    , m_variablesTab(new QWidget)
    , m_settings(new CaseSettingsPanel(services.operations.cases, commands))
{
    m_problem->hide();
    m_inUse->setStatusTip(tr("Clients that have no folder of their own join this case."));
    connect(m_inUse, &QCheckBox::clicked, this,
            [this, &commands](bool wanted) { commands.useCase(wanted ? m_name : QString()); });
    const auto button = [this, &commands](const QString &text,
                                          void (Commands::*action)(const QString &)) {
        return makeButton(text, this, [this, &commands, action] { (commands.*action)(m_name); });
    };
    (new QVBoxLayout(m_variablesTab))->setContentsMargins(0, 0, 0, 8);
    m_tabs->addTab(m_journal, tr("Journal"));
    m_tabs->addTab(m_guard, tr("Guard"));
    m_tabs->addTab(makeSavedTab(), tr("Saved state"));
    m_tabs->addTab(m_variablesTab, tr("Variables"));
    m_tabs->addTab(m_settings, tr("Settings"));
    m_tabs->tabBar()->setAccessibleName(tr("About this case"));
    connect(m_tabs, &QTabWidget::currentChanged, this, &CasePane::makeVariablesIfShown);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->addLayout(makeRow(
        {m_title, m_inUse, button(tr("Copy case URL"), &Commands::copyCaseUrl),
         button(tr("Call a tool…"), &Commands::callTool),
         button(tr("Reset…"), &Commands::resetCase), button(tr("Remove…"), &Commands::removeCase)},
        0));
    layout->addWidget(m_facts);
    layout->addWidget(m_problem);
    layout->addWidget(m_tabs, 1);
}

QWidget *CasePane::makeSavedTab()
{
    auto *files = new TableView(tr("Saved Evidence"));
    files->setModel(&m_evidence);
    files->fitColumns(m_evidence);
    files->setEmptyHint(tr("Evidence is saved here a few seconds after each analysis."));
    m_openFolder = makeButton(tr("Open the Evidence folder"), this, [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(m_evidenceFolder));
    });
    auto *tab = new QWidget;
    auto *layout = new QVBoxLayout(tab);
    layout->addLayout(makeRow({m_target, m_openFolder}, 0));
    layout->addWidget(files, 1);
    layout->addWidget(m_additions);
    return tab;
}

void CasePane::follow(const app::CaseSettings &settings, bool isInUse)
{
    if (std::exchange(m_name, settings.name) != settings.name) {
        delete std::exchange(m_variables, nullptr);
        showReport({.settings = settings});
        m_journal->setCase(m_name);
        m_guard->setCase(m_name);
    } else {
        m_journal->refresh();
    }
    m_title->setText(m_name);
    m_inUse->setChecked(isInUse);
    m_settings->setStored(settings);
    makeVariablesIfShown();
    readReport();
}

EnvironmentPage &CasePane::showVariables()
{
    m_tabs->setCurrentWidget(m_variablesTab);
    return *m_variables;
}

void CasePane::makeVariablesIfShown()
{
    if (m_variables || m_tabs->currentWidget() != m_variablesTab)
        return;
    m_variables = new EnvironmentPage(m_services, m_name);
    m_variablesTab->layout()->addWidget(m_variables);
    m_variables->show();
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
    m_facts->setText(Wording::escaped(report.settings.folder) + u"   ·   "_s + stateOf(report));
    const bridge::Text problem =
        bridge::Text::join({report.problem, report.additions.whyNoCheckpoints});
    m_problem->setMessage(Wording::escaped(translated(problem)),
                          report.problem.isEmpty() ? Tone::Warning : Tone::Bad);
    m_target->setText(report.target
                          ? tr("A new REA opens %1, if its SHA-256 is still %2.")
                                .arg(Wording::escaped(report.target->path),
                                     Wording::escaped(report.target->hash.left(12)) + u'…')
                          : tr("No target is saved."));
    m_evidence.update(report.evidence);
    m_evidenceFolder = report.evidenceFolder;
    m_openFolder->setEnabled(!report.evidence.isEmpty());
    QStringList added;
    for (const auto &[name, value] : report.additions.variables.asKeyValueRange())
        added << tr("To save this case's work, the bridge gives its REA %1.")
                     .arg(Wording::escaped(name + u'=' + value));
    m_additions->setMessage(added.join(u'\n'), Tone::Muted);
}

QString CasePane::stateOf(const app::CaseReport &report)
{
    QStringList parts;
    for (const bridge::SessionInfo &session : report.sessions) {
        if (session.state == bridge::SessionState::Parked)
            parts << tr("A parked REA waits for the next client");
        else if (session.takesSlot())
            parts << tr("%1: %2").arg(Wording::client(session), Wording::activity(session));
    }
    parts.removeDuplicates();
    return parts.isEmpty() ? tr("No REA is running") : parts.join(u"   ·   ");
}

} // namespace ui
