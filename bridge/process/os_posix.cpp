#include "bridge/process/os.h"

#include <QFileInfo>
#include <QLocalServer>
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

bool listenPrivately(QLocalServer &server, const QString &path)
{
    // While the host is frozen, callers wait in the listen backlog. The backlog is large, because a
    // full one blocks the next caller.
    server.setListenBacklogSize(1024);
    // UserAccessOption isn't used, because it first binds under a longer path, which may not fit.
    QLocalServer::removeServer(path);
    if (!server.listen(path))
        return false;
    makeOwnerOnly(path);
    return true;
}

// Here a user has the same rights in each of their processes.
bool outranksPeer(qintptr /*socket*/)
{
    return false;
}

bool outranksTcpPeer(quint16 /*peerPort*/, quint16 /*ownPort*/)
{
    return false;
}

bool makeOwnerOnly(const QString &path)
{
    const QFile::Permissions rights = QFile::ReadOwner | QFile::WriteOwner;
    return QFile::setPermissions(path, QFileInfo(path).isDir() ? rights | QFile::ExeOwner : rights);
}

bool makeOwnerOnly(QFileDevice &file)
{
    return file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
}

QString describeSignal(int number)
{
    return QStringLiteral("signal %1 (%2)").arg(number).arg(signalName(number));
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
