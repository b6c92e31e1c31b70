#pragma once

#include <QByteArrayList>

namespace bridge {

/// The settings that decide, from a request's head, whether it may come in.
struct AccessPolicy
{
    QByteArray path;
    QByteArrayList allowedHosts;   ///< Lower case, without ports; "*" allows all.
    QByteArrayList allowedOrigins; ///< Lower case.
    qint64 maxBodyBytes = 0;
};

/// "Example.org:80" gives "example.org". Empty unless `authority` is one host and at most a port.
QByteArray hostOf(const QByteArray &authority);

} // namespace bridge
