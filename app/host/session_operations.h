#pragma once

#include "app/monitor/session_monitor.h"
#include "app/rea/evidence.h"
#include "bridge/local_client/link_protocol.h"

class QLocalSocket;

namespace app {

class Host;

/// A session with its calls, and what its processes cost just now.
struct MeasuredSession
{
    bridge::SessionDetail detail;
    Usage usage;
};

/// Lists the sessions, and acts on one. An `id` is a session's id, or enough of its start.
class SessionOperations
{
public:
    explicit SessionOperations(Host &host)
        : m_host(host)
    {
    }

    /// Has the sessions as they were a moment ago, and the history of their usage.
    SessionMonitor &monitor() const;
    /// Gives the live sessions as they are now, and then those that ended last.
    QFuture<QList<bridge::SessionInfo>> list(QObject *context) const;
    Task<bridge::SessionDetail> detail(const QString &id, QObject *context) const;
    /// Like `detail`, but it also watches the session's processes for a moment, to tell their CPU.
    Task<MeasuredSession> measure(const QString &id, QObject *context) const;

    // Each of these gives the session as it is afterwards.
    Task<bridge::SessionInfo> end(const QString &id, bool force, QObject *context) const;
    /// Gives a connector's session a fresh REA at its next request.
    Task<bridge::SessionInfo> restart(const QString &id, QObject *context) const;
    /// Without `call`, it cancels all the calls that run.
    Task<bridge::SessionInfo> cancelCall(const QString &id, std::optional<quint64> call,
                                         QObject *context) const;
    Task<bridge::SessionInfo> keepAlive(const QString &id, bool kept, QObject *context) const;

    // These two ask the session's REA, and wait for as long as it is busy.
    Task<rea::Inspection> inspect(const QString &id, QObject *context) const;
    Task<rea::SavedEvidence> saveEvidence(const QString &id, const QString &file,
                                          QObject *context) const;

    /// Opens a session on a connector's socket. Any thread may call this, with a socket of its own.
    void adoptConnector(QLocalSocket *socket, const bridge::link::Greeting &greeting) const;

private:
    Host &m_host;
};

} // namespace app
