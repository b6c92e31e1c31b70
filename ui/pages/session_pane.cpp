#include "ui/pages/session_pane.h"

#include "app/present/wording.h"
#include "app/rea/observing/session_notes.h"
#include "ui/actions/finding_list.h"
#include "ui/actions/services.h"
#include "ui/actions/session_actions.h"
#include "ui/pages/calls_panel.h"
#include "ui/pages/processes_panel.h"
#include "ui/pages/session_facts.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTabBar>
#include <QTabWidget>

using app::Wording;
using bridge::SessionInfo;

namespace ui {

SessionPane::SessionPane(Services &services, Commands &commands, SessionActions &actions)
    : m_services(services)
    , m_facts(new SessionFacts(actions.makeCase()))
    , m_forceKill(makeActionButton(actions.forceKill()))
    , m_buttons(makeButtons(actions))
    , m_tabs(new QTabWidget)
    , m_calls(new CallsPanel(services.operations.journal, actions))
    , m_processes(new ProcessesPanel(services.operations.sessions))
    , m_errors(makeTextView(tr("REA's log")))
    , m_notes(new FindingList(commands))
{
    m_errors->setPlaceholderText(tr("REA has logged nothing."));
    m_errors->setFrameShape(QFrame::NoFrame);
    auto *notes = new QVBoxLayout;
    notes->addWidget(m_notes);
    notes->addStretch();
    m_notesTab = makeScrollingColumn(notes);
    m_tabs->addTab(m_calls, tr("Calls"));
    m_tabs->addTab(m_processes, tr("Processes"));
    m_tabs->addTab(m_errors, m_errors->accessibleName());
    m_tabs->addTab(m_notesTab, QString());
    m_tabs->tabBar()->setAccessibleName(tr("About this session"));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(paneMargins);
    layout->setSpacing(10);
    layout->addWidget(m_facts);
    layout->addWidget(m_buttons);
    layout->addWidget(m_tabs, 1);
}

QWidget *SessionPane::makeButtons(SessionActions &actions)
{
    QPushButton *more = makeMenuButton(tr("More"));
    actions.addTo(*more->menu());
    auto *row = new QWidget;
    row->setLayout(makeRow({makeActionButton(actions.primary(), Emphasis::Primary),
                            makeActionButton(actions.saveEvidence()), more, new QWidget,
                            m_forceKill, makeActionButton(actions.end())},
                           3));
    row->layout()->setContentsMargins({});
    return row;
}

void SessionPane::follow(const SessionInfo &session)
{
    const SessionInfo old = std::exchange(m_session, session);
    const bool isAnother = old.id != session.id;
    m_facts->follow(session);
    m_buttons->setVisible(session.isLive());
    // Force kill comes out of its menu only for a REA that has been asked to end and hasn't.
    m_forceKill->setVisible(session.end.has_value());
    if (isAnother) {
        setDetail({});
        m_tabs->setCurrentIndex(m_tabs->currentWidget() == m_processes ? m_tabs->currentIndex()
                                                                       : 0);
    }
    if (isAnother || old.revision != session.revision) {
        m_services.operations.sessions.detail(session.id, this)
            .then([this](const bridge::Result<bridge::SessionDetail> &detail) {
                if (detail && detail->info.id == m_session.id)
                    setDetail(*detail);
            });
    } else if (session.currentCall) {
        m_calls->refresh();
    }
    showNotes(session, old);
    // The reason for a crash is usually at the end of REA's log, so we show that tab.
    if (session.end && isFault(session.end->reason) && (isAnother || !old.end))
        m_tabs->setCurrentWidget(m_errors);
    m_processes->setUsage(m_services.sessions.usage(session.id));
}

void SessionPane::showNotes(const SessionInfo &session, const SessionInfo &old)
{
    const QList<app::Finding> notes = app::rea::SessionNotes::of(session);
    const int tab = m_tabs->indexOf(m_notesTab);
    m_notes->setFindings(notes);
    m_tabs->setTabText(tab, tr("Notes (%1)").arg(notes.size()));
    m_tabs->setTabVisible(tab, !notes.isEmpty());

    // The Notes tab comes to the front once for each new denial or need to restart, because those
    // ask for the user's action.
    const auto attentionKey = [](const SessionInfo &of) {
        const auto denial = app::rea::Observed::in(of).lastDenial();
        return std::tuple(of.id, denial ? denial->number : 0, of.needsRestart());
    };
    if (notes.isEmpty() && m_tabs->currentIndex() == tab)
        m_tabs->setCurrentIndex(0);
    else if (attentionKey(session) != attentionKey(old)
             && attentionKey(session) != attentionKey({.id = session.id}))
        m_tabs->setCurrentIndex(tab);
}

void SessionPane::setDetail(const bridge::SessionDetail &detail)
{
    const QStringList oldLines = std::exchange(m_errorLines, detail.errorLines);
    m_calls->setCalls(detail);
    if (oldLines == detail.errorLines)
        return;

    QStringList lines = detail.errorLines;
    std::transform(lines.begin(), lines.end(), lines.begin(), Wording::errorLine);
    QScrollBar *bar = m_errors->verticalScrollBar();
    const int position = bar->value();
    const bool wasAtEnd = position == bar->maximum() || oldLines.isEmpty();
    m_errors->setPlainText(lines.join(u'\n'));
    if (wasAtEnd)
        m_errors->moveCursor(QTextCursor::End);
    else
        bar->setValue(position);
}

} // namespace ui
