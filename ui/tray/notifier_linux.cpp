#include "ui/tray/notifier.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace ui {
namespace {

constexpr auto notifications = "org.freedesktop.Notifications"_L1;
constexpr auto notificationsPath = "/org/freedesktop/Notifications"_L1;

template <typename Value, typename Handler>
void callService(const QString &method, const QVariantList &arguments, QObject *context,
                 Handler done)
{
    QDBusMessage message =
        QDBusMessage::createMethodCall(notifications, notificationsPath, notifications, method);
    message.setArguments(arguments);
    auto *call =
        new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(message), context);
    QObject::connect(call, &QDBusPendingCallWatcher::finished, context, [call, done] {
        call->deleteLater();
        done(QDBusPendingReply<Value>(*call));
    });
}

/// Replaces angle brackets with look-alikes. This is for a notification service that claims not to
/// read markup, because some such services read it anyway.
QString withoutTags(QString text)
{
    return text.replace(u'<', u'‹').replace(u'>', u'›');
}

} // namespace

void Notifier::show(const QString &title, const QString &text)
{
    if (!QDBusConnection::sessionBus().isConnected()) {
        emit unavailable(title, text);
        return;
    }
    // We call the service ourselves, because QSystemTrayIcon would pass the text on unescaped, and
    // most services read it as markup.
    callService<QStringList>(
        u"GetCapabilities"_s, {}, this, [this, title, text](const auto &capabilities) {
            if (capabilities.isError())
                emit unavailable(title, text);
            else
                send(title, capabilities.value().contains("body-markup"_L1) ? text.toHtmlEscaped()
                                                                            : withoutTags(text));
        });
}

void Notifier::send(const QString &title, const QString &body)
{
    // It is harmless to make this connection again for each notification.
    QDBusConnection::sessionBus().connect(notifications, notificationsPath, notifications,
                                          u"ActionInvoked"_s, this, SLOT(onAction(uint)));
    const QVariantMap hints{{u"desktop-entry"_s, QGuiApplication::desktopFileName()}};
    callService<uint>(u"Notify"_s,
                      {QGuiApplication::applicationDisplayName(), m_id, u"dialog-warning"_s, title,
                       body, QStringList{u"default"_s, tr("Open")}, hints, -1},
                      this, [this](const auto &id) { m_id = id.isError() ? 0 : id.value(); });
}

} // namespace ui
