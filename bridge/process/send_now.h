#pragma once

#include "bridge/base/fixed_limits.h"
#include "bridge/process/os.h"

namespace bridge {

/// Up to this size, joining the pieces of a message costs less than writing them apart.
constexpr qsizetype shortMessage = 64 * limits::KiB;

/// Gives the OS as much of `bytes` as it takes now, unless earlier bytes are still waiting in the
/// socket. Returns the rest, which after an error is everything.
template <typename Socket>
QByteArrayView sendWhatFits(const Socket &socket, QByteArrayView bytes)
{
    if (socket.bytesToWrite() > 0)
        return bytes;
    return bytes.sliced(std::max<qint64>(0, os::writeSome(socket.socketDescriptor(), bytes)));
}

/// Writes at once as much as fits, and leaves the rest and any error to Qt. By itself a Qt socket
/// writes one turn of the event loop later, and `flush` may emit signals that re-enter the caller.
template <typename Socket>
void sendNow(Socket &socket, QByteArrayView bytes)
{
    if (socket.state() != Socket::ConnectedState)
        return;
    bytes = sendWhatFits(socket, bytes);
    if (!bytes.isEmpty())
        socket.write(bytes.data(), bytes.size());
}

} // namespace bridge
