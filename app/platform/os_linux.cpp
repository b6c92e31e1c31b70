#include "app/platform/os.h"

#include "app/platform/os_posix.h"

#include <QDir>

#include <fcntl.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace app::os {
namespace {

QString xdgFolder(const char *variable, const QString &fallback)
{
    const QString value = qEnvironmentVariable(variable);
    return (value.startsWith(u'/') ? value : QDir::home().filePath(fallback)) + "/rea-bridge"_L1;
}

} // namespace

void keepDescriptorsFromChildren()
{
    for (const QString &name :
         QDir(u"/proc/self/fd"_s).entryList(QDir::AllEntries | QDir::System)) {
        if (name.toInt() > STDERR_FILENO)
            ::fcntl(name.toInt(), F_SETFD, FD_CLOEXEC);
    }
}

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY")
           || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

QString programSettingsFolder(const bridge::Environment &environment)
{
    const QString moved = environment.value(u"XDG_CONFIG_HOME"_s);
    return moved.isEmpty() ? u"~/.config"_s : moved;
}

UserFolders userFolders()
{
    return {.config = xdgFolder("XDG_CONFIG_HOME", u".config"_s),
            .data = xdgFolder("XDG_DATA_HOME", u".local/share"_s),
            .state = xdgFolder("XDG_STATE_HOME", u".local/state"_s),
            .fixedState = QDir::home().filePath(u".local/state/rea-bridge"_s),
            .configIsDefault = qEnvironmentVariableIsEmpty("XDG_CONFIG_HOME")};
}

} // namespace app::os
