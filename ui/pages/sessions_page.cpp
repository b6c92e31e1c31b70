#include "ui/pages/sessions_page.h"

#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/pages/session_pane.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/widgets.h"

#include <QDir>
#include <QSplitter>

using namespace Qt::StringLiterals;

namespace ui {

SessionsPage::SessionsPage(Services &services, Commands &commands)
    : m_services(services)
    , m_commands(commands)
    , m_inspect(tr("&Inspect…"))
    , m_evidence(tr("Save E&vidence…"))
    , m_cancel(tr("&Cancel call"))
    , m_keep(tr("&Keep alive"))
    , m_pause(tr("&Pause"))
    , m_restart(tr("&Restart"))
    , m_end(tr("&End session"))
    , m_kill(tr("&Force kill"))
    , m_makeCase(tr("&Make this folder a case…"))
    , m_table(new TableView(tr("Sessions")))
{
    makeActions();
    m_sorted.setSourceModel(&m_model);
    m_sorted.setSortRole(OrderRole);
    m_sorted.setSortCaseSensitivity(Qt::CaseInsensitive);
    m_table->setModel(&m_sorted);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(SessionModel::Age, Qt::AscendingOrder);
    m_table->fitColumns(m_model);
    m_table->setRowPadding(14);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->addActions(sessionActions());
    QList<QAction *> buttons = sessionActions();
    buttons.removeOne(&m_evidence);
    buttons.removeOne(&m_makeCase);
    m_pane = new SessionPane(services, commands, buttons, &m_makeCase);

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName(u"sessions"_s);
    splitter->setChildrenCollapsible(false);
    splitter->setContentsMargins(10, 10, 10, 0);
    splitter->addWidget(m_table);
    splitter->addWidget(m_pane);
    splitter->setSizes({2000, 3000});
    addWidget(makeEmptyState());
    addWidget(splitter);

    connect(&services.sessions, &app::SessionMonitor::changed, this, &SessionsPage::refresh);
    connect(&services.sessions, &app::SessionMonitor::sampled, this, &SessionsPage::refresh);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &SessionsPage::followSelection);
    followSelection();
}

void SessionsPage::select(const QString &id)
{
    m_model.update(m_services.sessions);
    const QModelIndexList found =
        m_sorted.match(m_sorted.index(0, 0), KeyRole, id, 1, Qt::MatchExactly);
    if (!found.isEmpty())
        m_table->setCurrentIndex(found.first());
    m_table->setFocus();
}

void SessionsPage::showEvent(QShowEvent * /*event*/)
{
    m_watched = true;
    m_services.sessions.setWatched(true);
    refresh();
}

void SessionsPage::hideEvent(QHideEvent * /*event*/)
{
    m_watched = false;
    m_services.sessions.setWatched(false);
    followSelection();
}

QWidget *SessionsPage::makeEmptyState()
{
    auto *advice = new Label({}, Tone::Muted);
    auto *clients = makeButton(tr("Connect a client…"), this,
                               [this] { emit m_commands.showRequested(Page::Clients); });
    auto *start = makeActionButton(m_commands.startOrStop());
    auto *health = makeButton(tr("See what is wrong"), this,
                              [this] { emit m_commands.showRequested(Page::Health); });

    QWidget *page = makeEmptyPage(tr("No sessions yet"), advice, {clients, start, health});

    const auto follow = [=, this] {
        const std::optional<app::Finding> worst = m_services.health.worst();
        const bool isBroken = worst && worst->level == app::Finding::Level::Error;
        const bool isReady = !isBroken && m_services.status().isListening();
        advice->setText(isBroken ? tr("No client can work until a problem is fixed.")
                        : isReady
                            ? tr("A session appears here when an MCP client connects.")
                            : tr("The bridge is stopped. Start it, so that clients can connect."));
        clients->setVisible(isReady);
        start->setVisible(!isReady && !isBroken);
        health->setVisible(isBroken);
    };
    follow();
    connect(&m_services.health, &app::Health::changed, page, follow);
    return page;
}

