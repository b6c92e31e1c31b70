#include "bridge/process/os.h"

#include <QProcess>

#include <cerrno>
#include <clocale>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>

#if __has_include(<xlocale.h>)
#include <xlocale.h>
#endif

namespace bridge::os {

void passDescriptors(QProcess &process, qintptr control, qintptr input)
{
    process.setInputChannelMode(QProcess::ForwardedInputChannel);
    process.setChildProcessModifier([control, input] {
        ::fcntl(static_cast<int>(control), F_SETFD, 0);
        ::dup2(static_cast<int>(input), STDIN_FILENO);
        enlargePipe(STDOUT_FILENO);
    });
}

qint64 writeSome(qintptr descriptor, QByteArrayView bytes)
{
    // SIGPIPE is ignored, as Qt does, so that a write to a closed pipe only fails.
    [[maybe_unused]] static const auto ignored = std::signal(SIGPIPE, SIG_IGN);
    const ssize_t written = ::write(static_cast<int>(descriptor), bytes.data(), bytes.size());
    return written < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : written;
}

void closeDescriptor(qintptr descriptor)
{
    ::close(static_cast<int>(descriptor));
}

void resumeChild(qint64 pid)
{
    if (pid > 0)
        ::kill(static_cast<pid_t>(pid), SIGCONT);
}

void useEnglishMessages()
{
    static auto *const english = ::newlocale(LC_MESSAGES_MASK, "C", ::duplocale(LC_GLOBAL_LOCALE));
    ::uselocale(english);
}

} // namespace bridge::os
