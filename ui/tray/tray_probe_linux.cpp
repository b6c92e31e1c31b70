#include "ui/tray/tray_probe.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QGuiApplication>

#include <xcb/xcb.h>

using namespace Qt::StringLiterals;

namespace ui {
namespace {

template <typename Reply>
auto owned(Reply *reply)
{
    return std::unique_ptr<Reply, decltype(&std::free)>(reply, &std::free);
}

bool hasXEmbedTray()
{
    const auto *x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (!x11 || !x11->connection())
        return false;
    constexpr std::string_view name = "_NET_SYSTEM_TRAY_S0";
    xcb_connection_t *server = x11->connection();
    const auto atom = owned(xcb_intern_atom_reply(
        server, xcb_intern_atom(server, 1, name.size(), name.data()), nullptr));
    if (!atom || atom->atom == XCB_ATOM_NONE)
        return false;
    const auto holder = owned(xcb_get_selection_owner_reply(
        server, xcb_get_selection_owner(server, atom->atom), nullptr));
    return holder && holder->owner != XCB_WINDOW_NONE;
}

} // namespace

void probeTray(QObject *context, const std::function<void(bool present)> &done)
{
    const QDBusConnection bus = QDBusConnection::sessionBus();
    if (!bus.isConnected()) {
        done(hasXEmbedTray());
        return;
    }
    const QString watcher = u"org.kde.StatusNotifierWatcher"_s;
    QDBusMessage question = QDBusMessage::createMethodCall(
        watcher, u"/StatusNotifierWatcher"_s, u"org.freedesktop.DBus.Properties"_s, u"Get"_s);
    question.setArguments({watcher, u"IsStatusNotifierHostRegistered"_s});
    question.setAutoStartService(false);
    auto *call = new QDBusPendingCallWatcher(bus.asyncCall(question, 2000), context);
    QObject::connect(call, &QDBusPendingCallWatcher::finished, context, [call, done] {
        const QDBusPendingReply<QVariant> answer = *call;
        call->deleteLater();
        done((answer.isValid() && answer.value().toBool()) || hasXEmbedTray());
    });
}

void prepareTrayIcon() {}

bool clickOpensTrayMenu()
{
    return false;
}

} // namespace ui
