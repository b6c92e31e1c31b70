#include "ui/tray/tray_menu.h"

#include "app/monitor/session_monitor.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "app/rea/session_notes.h"
#include "app/settings/case_settings.h"
#include "ui/actions/commands.h"
#include "ui/actions/status.h"

#include <QActionGroup>

using namespace Qt::StringLiterals;
using app::translated;
using app::Wording;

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
    QAction *review = addAction(commands.reviewApprovals()->text(), commands.reviewApprovals(),
                                &QAction::trigger);
    review->setVisible(false);
    connect(commands.reviewApprovals(), &QAction::enabledChanged, review, &QAction::setVisible);
    addSeparator();
    m_noSessions = addAction(tr("No sessions"));
    m_noSessions->setEnabled(false);
    addSeparator();
    m_caseMenu = addMenu(QString());
    connect(m_caseChoice, &QActionGroup::triggered, &commands,
            [&commands](const QAction *item) { commands.useCase(item->data().toString()); });
    addActions(
        {commands.pauseAll(), commands.copyUrl(), commands.copyToken(), commands.startOrStop()});
    addSeparator();
    addAction(tr("&Open"), this, &TrayMenu::openRequested);
    addAction(tr("S&ettings"), &commands,
              [&commands] { emit commands.showRequested(Page::Settings); });
    addAction(commands.quit());

    connect(&sessions, &app::SessionMonitor::changed, this, &TrayMenu::refresh);
    connect(&status, &Status::changed, this, &TrayMenu::refresh);
    connect(&commands, &Commands::casesChanged, this, &TrayMenu::refreshCases);
    refresh();
    refreshCases();
}

void TrayMenu::refreshCases()
{
    const app::Cases cases = m_commands.cases();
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

    QHash<QString, QMenu *> stale = m_sessionMenus;
    for (const bridge::SessionInfo &session : m_sessions.live()) {
        QMenu *menu = stale.take(session.id);
        if (!menu)
            menu = m_sessionMenus[session.id] = makeSessionMenu(session.id);
        const QString target = Wording::target(session);
        const QString who = target.isEmpty() ? Wording::client(session)
                                             : tr("%1 on %2").arg(Wording::client(session), target);
        const QString note = session.currentCall || session.end
                                 ? QString()
                                 : translated(app::rea::SessionNotes::of(session).value(0).title);
        menu->setTitle(
            plain(tr("%1: %2").arg(who, note.isEmpty() ? Wording::activity(session) : note)));
        const QList<QAction *> actions = menu->actions();
        actions[1]->setChecked(session.keptAlive);
        actions[1]->setEnabled(!session.end);
        actions[2]->setChecked(session.isPaused);
        actions[2]->setEnabled(!session.end);
        actions[3]->setText(session.end ? tr("&Force kill") : tr("&End session"));
    }
    for (const auto &[id, menu] : stale.asKeyValueRange()) {
        m_sessionMenus.remove(id);
        removeAction(menu->menuAction());
        menu->deleteLater();
    }
    m_noSessions->setVisible(m_sessionMenus.isEmpty());
}

QMenu *TrayMenu::makeSessionMenu(const QString &id)
{
    auto *menu = new QMenu(this);
    menu->addAction(tr("&Show"), this,
                    [this, id] { emit m_commands.showRequested(Page::Sessions, id); });
    menu->addAction(tr("&Keep alive"), this,
                    [this, id](bool kept) { m_commands.keepAlive(id, kept); })
        ->setCheckable(true);
    menu->addAction(tr("&Pause"), this,
                    [this, id](bool isPaused) { m_commands.pauseSession(id, isPaused); })
        ->setCheckable(true);
    menu->addAction(QString(), this, [this, id] {
        const std::optional<bridge::SessionInfo> session = m_sessions.find(id);
        m_commands.endSession(id, session && session->end);
    });
    insertMenu(m_noSessions, menu);
    return menu;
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
