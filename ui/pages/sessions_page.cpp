#include "ui/pages/sessions_page.h"

#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/pages/session_pane.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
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
    , m_restart(tr("&Restart"))
    , m_end(tr("&End session"))
    , m_kill(tr("&Force kill"))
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
    m_pane = new SessionPane(services, commands, buttons);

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
    Label *title = (new Label(tr("No sessions yet")))->strong(1.4);
    Label *advice = (new Label({}, Tone::Muted))->wrapped();
    auto *clients = makeButton(tr("Connect a client…"), this,
                               [this] { emit m_commands.showRequested(Page::Clients); });
    auto *start = makeActionButton(m_commands.startOrStop());
    auto *health = makeButton(tr("See what is wrong"), this,
                              [this] { emit m_commands.showRequested(Page::Health); });

    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QWidget *button : std::initializer_list<QWidget *>{clients, start, health})
        buttons->addWidget(button);
    buttons->addStretch();
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setSpacing(12);
    layout->addStretch(2);
    for (Label *label : {title, advice}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addLayout(buttons);
    layout->addStretch(3);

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
    connect(&m_restart, &QAction::triggered, this,
            [this] { m_commands.restartSession(m_table->selectedKey()); });
    connect(&m_end, &QAction::triggered, this,
            [this] { m_commands.endSession(m_table->selectedKey(), false); });
    connect(&m_kill, &QAction::triggered, this,
            [this] { m_commands.endSession(m_table->selectedKey(), true); });
}

void SessionsPage::refresh()
{
    if (!m_watched)
        return;
    m_model.update(m_services.sessions);
    setCurrentIndex(m_model.rowCount() == 0 ? 0 : 1);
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
    m_cancel.setEnabled(session && session->state == bridge::SessionState::Busy
                        && session->currentCall);
    for (QAction *asking : {&m_inspect, &m_evidence})
        asking->setEnabled(isOpen && session->takesSlot()
                           && session->state != bridge::SessionState::Starting);
    m_keep.setEnabled(isOpen);
    m_keep.setChecked(isOpen && session->keptAlive);
    m_restart.setEnabled(isOpen && session->transport == bridge::Transport::Stdio);
    m_end.setEnabled(isOpen);
    m_kill.setEnabled(session && session->isLive());
    if (session)
        m_pane->follow(*session);
}

} // namespace ui
