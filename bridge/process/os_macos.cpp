#include "bridge/process/os.h"

#include <QFile>
#include <QFileInfo>

#include <array>
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace bridge::os {

Result<DescriptorPair> makeSocketPair()
{
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        return failure(ErrorCode::System, qt_error_string(errno));
    // macOS has no SOCK_CLOEXEC, so a keeper that another thread starts just now may inherit these
    // descriptors. That does no harm, because a keeper closes all that it doesn't need.
    for (const int end : ends)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    ::fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return DescriptorPair{ends[0], ends[1]};
}

Result<DescriptorPair> makePipe()
{
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0)
        return failure(ErrorCode::System, qt_error_string(errno));
    for (const int end : ends)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    ::fcntl(ends[1], F_SETFL, O_NONBLOCK);
    return DescriptorPair{ends[1], ends[0]};
}

void enlargePipe(int /*descriptor*/)
{
    // macOS has no call that sets the size of a pipe.
}

bool peerIsThisUser(qintptr socket)
{
    uid_t user = 0;
    gid_t group = 0;
    return ::getpeereid(static_cast<int>(socket), &user, &group) == 0 && user == ::geteuid();
}

bool killPeer(qintptr /*socket*/)
{
    return false; // macOS has no handle that would prove that the process id wasn't reused.
}

QString pinProgram(const QString &path, const QString &folder)
{
    // A program can't be run by its descriptor here, so it is copied. The temporary folder wouldn't
    // do, because macOS deletes the files there that have been unused for three days.
    const QString copy = folder + u'/' + QFileInfo(path).fileName();
    QFile::remove(copy);
    return QFile::copy(path, copy) ? copy : path;
}

QString exposedDesktopSocket()
{
    return {};
}

QString signalName(int number)
{
    return number > 0 && number < NSIG
               ? "SIG"_L1 + QString::fromLatin1(::sys_signame[number]).toUpper()
               : u"unnamed"_s;
}

} // namespace bridge::os
