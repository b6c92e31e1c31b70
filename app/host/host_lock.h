#pragma once

#include "app/platform/os.h"
#include "app/platform/paths.h"
#include "bridge/local/local_server.h"

#include <QLockFile>

namespace app {

/// Being this user's one host: the lock, and the socket at which the host is reached.
class HostLock
{
    Q_DISABLE_COPY_MOVE(HostLock)
    DECLARE_TR_TEXT(app::HostLock)

public:
    explicit HostLock(Paths paths);
    /// Callers are hung up on last, so one that waits for that can start a new host at once.
    ~HostLock();

    /// Takes whichever of the lock and the socket we don't have. So a second call repairs what has
    /// been deleted.
    bridge::Result<> acquire();
    /// Whether the lock and the socket are still in place.
    bool isIntact() const;
    /// After `acquire` failed: whether another host was the reason.
    bool isHeldElsewhere() const { return m_isHeldElsewhere; }

    bridge::LocalServer &server() { return m_server; }
    /// The parent for calls that have left the server's thread.
    QObject &callers() { return m_callers; }

private:
    bridge::Result<> lock();
    bool hasSocket() const;
    bridge::Failure giveWay();

    Paths m_paths;
    QObject m_callers;
    bridge::LocalServer m_server;
    QString m_socketIdentity;
    os::FolderLock m_folderLock;
    QLockFile m_lock;
    bool m_isHeldElsewhere = false;
};

} // namespace app
