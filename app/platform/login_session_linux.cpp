#include "app/platform/login_session.h"

#include <QDir>

#include <unistd.h>

using namespace Qt::StringLiterals;

namespace app {
namespace {

QByteArray readOfProcess(qint64 pid, QLatin1StringView name)
{
    QFile file(u"/proc/%1/%2"_s.arg(pid).arg(name));
    return QFileInfo(file).ownerId() == ::geteuid() && file.open(QIODevice::ReadOnly)
               ? file.readAll()
               : QByteArray();
}

QProcessEnvironment environmentOf(qint64 pid)
{
    QProcessEnvironment environment;
    for (const QString &entry :
         QString::fromLocal8Bit(QByteArrayView(readOfProcess(pid, "environ"_L1)))
             .split(QChar::Null)) {
        if (const qsizetype equals = entry.indexOf(u'='); equals > 0)
            environment.insert(entry.first(equals), entry.sliced(equals + 1));
    }
    return environment;
}

QList<qint64> ancestors()
{
    QList<qint64> line;
    for (qint64 pid = ::getppid(); pid > 1 && !line.contains(pid);) {
        line.append(pid);
        const QByteArray stat = readOfProcess(pid, "stat"_L1);
        pid = stat.mid(stat.lastIndexOf(')') + 2).split(' ').value(1).toLongLong();
    }
    return line;
}

/// The client that started us knows best. Failing that, any process of the user's desktop does.
QProcessEnvironment loginSession(const QProcessEnvironment &own)
{
    // Another HOME is another world, and another display another session.
    const auto belongs = [&own](const QProcessEnvironment &other) {
        const auto same = [&](const QString &name) { return other.value(name) == own.value(name); };
        return same(u"HOME"_s) && (!own.contains(u"DISPLAY"_s) || same(u"DISPLAY"_s));
    };
    QProcessEnvironment nearest;
    for (const qint64 pid : ancestors()) {
        QProcessEnvironment other = environmentOf(pid);
        if (belongs(other) && namesDisplay(other))
            return other;
        if (belongs(other) && !nearest.contains(u"DBUS_SESSION_BUS_ADDRESS"_s))
            nearest = other;
    }
    for (const QString &name : QDir(u"/proc"_s).entryList({u"[1-9]*"_s}, QDir::Dirs)) {
        QProcessEnvironment other = environmentOf(name.toLongLong());
        if (belongs(other) && namesDisplay(other) && other.contains(u"XDG_CURRENT_DESKTOP"_s))
            return other;
    }
    return nearest;
}

} // namespace

bool namesDisplay(const QProcessEnvironment &environment)
{
    return !(environment.value(u"DISPLAY"_s) + environment.value(u"WAYLAND_DISPLAY"_s)).isEmpty();
}

QProcessEnvironment desktopVariables(const QProcessEnvironment &own)
{
    QProcessEnvironment all = loginSession(own);
    all.insert(own);
    // KDE's version tells QtKeychain which wallet holds the token.
    const QStringList named{u"DISPLAY"_s, u"WAYLAND_DISPLAY"_s, u"XAUTHORITY"_s,
                            u"DBUS_SESSION_BUS_ADDRESS"_s, u"KDE_SESSION_VERSION"_s};
    QProcessEnvironment desktop;
    for (const QString &name : all.keys()) {
        if (named.contains(name) || name.startsWith(u"XDG_"))
            desktop.insert(name, all.value(name));
    }
    return desktop;
}

} // namespace app
