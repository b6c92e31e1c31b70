#include "ui/pages/session_pane.h"

#include "app/present/guard_text.h"
#include "app/present/wording.h"
#include "app/rea/session_notes.h"
#include "ui/actions/finding_list.h"
#include "ui/actions/services.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/usage_plot.h"
#include "ui/widgets/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTabBar>
#include <QTabWidget>

using namespace Qt::StringLiterals;
using app::Wording;
using bridge::SessionInfo;

namespace ui {

SessionPane::SessionPane(Services &services, Commands &commands, const QList<QAction *> &actions,
                         QAction *makeCase)
    : m_services(services)
    , m_title((new Label)->strong()->wrapped())
    , m_facts((new Label)->wrapped())
    , m_tabs(new QTabWidget)
    , m_callTable(new TableView(tr("Calls")))
    , m_errors(makeTextView(tr("REA's stderr")))
    , m_notes(new FindingList(commands))
    , m_plot(new UsagePlot)
{
    m_callTable->setModel(&m_calls);
    m_callTable->fitColumns(m_calls);
    auto *processTable = new TableView(tr("Processes"));
    processTable->setModel(&m_processes);
    processTable->fitColumns(m_processes);
    processTable->setEmptyHint(tr("This session has no processes."));
    m_errors->setPlaceholderText(tr("REA has written nothing to stderr."));
    for (QFrame *view : std::initializer_list<QFrame *>{m_callTable, processTable, m_errors}) {
        view->setFrameShape(QFrame::NoFrame);
        m_tabs->addTab(view, view->accessibleName());
    }
    auto *notes = new QVBoxLayout;
    notes->addWidget(m_notes);
    notes->addStretch();
    m_notesTab = makeScrollingColumn(notes);
    m_tabs->addTab(m_notesTab, QString());
    m_tabs->tabBar()->setAccessibleName(tr("About this session"));

    auto *top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    for (QAction *action : actions)
        top->addWidget(makeActionButton(action));
    auto *body = new QHBoxLayout;
    body->setSpacing(10);
    body->addWidget(m_tabs, 1);
    body->addWidget(m_plot);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addLayout(top);
    QAbstractButton *caseButton = makeActionButton(makeCase);
    layout->addLayout(makeRow({m_facts, caseButton}, 0));
    caseButton->setVisible(makeCase->isEnabled());
    connect(makeCase, &QAction::enabledChanged, caseButton, &QWidget::setVisible);
    layout->addLayout(body, 1);
}

void SessionPane::follow(const SessionInfo &session)
{
    const SessionInfo old = std::exchange(m_session, session);
    const bool isAnother = old.id != session.id;
    if (isAnother)
        setDetail({});
    if (isAnother || old.revision != session.revision) {
        describe(session);
        m_services.operations.sessions.detail(session.id, this)
            .then([this](const bridge::Result<bridge::SessionDetail> &detail) {
                if (detail && detail->info.id == m_session.id)
                    setDetail(*detail);
            });
    } else if (session.currentCall) {
        m_calls.update(m_detail.calls); // The running call's duration has grown.
    }
    showNotes(session, old);
    // The reason for a crash is usually at the end of REA's stderr, so we show that tab.
    if (session.end && isFault(session.end->reason) && (isAnother || !old.end))
        m_tabs->setCurrentWidget(m_errors);

    const app::Usage usage = m_services.sessions.usage(session.id);
    m_processes.update(usage);
    m_plot->setHistory(usage.history);
}

quint64 SessionPane::callToCancel() const
{
    const quint64 selected = m_callTable->selectedKey().toULongLong();
    for (const bridge::CallInfo &call : m_detail.calls) {
        if (call.number == selected && !call.finished)
            return selected;
    }
    return m_session.currentCall ? m_session.currentCall->number : 0;
}

void SessionPane::describe(const SessionInfo &session)
{
    QStringList facts{tr("Session %1").arg(session.shortId())};
    if (session.end) {
        facts << tr("Ended at %1: %2")
                     .arg(session.end->at.toLocalTime().time().toString(),
                          Wording::ending(session));
        if (session.exit && !session.wasEndedByExit)
            facts << Wording::exit(*session.exit);
    } else if (session.state == bridge::SessionState::Waiting) {
        facts << tr("REA starts when this client needs it");
    } else if (session.state == bridge::SessionState::Parked) {
        facts << tr("Its client has left, and REA waits for the case's next one");
    } else if (!session.protocolVersion.isEmpty()) {
        facts << Wording::escaped(session.server.name + u' ' + session.server.version)
              << Wording::escaped(u"MCP "_s + session.protocolVersion);
    }
    if (session.sandbox != bridge::SandboxMode::Off)
        facts << app::GuardText::sandbox(session.sandbox);
    if (!session.folder.isEmpty())
        facts << tr("In %1").arg(Wording::escaped(session.folder));
    if (const QString target = app::rea::Observed::in(session).target; !target.isEmpty())
        facts << Wording::escaped(target);
    m_title->setText(Wording::client(session));
    m_facts->setMessage(facts.join(u"   ·   "),
                        session.end && isFault(session.end->reason) ? Tone::Bad : Tone::Muted);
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
    const QStringList oldLines = std::exchange(m_detail, detail).errorLines;
    m_calls.update(detail.calls);
    if (oldLines == detail.errorLines)
        return;

    QStringList lines = detail.errorLines;
    std::transform(lines.begin(), lines.end(), lines.begin(), Wording::escaped);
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
