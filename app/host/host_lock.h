#pragma once

#include "app/platform/os.h"
#include "app/platform/paths.h"
#include "bridge/local/local_server.h"

#include <QLockFile>

namespace app {

/// Holds what makes this process the user's one host: the locks, and the local socket at which the
/// host is reached.
class HostLock
{
    Q_DISABLE_COPY_MOVE(HostLock)
    DECLARE_TR_TEXT(app::HostLock)

public:
    explicit HostLock(Paths paths);
    /// Releases the socket and the locks before it closes the callers' connections. A caller that
    /// waits for its connection to close can therefore start a new host at once.
    ~HostLock();

    /// Takes the lock and the socket, unless we have them already. A second call therefore restores
    /// whichever of them has been deleted.
    bridge::Result<> acquire();
    /// Whether the lock and the socket are still in place.
    bool isIntact() const;
    /// Whether the last `acquire` failed because another host is running.
    bool isHeldElsewhere() const { return m_isHeldElsewhere; }

    bridge::LocalServer &server() { return m_server; }
    /// Returns the parent object for calls that have been moved off the server's thread.
    QObject &callers() { return m_callers; }

private:
    bridge::Result<> lock();
    bool hasSocket() const;
    bridge::Failure failAsAlreadyRunning();

    Paths m_paths;
    QObject m_callers;
    bridge::LocalServer m_server;
    QString m_socketIdentity;
    os::FolderLock m_folderLock;
    QLockFile m_lock;
    bool m_isHeldElsewhere = false;
};

} // namespace app
