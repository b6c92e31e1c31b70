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
    QWidget *listColumn = makeListColumn(
        m_list,
        {makeButton(tr("Add a case…"), this, [&commands] { commands.cases.add(); }),
         makeButton(tr("Import a case…"), this, [&commands] { commands.handover.importCase(); })});
    (new QVBoxLayout(m_paneHolder))->setContentsMargins({});
    addWidget(makeEmptyState());
    addWidget(makeListAndPane(u"caseList"_s, listColumn, 11, m_paneHolder));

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

/// A command in a terminal may have changed a case while the window wasn't the active one.
bool CasesPage::event(QEvent *event)
{
    if (event->type() == QEvent::WindowActivate)
        m_refresher.request();
    return QStackedWidget::event(event);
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
         makeButton(tr("Import a case…"), this, [this] { m_commands.handover.importCase(); }),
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
