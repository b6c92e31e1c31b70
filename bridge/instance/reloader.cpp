#include "bridge/instance/reloader.h"

#include "bridge/model/session_config.h"
#include "bridge/process/child_process.h"

namespace bridge {

void Reloader::request()
{
    m_lastErrors.clear();
    if (!m_server) {
        m_state = Reload::Pending;
    } else if (m_canReload) {
        m_state = Reload::Signalled;
        m_child.askToReload();
    } else {
        m_state = stateWithoutReload();
    }
}

void Reloader::readReply(const Message &reply)
{
    if (m_server || (reply.protocolVersion.isEmpty() && reply.peer.version.isEmpty()))
        return;
    m_server = reply.peer;
    // At its first reply a server has started no engine yet. So a program that has a child by now
    // is a wrapper such as npx, and the request would reach the wrapper instead of the server.
    m_canReload =
        m_config.canReload && m_config.canReload(reply.peer) && m_child.canBeAskedToReload();
    m_hasFiles = !m_config.hasFilesToReload || m_config.hasFilesToReload(reply.peer, m_environment);
    if (m_state == Reload::Pending)
        request();
}

void Reloader::readErrors(const QByteArray &bytes)
{
    constexpr qsizetype overlap = 256;
    if (m_state != Reload::Signalled || !m_config.reportsFailedReload)
        return;
    m_lastErrors = m_lastErrors.right(overlap) + bytes;
    if (m_config.reportsFailedReload(m_lastErrors))
        m_state = stateWithoutReload();
}

} // namespace bridge
