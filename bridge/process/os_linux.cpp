#include "bridge/process/os.h"

#include "bridge/process/keeper/landlock_linux.h"

#include <QFile>
#include <QRegularExpression>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace bridge::os {

Result<DescriptorPair> makeSocketPair()
{
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return failure(ErrorCode::System, qt_error_string(errno));
    ::fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return DescriptorPair{ends[0], ends[1]};
}

Result<DescriptorPair> makePipe()
{
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0)
        return failure(ErrorCode::System, qt_error_string(errno));
    ::fcntl(ends[1], F_SETFL, O_NONBLOCK);
    return DescriptorPair{ends[1], ends[0]};
}

void enlargePipe(int descriptor)
{
    // The size is modest, because by default all of a user's pipes share a quota of 64 MiB.
    ::fcntl(descriptor, F_SETPIPE_SZ, 256 << 10);
}

bool peerIsThisUser(qintptr socket)
{
    ucred peer{};
    socklen_t size = sizeof peer;
    return ::getsockopt(static_cast<int>(socket), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0
           && peer.uid == ::geteuid();
}

bool killPeer(qintptr socket)
{
    ucred peer{};
    socklen_t size = sizeof peer;
    if (::getsockopt(static_cast<int>(socket), SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0
        || peer.pid <= 0)
        return false;
    // If the connection is still open after the pidfd was opened, the peer was still alive then, so
    // its process id can't have been reused.
    const auto handle = static_cast<int>(::syscall(SYS_pidfd_open, peer.pid, 0));
    pollfd connection{static_cast<int>(socket), POLLRDHUP, 0};
    const bool isKilled = handle >= 0 && ::poll(&connection, 1, 0) == 0
                          && ::syscall(SYS_pidfd_send_signal, handle, SIGKILL, nullptr, 0) == 0;
    ::close(handle);
    return isKilled;
}

QString pinProgram(const QString &path, const QString & /*folder*/)
{
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_PATH | O_CLOEXEC);
    // The path holds our process id and not "self", because the keeper uses such paths too.
    const QString pinned = u"%1/fd/%2"_s.arg(QFile::symLinkTarget(u"/proc/self"_s)).arg(descriptor);
    return descriptor >= 0 && QFile::exists(pinned) ? pinned : path;
}

QString exposedDesktopSocket()
{
    static const QRegularExpression name(uR"( (@\S*(X11-unix|dbus)\S*))"_s);
    QFile sockets(u"/proc/net/unix"_s);
    if (landlock::canHideAbstractSockets() || !sockets.open(QIODevice::ReadOnly))
        return {};
    return name.match(QString::fromUtf8(sockets.readAll())).captured(1);
}

QString signalName(int number)
{
    const char *name = ::sigabbrev_np(number);
    return name ? "SIG"_L1 + QLatin1StringView(name) : u"unnamed"_s;
}

} // namespace bridge::os
