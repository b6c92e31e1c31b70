#pragma once

#include "app/platform/paths.h"
#include "bridge/process/environment.h"

#include <QDeadlineTimer>
#include <QLockFile>
#include <QTimer>

namespace app {

/// Starts a host if none runs. Of several that try at once, one does and the others wait for it.
class HostStarter : public QObject
{
    Q_OBJECT

public:
    /// The host gets none of the variables named in `clientsOwn`.
    explicit HostStarter(Paths paths, QStringList clientsOwn = {}, QObject *parent = nullptr);

    /// Makes sure that a host runs. `finished` follows, but never from within this call.
    void ensure();
    /// As `ensure`, but starts no host. It only gives a running one time to put its socket back.
    void awaitSocket();
    bool isBusy() const { return m_poll.isActive(); }

signals:
    /// `problem` is empty if a host runs.
    void finished(const QString &problem);

private:
    enum class Launched { Nothing, Tray, Headless };

    void poll();
    bool isHostComing() const;
    bridge::Environment hostEnvironment() const;
    bridge::Result<> launch();
    void finish(const bridge::Result<> &running);

    Paths m_paths;
    QStringList m_clientsOwn;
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
