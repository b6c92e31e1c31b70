#include "app/platform/login_session.h"

#include <QDir>

#include <optional>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace app {
namespace {

QByteArray readProcFile(qint64 pid, QLatin1StringView name)
{
    QFile file(u"/proc/%1/%2"_s.arg(pid).arg(name));
    return QFileInfo(file).ownerId() == ::geteuid() && file.open(QIODevice::ReadOnly)
               ? file.readAll()
               : QByteArray();
}

bridge::Environment environmentOf(qint64 pid)
{
    bridge::Environment environment;
    for (const QString &entry :
         QString::fromLocal8Bit(QByteArrayView(readProcFile(pid, "environ"_L1)))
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
        const QByteArray stat = readProcFile(pid, "stat"_L1);
        pid = stat.mid(stat.lastIndexOf(')') + 2).split(' ').value(1).toLongLong();
    }
    return line;
}

bool isPackagedProgram(const bridge::Environment &environment)
{
    return environment.contains(u"SNAP"_s) || environment.contains(u"FLATPAK_ID"_s)
           || environment.contains(u"APPIMAGE"_s);
}

} // namespace

bridge::Environment loginSession(const bridge::Environment &own)
{
    // A process with another HOME or another display isn't part of this login.
    const auto belongs = [&own](const bridge::Environment &other) {
        const auto same = [&](const QString &name) { return other.value(name) == own.value(name); };
        return same(u"HOME"_s) && (!own.contains(u"DISPLAY"_s) || same(u"DISPLAY"_s));
    };
    // Prefer the nearest ancestor that has a display, unless it is a snap, a Flatpak or an
    // AppImage, which change the environment. Failing that, use any process of the user's desktop.
    std::optional<bridge::Environment> packaged;
    bridge::Environment headless;
    for (const qint64 pid : ancestors()) {
        bridge::Environment other = environmentOf(pid);
        if (!belongs(other))
            continue;
        if (namesDisplay(other) && !isPackagedProgram(other))
            return other;
        if (namesDisplay(other))
            packaged = packaged.value_or(other);
        else if (!headless.contains(u"DBUS_SESSION_BUS_ADDRESS"_s) || isPackagedProgram(headless))
            headless = other;
    }
    for (const QString &name : QDir(u"/proc"_s).entryList({u"[1-9]*"_s}, QDir::Dirs)) {
        bridge::Environment other = environmentOf(name.toLongLong());
        if (belongs(other) && namesDisplay(other) && other.contains(u"XDG_CURRENT_DESKTOP"_s)
            && !isPackagedProgram(other))
            return other;
    }
    return packaged.value_or(headless);
}

bridge::Environment systemVariables()
{
    return {};
}

bool namesDisplay(const bridge::Environment &environment)
{
    return !(environment.value(u"DISPLAY"_s) + environment.value(u"WAYLAND_DISPLAY"_s)).isEmpty();
}

} // namespace app