void SessionsPage::makeActions()
{
    m_inspect.setStatusTip(tr("Ask REA for its target, providers and tools."));
    m_inspect.setShortcut(Qt::CTRL | Qt::Key_I);
    m_evidence.setShortcut(QKeySequence::Save);
    m_cancel.setStatusTip(tr("Stop the running call. The session lives on."));
    m_keep.setStatusTip(tr("Never end this session for being idle or abandoned."));
    m_restart.setStatusTip(tr("Give this client a fresh REA. Only for stdio sessions."));
    m_end.setStatusTip(tr("Let REA clean up and exit."));
    m_kill.setStatusTip(tr("Kill REA and its engines at once."));
    m_keep.setCheckable(true);
    m_pause.setStatusTip(tr("Hold this session's new tool calls. A call that is running goes on."));
    m_pause.setCheckable(true);
    m_pause.setShortcut(Qt::CTRL | Qt::Key_P);
    m_cancel.setShortcut(Qt::CTRL | Qt::Key_Period);
    m_keep.setShortcut(Qt::CTRL | Qt::Key_K);
    m_restart.setShortcut(Qt::CTRL | Qt::Key_R);
    m_end.setShortcut(Qt::Key_Delete);
    m_kill.setShortcut(Qt::SHIFT | Qt::Key_Delete);

    connect(&m_inspect, &QAction::triggered, this,
            [this] { m_commands.inspect(m_table->selectedKey()); });
    connect(&m_evidence, &QAction::triggered, this,
            [this] { m_commands.saveEvidence(m_table->selectedKey()); });
    connect(&m_cancel, &QAction::triggered, this,
            [this] { m_commands.cancelCall(m_table->selectedKey(), m_pane->callToCancel()); });
    connect(&m_keep, &QAction::triggered, this,
            [this](bool kept) { m_commands.keepAlive(m_table->selectedKey(), kept); });
    connect(&m_pause, &QAction::triggered, this,
            [this](bool isPaused) { m_commands.pauseSession(m_table->selectedKey(), isPaused); });
    connect(&m_restart, &QAction::triggered, this,
            [this] { m_commands.restartSession(m_table->selectedKey()); });
    connect(&m_end, &QAction::triggered, this,
            [this] { m_commands.endSession(m_table->selectedKey(), false); });
    connect(&m_makeCase, &QAction::triggered, this, [this] {
        if (const auto session = m_services.sessions.find(m_table->selectedKey()))
            m_commands.addCase(session->folder);
    });
    connect(&m_kill, &QAction::triggered, this,
            [this] { m_commands.endSession(m_table->selectedKey(), true); });
}

void SessionsPage::refresh()
{
    if (!m_watched)
        return;
    m_model.update(m_services.sessions);
    setCurrentIndex(m_model.rowCount() == 0 ? 0 : 1);
    m_table->setColumnHidden(SessionModel::Case, m_commands.cases().byName.isEmpty());
    if (m_table->selectedKey().isEmpty())
        m_table->setCurrentIndex(m_sorted.index(0, 0));
    followSelection();
}

void SessionsPage::followSelection()
{
    // The actions are disabled while the page is hidden, so that a shortcut can't end a session
    // that the user can't see.
    const std::optional<bridge::SessionInfo> session =
        m_watched ? m_services.sessions.find(m_table->selectedKey()) : std::nullopt;
    const bool isOpen = session && !session->end;
    const bool isParked = session && session->state == bridge::SessionState::Parked;
    m_cancel.setEnabled(session && session->currentCall
                        && (session->state == bridge::SessionState::Busy || isParked));
    // A client that runs in the home has no folder of its own.
    m_makeCase.setEnabled(session && session->caseName.isEmpty() && !session->folder.isEmpty()
                          && session->folder != QDir::homePath());
    for (QAction *asking : {&m_inspect, &m_evidence})
        asking->setEnabled(isOpen && session->takesSlot()
                           && session->state != bridge::SessionState::Starting);
    m_keep.setEnabled(isOpen);
    m_keep.setChecked(isOpen && session->keptAlive);
    m_pause.setEnabled(isOpen && (!isParked || session->isPaused));
    m_pause.setChecked(isOpen && session->isPaused);
    m_restart.setEnabled(isOpen && session->transport == bridge::Transport::Stdio);
    m_end.setEnabled(isOpen);
    m_kill.setEnabled(session && session->isLive());
    if (session)
        m_pane->follow(*session);
}

} // namespace ui
