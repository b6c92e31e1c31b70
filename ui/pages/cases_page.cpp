#include "ui/pages/cases_page.h"

#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/pages/case_pane.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>

using namespace std::chrono_literals;

namespace ui {

CasesPage::CasesPage(Services &services, Commands &commands)
    : m_services(services)
    , m_commands(commands)
    , m_table(new TableView(tr("Cases")))
{
    m_table->setModel(&m_model);
    m_table->fitColumns(m_model);
    m_table->setRowPadding(14);
    m_table->setFixedWidth(fontMetrics().height() * 14);
    auto *list = new QVBoxLayout;
    list->addWidget(m_table, 1);
    list->addWidget(makeButton(tr("Add a case…"), this, [&commands] { commands.addCase(); }));
    auto *content = new QWidget;
    auto *row = new QHBoxLayout(content);
    row->setContentsMargins(10, 10, 10, 0);
    row->addLayout(list);
    addWidget(makeEmptyState());
    addWidget(content);

    // Sessions change with every call, and a refresh reads the disk. So it waits a moment.
    m_nextRefresh.setSingleShot(true);
    m_nextRefresh.callOnTimeout(this, &CasesPage::refresh);
    connect(&services.sessions, &app::SessionMonitor::changed, this, [this] {
        if (isVisible() && !m_nextRefresh.isActive())
            m_nextRefresh.start(500ms);
    });
    connect(&commands, &Commands::casesChanged, this, &CasesPage::refresh);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CasesPage::followSelection);
}

void CasesPage::select(const QString &name)
{
    refresh();
    const QModelIndexList found =
        m_model.match(m_model.index(0, 0), KeyRole, name, 1, Qt::MatchExactly);
    if (!found.isEmpty())
        m_table->setCurrentIndex(found.first());
}

EnvironmentPage &CasesPage::showVariables()
{
    return m_pane->showVariables();
}

void CasesPage::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

QWidget *CasesPage::makeEmptyState()
{
    return makeEmptyPage(
        tr("No cases yet"),
        new Label(
            tr("A case is a folder of samples whose analysis outlives the chat. REA keeps running "
               "for the next client, its Evidence is saved, and every call is on record."),
            Tone::Muted),
        {makeButton(tr("Add a case…"), this, [this] { m_commands.addCase(); })});
}

void CasesPage::refresh()
{
    if (!isVisible())
        return;
    m_model.update(m_commands.cases(), m_services.sessions.live());
    setCurrentIndex(m_model.rowCount() == 0 ? 0 : 1);
    if (m_table->selectedKey().isEmpty())
        m_table->setCurrentIndex(m_model.index(0, 0));
    else
        followSelection();
}

void CasesPage::followSelection()
{
    const app::Cases cases = m_commands.cases();
    const QString name = m_table->selectedKey();
    if (!cases.byName.contains(name))
        return;
    if (!m_pane) {
        m_pane = new CasePane(m_services, m_commands);
        qobject_cast<QBoxLayout *>(widget(1)->layout())->addWidget(m_pane, 1);
        m_pane->show();
    }
    m_pane->follow(cases.byName.value(name), cases.inUse == name);
}

} // namespace ui
