#pragma once

#include "bridge/base/fixed_limits.h"
#include "bridge/process/os.h"

namespace bridge {

/// Up to this size, joining the pieces of a message costs less than writing them apart.
constexpr qsizetype shortMessage = 64 * limits::KiB;

/// Writes at once as much as fits, and leaves the rest and any error to Qt. By itself a Qt socket
/// writes one turn of the event loop later, and `flush` may emit signals that re-enter the caller.
template <typename Socket>
void sendNow(Socket &socket, QByteArrayView bytes)
{
    if (socket.state() != Socket::ConnectedState)
        return;
    if (socket.bytesToWrite() == 0)
        bytes = bytes.sliced(std::max<qint64>(0, os::writeSome(socket.socketDescriptor(), bytes)));
    if (!bytes.isEmpty())
        socket.write(bytes.data(), bytes.size());
}

} // namespace bridge
