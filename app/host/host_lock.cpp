#include "app/host/host_lock.h"

#include "app/platform/files.h"
#include "app/token/token_digests.h"
#include "bridge/local_client/control_client.h"

#include <QFileInfo>

namespace app {

HostLock::HostLock(Paths paths)
    : m_paths(std::move(paths))
    , m_lock(m_paths.lockFile())
{
    // The lock is stale only when its process is dead, however old the file is.
    m_lock.setStaleLockTime(0);
}

HostLock::~HostLock()
{
    m_server.close();
    m_lock.unlock();
    m_folderLock.unlock();
}

bridge::Result<> HostLock::acquire()
{
    m_isHeldElsewhere = false;
    if (bridge::Result<> locked =
            os::ensurePrivateFolder(m_paths.runFolder)
                .and_then([this] { return os::prepareSocket(m_paths.socket); })
                .and_then([this] { return lock(); });
        !locked)
        return locked;
    if (!hasSocket() && bridge::ControlClient().connect(m_paths.socket))
        return failAsAlreadyRunning();
    // Only a host stores a token, and each host leaves both of these files.
    if (!QFileInfo::exists(m_paths.settingsRecord()) && !QFileInfo::exists(m_paths.logFile)
        && !QFileInfo::exists(m_paths.tokenDigestFolder))
        token_digests::noteNoToken(m_paths);
    const QByteArray record = m_paths.settingsFile.toUtf8() + '\n';
    if (readTextFile(m_paths.settingsRecord()).value_or(std::nullopt) != record) {
        if (bridge::Result<> written = writePrivateFile(m_paths.settingsRecord(), record); !written)
            return written;
    }
    if (hasSocket())
        return {};
    return m_server.listen(m_paths.socket).map([this] {
        m_socketIdentity = os::socketIdentity(m_paths.socket);
    });
}

bool HostLock::isIntact() const
{
    return hasSocket() && m_lock.isLocked() && QFileInfo::exists(m_paths.lockFile());
}

bridge::Result<> HostLock::lock()
{
    if (!m_folderLock.tryLock(QFileInfo(m_paths.runFolder).path()))
        return failAsAlreadyRunning();
    if (m_lock.isLocked() && !QFileInfo::exists(m_paths.lockFile())) {
        // We recreate the deleted file, because Qt warns if `unlock` finds none to remove.
        std::ignore = writePrivateFile(m_paths.lockFile(), {});
        m_lock.unlock();
    }
    // After a crash or a change of the computer's name, Qt may be unable to tell that the lock file
    // is stale, so we try to remove it. That fails if a live process holds the lock.
    if (m_lock.isLocked() || m_lock.tryLock() || (m_lock.removeStaleLockFile() && m_lock.tryLock()))
        return {};
    if (m_lock.error() == QLockFile::LockFailedError)
        return failAsAlreadyRunning();
    return bridge::failure(bridge::ErrorCode::FileAccess,
                           trText("Can't create the lock file %1.").arg(m_paths.lockFile()));
}

bool HostLock::hasSocket() const
{
    return m_server.isListening() && os::socketIdentity(m_paths.socket) == m_socketIdentity;
}

/// Reports that another host is running. It first releases the locks that we took, because the
/// other host may have to take them again.
bridge::Failure HostLock::failAsAlreadyRunning()
{
    m_isHeldElsewhere = true;
    m_lock.unlock();
    m_folderLock.unlock();
    qint64 pid = 0;
    if (!m_lock.getLockInfo(&pid, nullptr, nullptr))
        return bridge::failure(
            bridge::ErrorCode::AlreadyRunning,
            trText("REA Bridge is already running. To stop it: rea-bridge stop"));
    return bridge::failure(
        bridge::ErrorCode::AlreadyRunning,
        trText("REA Bridge is already running (pid %1). To stop it: rea-bridge stop")
            .arg(QString::number(pid)));
}

} // namespace app
