#include "bridge/process/os.h"

#include <array>
#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace bridge::os {

Result<SocketPair> makeSocketPair()
{
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return failure(qt_error_string(errno));
    ::fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return SocketPair{ends[0], ends[1]};
}

bool peerIsThisUser(qintptr socket)
{
    ucred peer{};
    socklen_t size = sizeof peer;
    return ::getsockopt(static_cast<int>(socket), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0
           && peer.uid == ::geteuid();
}

QString signalName(int number)
{
    const char *name = ::sigabbrev_np(number);
    return name ? "SIG"_L1 + QLatin1StringView(name) : u"unnamed"_s;
}

} // namespace bridge::os
