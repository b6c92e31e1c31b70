#include "ui/tray/tray.h"

#include "ui/actions/status.h"
#include "ui/tray/tray_probe.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace ui {

Tray::Tray(const app::SessionMonitor &sessions, const Status &status, Commands &commands,
           QObject *parent)
    : QObject(parent)
    , m_status(status)
    , m_menu(sessions, status, commands)
{
    connect(&m_menu, &TrayMenu::openRequested, this, &Tray::openRequested);
    connect(&status, &Status::changed, this, &Tray::updateIcon);
    m_checkTimer.setSingleShot(true);
    m_checkTimer.callOnTimeout(this, &Tray::checkForTray);
}

void Tray::checkForTray()
{
    probeTray(this, [this](bool present) { onProbed(present); });
}

void Tray::showBalloon(const QString &title, const QString &text)
{
    if (m_icon)
        m_icon->showMessage(title, text, QSystemTrayIcon::Warning);
}

void Tray::onProbed(bool present)
{
    const bool available = present && (isAvailable() || QSystemTrayIcon::isSystemTrayAvailable());
    m_checkTimer.start(available ? 10s : 2s);
    if (std::exchange(m_available, available) == available)
        return;
    // The icon is created once and then kept, because Qt finds a tray of the same kind again by
    // itself.
    if (available && !m_icon) {
        prepareTrayIcon();
        m_icon = std::make_unique<QSystemTrayIcon>();
        m_icon->setContextMenu(&m_menu);
        connect(m_icon.get(), &QSystemTrayIcon::messageClicked, this, &Tray::balloonClicked);
        connect(m_icon.get(), &QSystemTrayIcon::activated, this, [this](auto reason) {
            if (reason == QSystemTrayIcon::Trigger && !clickOpensTrayMenu())
                emit openRequested();
        });
        updateIcon();
        m_icon->show();
    }
    emit availabilityChanged();
}

void Tray::updateIcon()
{
    if (!m_icon)
        return;
    m_icon->setIcon(m_status.icon());
    m_icon->setToolTip(u"REA Bridge – %1\n%2"_s.arg(m_status.headline(), m_status.detail()));
}

} // namespace ui
