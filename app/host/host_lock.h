#pragma once

#include "app/platform/paths.h"
#include "bridge/local/local_server.h"

#include <QLockFile>

namespace app {

/// Being this user's one host: the lock, and the socket at which the host is reached.
class HostLock
{
    Q_DISABLE_COPY_MOVE(HostLock)

public:
    explicit HostLock(Paths paths);
    /// Callers are hung up on last, so one that waits for that can start a new host at once.
    ~HostLock();

    bridge::Result<> acquire();
    /// After `acquire` failed: whether another host was the reason.
    bool isHeldElsewhere() const { return m_lock.error() == QLockFile::LockFailedError; }

    bridge::LocalServer &server() { return m_server; }

private:
    Paths m_paths;
    bridge::LocalServer m_server;
    QLockFile m_lock;
};

} // namespace app
