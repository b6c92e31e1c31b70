#include "ui/shell/desktop.h"

#include <QFile>
#include <QGuiApplication>

using namespace std::chrono_literals;

namespace ui {

Desktop::Desktop(app::Operations &operations, app::Autostart autostart, QObject *parent)
    : QObject(parent)
    , m_services(operations, std::move(autostart))
    , m_notices(m_services)
    , m_status(m_services)
    , m_commands(m_services)
    , m_window(m_services, m_status, m_commands)
    , m_tray(m_services.sessions, m_status, m_commands)
{
    m_commands.setDialogParent(&m_window);
    connect(&operations.host, &app::HostOperations::changed, this,
            [this] { m_themer.apply(m_services.status().settings.theme); });
    connect(&operations.host, &app::HostOperations::windowRequested, &m_window,
            &MainWindow::bringToFront);
    // macOS starts no second copy of an application that is opened again. Qt reports the event
    // that it sends instead as a change to the state that the application is in already.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this, before = QGuiApplication::applicationState()](Qt::ApplicationState now) mutable {
                if (std::exchange(before, now) == now && now == Qt::ApplicationActive)
                    m_window.bringToFront();
            });
    connect(&m_window, &MainWindow::closeRequested, this, &Desktop::onCloseRequested);
    connect(&m_tray, &Tray::openRequested, &m_window, &MainWindow::bringToFront);
    connect(&m_tray, &Tray::availabilityChanged, this, &Desktop::onTrayChanged);

    connect(&m_notices, &NoticePolicy::notice, this, &Desktop::notify);
    connect(&m_commands, &Commands::reported, &m_notices, [this](const QString &text) {
        if (!m_window.isVisible()) // Otherwise the status bar shows it.
            m_notices.passOn(text);
    });
    connect(&m_notifier, &Notifier::unavailable, &m_tray, &Tray::showBalloon);
    connect(&m_notifier, &Notifier::clicked, this, &Desktop::followNotice);
    connect(&m_tray, &Tray::balloonClicked, this, &Desktop::followNotice);

    m_trayTimeout.setSingleShot(true);
    m_trayTimeout.callOnTimeout(&m_window, &QWidget::show);
}

void Desktop::start(std::chrono::milliseconds trayTimeout)
{
    m_trayTimeout.setInterval(trayTimeout);
    const bool isFirstRun = !QFile::exists(m_services.operations.paths.windowFile);
    m_services.operations.host.start(this).then(
        [this, isFirstRun](const bridge::Result<> &listening) {
            if (!listening)
                m_window.showPage(Page::Health);
            else if (isFirstRun && !m_services.operations.setup.wasOffered())
                m_window.showWizard();
            else if (isFirstRun)
                m_window.bringToFront();
            m_tray.checkForTray();
        });
}

void Desktop::onTrayChanged()
{
    if (m_tray.isAvailable()) {
        m_trayTimeout.stop();
        // If the tray disappears later, its panel gets this long to restart before the window
        // opens.
        m_trayTimeout.setInterval(5s);
    } else {
        m_trayTimeout.start();
    }
}

void Desktop::onCloseRequested()
{
    // Without a tray, closing the window quits, because the bridge would otherwise keep running
    // with nothing on the screen to show it.
    if (m_tray.isAvailable())
        m_window.hide();
    else
        m_commands.quit()->trigger();
}

void Desktop::notify(const Notice &notice)
{
    m_notice = notice;
    m_notifier.show(notice.title, notice.text);
}

void Desktop::followNotice()
{
    // A later notice replaces one about an approval, and the call may still be waiting.
    if (m_commands.guard.reviewApprovals()->isEnabled())
        m_commands.guard.reviewApprovalsOf(m_notice.session);
    else if (m_notice.denial != 0)
        m_window.proposeRemedy(m_notice.session, m_notice.denial);
    else if (m_notice.isOutcome)
        m_window.bringToFront();
    else
        m_window.showPage(m_notice.session.isEmpty() ? Page::Health : Page::Sessions,
                          m_notice.session);
}

} // namespace ui
