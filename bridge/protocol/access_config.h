#pragma once

#include <QByteArrayList>

namespace bridge {

/// The settings that decide, from a request's head, whether it may come in.
struct AccessConfig
{
    QByteArray path;
    QByteArrayList allowedHosts;   ///< Lower-case names without ports. "*" allows every host.
    QByteArrayList allowedOrigins; ///< These are in lower case too.
    qint64 maxBodyBytes = 0;
    QByteArrayList cases; ///< The names of the cases.

    /// The start of each case's path, which the case's name completes.
    QByteArray casePrefix() const { return path + (path.endsWith('/') ? "cases/" : "/cases/"); }
};

/// Returns the host in lower case: "Example.org:80" gives "example.org". The result is empty unless
/// `authority` is one host with an optional port.
QByteArray hostOf(const QByteArray &authority);

} // namespace bridge
