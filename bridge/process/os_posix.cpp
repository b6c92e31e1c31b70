#include "bridge/process/os.h"

#include <QProcess>

#include <fcntl.h>

#include <unistd.h>

namespace bridge::os {

void handDown(QProcess &process, qintptr descriptor)
{
    process.setChildProcessModifier(
        [descriptor] { ::fcntl(static_cast<int>(descriptor), F_SETFD, 0); });
}

void closeDescriptor(qintptr descriptor)
{
    ::close(static_cast<int>(descriptor));
}

} // namespace bridge::os
