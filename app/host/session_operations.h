#pragma once

#include "app/monitor/session_monitor.h"
#include "app/rea/tools/evidence.h"
#include "bridge/local_client/link_protocol.h"

class QLocalSocket;

namespace app {

class Host;

/// A session with its calls, and the memory and CPU that its processes use now.
struct MeasuredSession
{
    bridge::SessionDetail detail;
    Usage usage;
    CommandLines commandLines;
};

/// Lists the sessions, and acts on one. An `id` is a session's id, or a unique prefix of it.
class SessionOperations
{
public:
    explicit SessionOperations(Host &host)
        : m_host(host)
    {
    }

    /// Returns the monitor, which holds a recent snapshot of the sessions and the history of their
    /// memory and CPU.
    SessionMonitor &monitor() const;
    /// Returns the live sessions as they are now, followed by those that ended most recently.
    QFuture<QList<bridge::SessionInfo>> list(QObject *context) const;
    Task<bridge::SessionDetail> detail(const QString &id, QObject *context) const;
    /// Like `detail`, but it also samples the session's processes twice, to measure their CPU use.
    Task<MeasuredSession> measure(const QString &id, QObject *context) const;
    /// Reads the command lines of the processes in `usage`. A process that has gone is left out.
    QFuture<CommandLines> commandLines(const Usage &usage, QObject *context) const;

    // Each of the next five operations returns the session as it is afterwards.
    Task<bridge::SessionInfo> end(const QString &id, bool force, QObject *context) const;
    /// Stops the REA of a session in a case, and ends no chat.
    Task<bridge::SessionInfo> stopRea(const QString &id, bool force, QObject *context) const;
    /// Gives a connector's session a fresh REA at its next request.
    Task<bridge::SessionInfo> restart(const QString &id, QObject *context) const;
    /// Cancels the call with this number, or every running call if `call` is empty.
    Task<bridge::SessionInfo> cancelCall(const QString &id, std::optional<quint64> call,
                                         QObject *context) const;
    Task<bridge::SessionInfo> keepAlive(const QString &id, bool kept, QObject *context) const;

    // The next two operations ask the session's REA, and wait for as long as it is busy.
    Task<rea::Inspection> inspect(const QString &id, QObject *context) const;
    Task<rea::SavedEvidence> saveEvidence(const QString &id, const QString &file,
                                          QObject *context) const;

    /// Opens a session on a connector's socket. Any thread may call this, provided that the socket
    /// belongs to that thread.
    void adoptConnector(QLocalSocket *socket, const bridge::link::Greeting &greeting) const;

private:
    Host &m_host;
};

} // namespace app
