#include "support/test_host.h"

#include <csignal>

bool isAlive(qint64 pid)
{
    const QByteArray stat = readFile(QString("/proc/%1/stat").arg(pid));
    return !stat.isEmpty() && stat.at(stat.lastIndexOf(')') + 2) != 'Z';
}

bool isOwnerOnly(const QString &path)
{
    constexpr int groupAndOthers = 0x0077;
    return QFileInfo::exists(path) && (QFile::permissions(path).toInt() & groupAndOthers) == 0;
}

QString Sandbox::homeTemplate()
{
    return {};
}

Variables Sandbox::systemVariables() const
{
    return {{"$HOME", path()},
            {"$PATH", "/usr/bin:/bin"},
            {"$SHELL", "/bin/false"},
            {"$LANG", "C.UTF-8"},
            {"$DBUS_SESSION_BUS_ADDRESS", "unix:path=" + path("no-bus")},
            {"$XDG_RUNTIME_DIR", path()}};
}

void TestHost::signal(int number) const
{
    if (process.processId() > 0)
        ::kill(static_cast<pid_t>(process.processId()), number);
}
