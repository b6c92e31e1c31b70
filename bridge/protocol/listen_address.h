#pragma once

#include <QHostAddress>

namespace bridge {

/// Where the HTTP server listens.
struct ListenAddress
{
    QHostAddress address;
    quint16 port = 0;
    bool alsoIpv6Loopback = false; ///< Whether to listen on ::1 too, if the machine has it.

    /// Gives the address and the port as they stand in a URL.
    QString authority() const
    {
        const bool isIpv6 = address.protocol() == QAbstractSocket::IPv6Protocol;
        return (isIpv6 ? u'[' + address.toString() + u']' : address.toString()) + u':'
               + QString::number(port);
    }

    friend bool operator==(const ListenAddress &, const ListenAddress &) = default;
};

} // namespace bridge
