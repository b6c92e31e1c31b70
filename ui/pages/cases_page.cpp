#include "ui/pages/cases_page.h"

#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/pages/case_pane.h"
#include "ui/widgets/card_list.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace ui {

CasesPage::CasesPage(Services &services, Commands &commands)
    : m_services(services)
    , m_commands(commands)
    , m_list(new CardList(tr("Cases"), m_model))
    , m_paneHolder(new QWidget)
{
    auto *listColumn = new QWidget;
    listColumn->setBackgroundRole(QPalette::Base);
    listColumn->setAutoFillBackground(true);
    QLayout *add =
        makeRow({makeButton(tr("Add a case…"), this, [&commands] { commands.cases.add(); })}, 0);
    add->setContentsMargins(8, 0, 8, 8);
    auto *column = new QVBoxLayout(listColumn);
    column->setContentsMargins({});
    column->addWidget(m_list, 1);
    column->addLayout(add);
    (new QVBoxLayout(m_paneHolder))->setContentsMargins({});
    addWidget(makeEmptyState());
    addWidget(makeListAndPane(u"caseList"_s, listColumn, 13, m_paneHolder));

    // Sessions change with every call, and a refresh reads the disk. So it waits a moment.
    m_nextRefresh.setSingleShot(true);
    m_refresher.follow(&m_nextRefresh, &QTimer::timeout);
    connect(&services.sessions, &app::SessionMonitor::changed, this, [this] {
        if (isVisible() && !m_nextRefresh.isActive())
            m_nextRefresh.start(500ms);
    });
    m_refresher.follow(&commands.cases, &CaseCommands::changed);
    connect(m_list, &CardList::selectedKeyChanged, this, &CasesPage::followSelection);
}

void CasesPage::select(const QString &name)
{
    m_refresher.request();
    m_list->select(name);
}

VariablesPanel &CasesPage::showVariables()
{
    return m_pane->showVariables();
}

QWidget *CasesPage::makeEmptyState()
{
    return makeEmptyPage(
        tr("No cases yet"),
        new Label(
            tr("A case is a folder of samples whose analysis outlives the chat. REA keeps running "
               "for the next client, its Evidence is saved, and every call is on record."),
            Tone::Muted),
        {makeButton(
             tr("Add a case…"), this, [this] { m_commands.cases.add(); }, Emphasis::Primary),
         makeButton(tr("Read \"Your first case\""), this,
                    [this] { emit m_commands.manualRequested(u"first-case.md"_s); })});
}

void CasesPage::refresh()
{
    m_model.update(m_commands.cases.applied(), m_services.sessions.live());
    setCurrentIndex(m_model.rowCount() == 0 ? 0 : 1);
    if (m_list->selectedKey().isEmpty())
        m_list->selectFirstIfNone();
    else
        followSelection();
}

void CasesPage::followSelection()
{
    const app::Cases cases = m_commands.cases.applied();
    const QString name = m_list->selectedKey();
    if (!cases.byName.contains(name))
        return;
    if (!m_pane) {
        m_pane = new CasePane(m_services, m_commands);
        m_paneHolder->layout()->addWidget(m_pane);
        m_pane->show();
    }
    m_pane->follow(cases.byName.value(name), cases.inUse == name);
}

} // namespace ui
