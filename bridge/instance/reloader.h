#pragma once

#include "bridge/model/session_info.h"
#include "bridge/process/launch.h"

namespace bridge {

class ChildProcess;
struct SessionConfig;

/// Asks one server to read its files again. That request kills a program which doesn't expect it.
/// So the reloader waits until the server has given its name and version, and sends the request
/// only if that server supports it.
class Reloader
{
public:
    Reloader(ChildProcess &child, const SessionConfig &config)
        : m_child(child)
        , m_config(config)
    {
    }

    void noteLaunch(const Launch &launch) { m_environment = launch.environment; }
    void request();
    /// Takes the server's name and version from the first reply that identifies the server.
    void readReply(const Message &reply);
    /// Looks in the server's stderr for the message that a reload has failed.
    void readErrors(const QByteArray &bytes);

    Reload state() const { return m_state; }
    /// The server's name and version. It is empty until a reply has identified the server.
    const std::optional<PeerInfo> &server() const { return m_server; }

private:
    Reload stateWithoutReload() const
    {
        return m_hasFiles ? Reload::NeedsRestart : Reload::NotNeeded;
    }

    ChildProcess &m_child;
    const SessionConfig &m_config;
    Environment m_environment;
    std::optional<PeerInfo> m_server;
    bool m_canReload = false;
    bool m_hasFiles = true;
    Reload m_state = Reload::NotAsked;
    /// The end of the server's stderr. It is kept because a read may end in the middle of the
    /// message about a failed reload.
    QByteArray m_lastErrors;
};

} // namespace bridge
