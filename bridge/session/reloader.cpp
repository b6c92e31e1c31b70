#include "bridge/session/reloader.h"

#include "bridge/process/child_process.h"
#include "bridge/process/process_tree.h"
#include "bridge/session/session_policy.h"

namespace bridge {

void Reloader::request()
{
    m_lastErrors.clear();
    m_state = !m_isSafe ? Reload::Pending : *m_isSafe ? Reload::Signalled : stateWithoutReload();
    if (m_state == Reload::Signalled)
        m_child.askToReload();
}

void Reloader::identify(const PeerInfo &server)
{
    // So early a server has started no engine. A program with a child by now is a wrapper, such as
    // npx, and it was the child that spoke.
    m_isSafe = m_policy.reloadsOnHangUp && m_policy.reloadsOnHangUp(server) && m_child.runsAlone();
    m_hasFiles = !m_policy.hasFilesToReload || m_policy.hasFilesToReload(server, m_environment);
    if (m_state == Reload::Pending)
        request();
}

void Reloader::readErrors(const QByteArray &bytes)
{
    constexpr qsizetype overlap = 256;
    if (m_state != Reload::Signalled || !m_policy.tellsOfFailedReload)
        return;
    m_lastErrors = m_lastErrors.right(overlap) + bytes;
    if (m_policy.tellsOfFailedReload(m_lastErrors))
        m_state = stateWithoutReload();
}

} // namespace bridge
