#pragma once

#include "bridge/process/launch.h"
#include "bridge/session/session_info.h"

namespace bridge {

class ChildProcess;
struct SessionPolicy;

/// Has one server read its files again. That request kills a program which doesn't expect it, so it
/// waits until the server has said what it is, and is sent only if that server can take it.
class Reloader
{
public:
    Reloader(ChildProcess &child, const SessionPolicy &policy)
        : m_child(child)
        , m_policy(policy)
    {
    }

    void noteLaunch(const Launch &launch) { m_environment = launch.environment; }
    void request();
    /// Learns what the server is from the first reply that says so.
    void readReply(const Message &reply);
    /// Looks in the server's stderr for the message that a reload has failed.
    void readErrors(const QByteArray &bytes);

    Reload state() const { return m_state; }
    /// It is empty until the server has said what it is.
    const std::optional<PeerInfo> &server() const { return m_server; }

private:
    Reload stateWithoutReload() const
    {
        return m_hasFiles ? Reload::NeedsRestart : Reload::NotNeeded;
    }

    ChildProcess &m_child;
    const SessionPolicy &m_policy;
    Environment m_environment;
    std::optional<PeerInfo> m_server;
    bool m_canReload = false;
    bool m_hasFiles = true;
    Reload m_state = Reload::NotAsked;
    QByteArray m_lastErrors; ///< It is kept because a read may end in the middle of the message.
};

} // namespace bridge
