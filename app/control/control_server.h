#pragma once

#include "app/control/call.h"
#include "bridge/log/logger.h"

#include <QThread>
#include <QTimer>

namespace bridge {
class ControlCall;
} // namespace bridge

namespace app {
class HostLock;
} // namespace app

namespace app::control {

/// Answers the calls on a host's local socket.
///
/// The socket has a thread of its own, so that a connector gets its session even while the main
/// thread waits for a display or a disk. All other calls are handed to the main thread. The server
/// also puts back the socket and the lock when something has deleted them.
class ControlServer
{
    Q_DISABLE_COPY_MOVE(ControlServer)

public:
    /// Returns the handler of a command such as "config set", or an empty handler if there is none.
    using Router = std::function<Handler(const QString &name)>;

    /// Construct the server after the host has been told to start. Otherwise the first connectors
    /// would find the host stopped.
    ControlServer(HostLock &lock, Operations &operations, Router router);
    ~ControlServer();

private:
    /// Runs on the socket's thread.
    void dispatch(bridge::ControlCall *call);
    /// Runs on the main thread.
    void answer(bridge::ControlCall *caller);
    void repair();

    HostLock &m_lock;
    Operations &m_operations;
    Router m_router;
    bridge::Logger m_logger;
    /// A call that is queued for the main thread holds a `QPointer` to this object, to tell whether
    /// the server still exists when the call arrives.
    QObject m_alive;
    QThread m_thread;
    QTimer m_repairTimer;
    bool m_hasWarned = false;
};

} // namespace app::control
