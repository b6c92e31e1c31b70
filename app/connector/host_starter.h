#pragma once

#include "app/platform/paths.h"
#include "bridge/process/environment.h"

#include <QDeadlineTimer>
#include <QLockFile>
#include <QTimer>

namespace app {

/// Starts a host if none runs. If several processes try at once, one starts the host and the others
/// wait for it.
class HostStarter : public QObject
{
    Q_OBJECT

public:
    /// `clientVariables` names the environment variables that are meant for one client's REA only.
    /// They are kept from the host, except for HOME.
    explicit HostStarter(Paths paths, QStringList clientVariables = {}, QObject *parent = nullptr);

    /// Makes sure that a host runs. `finished` follows, but never from within this call.
    void ensure();
    /// Works like `ensure`, but starts no host. It only gives a running host time to recreate a
    /// socket that was deleted.
    void awaitSocket();
    bool isBusy() const { return m_poll.isActive(); }

signals:
    /// Emitted when `ensure` or `awaitSocket` is done. `problem` is empty if a host runs.
    void finished(const QString &problem);

private:
    enum class Launched { Nothing, Tray, Headless };

    void poll();
    bool isHostStarting() const;
    bridge::Environment hostEnvironment() const;
    bridge::Result<> launch();
    void finish(const bridge::Result<> &running);

    Paths m_paths;
    QStringList m_clientVariables;
    QLockFile m_startLock;
    QTimer m_poll;
    QDeadlineTimer m_deadline;
    QDeadlineTimer m_justStarted;
    QDeadlineTimer m_trayDeadline;
    bool m_mayLaunch = true;
    Launched m_launched = Launched::Nothing;
    qint64 m_pid = 0;
};

} // namespace app
