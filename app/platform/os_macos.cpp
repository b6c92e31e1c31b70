#include "app/platform/os.h"

#include "app/platform/os_posix.h"

#include <QDir>

#include <vector>

#include <bsm/audit.h>
#include <fcntl.h>
#include <libproc.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace app::os {

void keepDescriptorsFromChildren()
{
    const int bytes = std::max(::proc_pidinfo(::getpid(), PROC_PIDLISTFDS, 0, nullptr, 0), 0);
    std::vector<proc_fdinfo> open(bytes / sizeof(proc_fdinfo));
    open.resize(::proc_pidinfo(::getpid(), PROC_PIDLISTFDS, 0, open.data(), bytes)
                / sizeof(proc_fdinfo));
    for (const proc_fdinfo &descriptor : open) {
        if (descriptor.proc_fd > STDERR_FILENO)
            ::fcntl(descriptor.proc_fd, F_SETFD, FD_CLOEXEC);
    }
}

bool hasDisplay()
{
    // This is AU_SESSION_FLAG_HAS_GRAPHIC_ACCESS, written out because its header differs between
    // SDKs. An SSH login lacks the flag.
    constexpr au_asflgs_t graphicAccess = 0x10;
    auditinfo_addr_t session{};
    return !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")
           || (::getaudit_addr(&session, sizeof session) == 0
               && (session.ai_flags & graphicAccess) != 0);
}

QString programSettingsFolder(const bridge::Environment & /*environment*/)
{
    return u"~/Library/Application Support"_s;
}

UserFolders userFolders()
{
    const QString own = QDir::home().filePath(u"Library/Application Support/rea-bridge"_s);
    return {.config = own, .data = own, .state = own, .fixedState = own};
}

} // namespace app::os
