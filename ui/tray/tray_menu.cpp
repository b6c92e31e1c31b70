#include "ui/tray/tray_menu.h"

#include "app/monitor/session_monitor.h"
#include "app/present/session_text.h"
#include "app/settings/case_settings.h"
#include "ui/actions/commands.h"
#include "ui/actions/session_actions.h"
#include "ui/actions/status.h"
#include "ui/models/session_models.h"

#include <QActionGroup>

using namespace Qt::StringLiterals;
using app::SessionText;

namespace ui {

TrayMenu::TrayMenu(const app::SessionMonitor &sessions, const Status &status, Commands &commands)
    : m_sessions(sessions)
    , m_status(status)
    , m_commands(commands)
    , m_headline(addAction(QString()))
    , m_caseChoice(new QActionGroup(this))
{
    connect(m_headline, &QAction::triggered, &commands,
            [&commands] { emit commands.showRequested(Page::Health); });
    // The tray lists this item only while it is of use, and the window's menu always does.
    QAction *review = addAction(commands.guard.reviewApprovals()->text(),
                                commands.guard.reviewApprovals(), &QAction::trigger);
    review->setVisible(false);
    connect(commands.guard.reviewApprovals(), &QAction::enabledChanged, review,
            &QAction::setVisible);
    addSeparator();
    m_noSessions = addAction(tr("No sessions"));
    m_noSessions->setEnabled(false);
    m_waitingMenu = addMenu(QString());
    addSeparator();
    m_caseMenu = addMenu(QString());
    connect(m_caseChoice, &QActionGroup::triggered, &commands,
            [&commands](const QAction *item) { commands.cases.use(item->data().toString()); });
    addActions({commands.guard.pauseAll(), commands.startOrStop()});
    addSeparator();
    addAction(tr("&Open"), this, &TrayMenu::openRequested);
    addAction(tr("S&ettings"), &commands,
              [&commands] { emit commands.showRequested(Page::Settings); });
    addAction(commands.quit());

    connect(&sessions, &app::SessionMonitor::changed, this, &TrayMenu::refresh);
    connect(&status, &Status::changed, this, &TrayMenu::refresh);
    connect(&commands.cases, &CaseCommands::changed, this, &TrayMenu::refreshCases);
    refresh();
    refreshCases();
}

void TrayMenu::refreshCases()
{
    const app::Cases cases = m_commands.cases.applied();
    m_caseMenu->menuAction()->setVisible(!cases.byName.isEmpty());
    m_caseMenu->setTitle(tr("Case for chat programs: %1")
                             .arg(cases.inUse.isEmpty() ? tr("None") : plain(cases.inUse)));
    // The first item, whose name is empty, chooses no case.
    const QStringList names = QStringList{QString()} + cases.byName.keys();
    QList<QAction *> items = m_caseMenu->actions();
    while (items.size() > names.size())
        delete items.takeLast();
    for (qsizetype index = 0; index < names.size(); ++index) {
        QAction *item = index < items.size() ? items[index] : m_caseMenu->addAction(QString());
        item->setText(index == 0 ? tr("None") : plain(names[index]));
        item->setData(names[index]);
        item->setCheckable(true);
        item->setActionGroup(m_caseChoice);
        item->setChecked(names[index] == cases.inUse);
    }
}

void TrayMenu::refresh()
{
    m_headline->setText(u"REA Bridge – "_s + m_status.headline());

    QHash<QString, Entry> stale = m_entries;
    QList<QAction *> withRea;
    QList<QAction *> waiting;
    for (const bridge::SessionInfo &session : inDisplayOrder(m_sessions.live())) {
        if (!stale.remove(session.id))
            m_entries.insert(session.id, makeEntry(session.id));
        const Entry entry = m_entries.value(session.id);
        updateEntry(entry, session);
        (groupOf(session) == SessionGroup::Waiting ? waiting : withRea)
            .append(entry.menu->menuAction());
    }
    arrange(*this, m_noSessions, m_listedWithRea, withRea);
    arrange(*m_waitingMenu, nullptr, m_listedWaiting, waiting);
    for (const auto &[id, entry] : stale.asKeyValueRange()) {
        m_entries.remove(id);
        entry.menu->deleteLater();
    }
    m_noSessions->setVisible(m_entries.isEmpty());
    m_waitingMenu->setTitle(tr("Connected, with no REA: %1").arg(waiting.size()));
    m_waitingMenu->menuAction()->setVisible(!waiting.isEmpty());
}

void TrayMenu::arrange(QMenu &menu, QAction *before, QList<QAction *> &listed,
                       const QList<QAction *> &wanted)
{
    for (QAction *item : std::as_const(listed)) {
        if (!wanted.contains(item))
            menu.removeAction(item);
    }
    listed.removeIf([&wanted](QAction *item) { return !wanted.contains(item); });
    // An item that is in its place is left alone, so its submenu stays open.
    for (qsizetype at = 0; at < wanted.size(); ++at) {
        if (listed.value(at) == wanted[at])
            continue;
        menu.insertAction(listed.value(at, before), wanted[at]);
        listed.removeOne(wanted[at]);
        listed.insert(at, wanted[at]);
    }
}

TrayMenu::Entry TrayMenu::makeEntry(const QString &id)
{
    auto *menu = new QMenu(this);
    QAction *target = menu->addAction(QString());
    target->setEnabled(false);
    menu->addAction(tr("&Show"), this,
                    [this, id] { emit m_commands.showRequested(Page::Sessions, id); });
    auto *actions = new SessionActions(m_commands, menu);
    actions->addTo(*menu);
    return {menu, target, actions};
}

void TrayMenu::updateEntry(const Entry &entry, const bridge::SessionInfo &session)
{
    entry.menu->setTitle(plain(
        tr("%1: %2").arg(SessionText::summary(session), SessionModel::activityOf(session).text)));
    entry.target->setText(
        plain(SessionText::dotted({SessionText::target(session), SessionText::sharing(session)})));
    entry.target->setVisible(!entry.target->text().isEmpty());
    entry.actions->follow(session);
}

/// Escapes text that comes from a client or REA, so that none of its characters marks a mnemonic.
QString TrayMenu::plain(QString text)
{
    if (!platformMenu())
        return text.replace(u'&', "&&"_L1);
    // On D-Bus "_" marks a mnemonic, and Qt turns the first "&" into "_" even if it is doubled.
    return text.replace(u'_', "__"_L1).replace(u'&', u'＆');
}

} // namespace ui
