#include "ui/pages/sessions_page.h"

#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/pages/session_pane.h"
#include "ui/widgets/card_list.h"
#include "ui/widgets/widgets.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace ui {

SessionsPage::SessionsPage(Services &services, Commands &commands)
    : m_services(services)
    , m_commands(commands)
    , m_actions(commands)
    , m_list(new CardList(tr("Sessions"), m_model))
    , m_pane(new SessionPane(services, commands, m_actions))
{
    m_actions.assignShortcuts();
    auto *menu = new QMenu(m_list);
    m_actions.addTo(*menu);
    m_list->addActions(menu->actions());
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    addWidget(makeEmptyState());
    addWidget(makeListAndPane(u"sessionList"_s, m_list, 17, m_pane));

    connect(&services.sessions, &app::SessionMonitor::changed, this, &SessionsPage::refresh);
    connect(&services.sessions, &app::SessionMonitor::sampled, this, &SessionsPage::refresh);
    connect(m_list, &CardList::selectedKeyChanged, this, &SessionsPage::followSelection);
}

void SessionsPage::select(const QString &id)
{
    m_model.update(inDisplayOrder(m_services.sessions.sessions()), m_services.sessions);
    m_list->select(id);
    m_list->setFocus();
}

void SessionsPage::showEvent(QShowEvent * /*event*/)
{
    m_watched = true;
    m_services.sessions.setWatched(this, true);
    refresh();
}

void SessionsPage::hideEvent(QHideEvent * /*event*/)
{
    m_watched = false;
    m_services.sessions.setWatched(this, false);
    followSelection();
}

QWidget *SessionsPage::makeEmptyState()
{
    auto *advice = new Label({}, Tone::Muted);
    QPushButton *clients = makeButton(
        tr("Connect a client…"), this, [this] { emit m_commands.showRequested(Page::Clients); },
        Emphasis::Primary);
    QPushButton *guide = makeButton(tr("Read \"Your first case\""), this, [this] {
        emit m_commands.manualRequested(u"first-case.md"_s);
    });
    QWidget *page = makeEmptyPage(tr("No sessions yet"), advice, {clients, guide});

    // What else the user can do is in the window's header.
    const auto follow = [=, this] {
        const std::optional<app::Finding> worst = m_services.health.worst();
        const bool isBroken = worst && worst->level == app::Finding::Level::Error;
        const bool isReady = !isBroken && m_services.status().isListening();
        advice->setText(isBroken ? tr("No client can work until a problem is fixed.")
                        : isReady
                            ? tr("A session appears here when an MCP client connects.")
                            : tr("The bridge is stopped. Start it, so that clients can connect."));
        clients->setVisible(isReady);
    };
    follow();
    connect(&m_services.health, &app::Health::changed, page, follow);
    return page;
}

void SessionsPage::refresh()
{
    if (!m_watched)
        return;
    const QList<bridge::SessionInfo> sessions = inDisplayOrder(m_services.sessions.sessions());
    m_model.update(sessions, m_services.sessions);
    setCurrentIndex(m_model.rowCount() == 0 ? 0 : 1);
    selectNewcomer(sessions);
    m_list->selectFirstIfNone();
    followSelection();
}

/// Selects a session that has just connected or got its REA, if the selected session is in a group
/// further down the list. If the selected session has moved to another group, scrolls to it.
void SessionsPage::selectNewcomer(const QList<bridge::SessionInfo> &sessions)
{
    const QHash<QString, SessionGroup> before = std::exchange(m_groups, {});
    for (const bridge::SessionInfo &session : sessions)
        m_groups.insert(session.id, groupOf(session));
    const SessionGroup selected = m_groups.value(m_list->selectedKey(), SessionGroup::Ended);
    for (const bridge::SessionInfo &session : sessions) {
        if (groupOf(session) < std::min(selected, before.value(session.id, SessionGroup::Ended)))
            return m_list->select(session.id);
    }
    if (selected != before.value(m_list->selectedKey(), selected))
        m_list->scrollTo(m_list->currentIndex());
}

void SessionsPage::followSelection()
{
    // The actions are disabled while the page is hidden, so that a shortcut can't end a session
    // that the user can't see.
    const std::optional<bridge::SessionInfo> session =
        m_watched ? m_services.sessions.find(m_list->selectedKey()) : std::nullopt;
    m_actions.follow(session);
    if (session)
        m_pane->follow(*session);
}

} // namespace ui
