#include "bridge/local/case_follower.h"

#include "bridge/registry/session_registry.h"
#include "bridge/session/session.h"

namespace bridge {

CaseFollower::CaseFollower(const link::Greeting &greeting, const SessionRegistry &sessions)
    : m_request(greeting.launch)
    , m_sessions(sessions)
    , m_roots(greeting.roots)
    , m_memory(greeting.memory)
{
    connect(&sessions, &SessionRegistry::configChanged, this, [this] {
        if (wantsRoots())
            emit rootsWanted();
        place();
    });
}

void CaseFollower::place()
{
    const auto done = [this, search = ++m_searches](const Placement &placement) {
        if (search != m_searches)
            return;
        m_placement = placement;
        m_caseInUse = placement.isByCaseInUse ? placement.launch.caseName : QString();
        if (!m_caseInUse.isEmpty() && m_caseInUse == m_memory.cameFrom
            && m_sessions.config().cases.contains(m_memory.caseName))
            m_placement.launch.caseName = m_memory.caseName;
        else if (!std::exchange(m_memory.cameFrom, {}).isEmpty())
            emit memoryChanged();
        m_isPlacing = false;
        emit placed();
        m_haveRootsChanged &= m_isPlacing;
    };
    m_isPlacing = true;
    // A bridge that has never started knows no case. It refuses the session, and says why.
    if (const Placer &placer = m_sessions.config().place)
        placer(m_request, m_roots.value_or(QStringList()), this, done);
    else
        done({m_request});
}

void CaseFollower::setRoots(const QStringList &roots)
{
    const std::optional<QStringList> before = std::exchange(m_roots, roots);
    if (before == roots)
        return;
    m_haveRootsChanged = before.has_value();
    place();
}

void CaseFollower::noteSample(const QString &caseName, const Sample &sample)
{
    m_memory.caseName = caseName;
    m_memory.sample = sample;
    emit memoryChanged();
}

void CaseFollower::followSampleTo(const QString &caseName)
{
    // If the open then fails, the chat must not find itself on that case's last sample.
    m_memory = {caseName, Sample(), m_caseInUse};
    emit memoryChanged();
}

bool CaseFollower::wantsRoots() const
{
    return m_placement.lacksOwnFolder && m_sessions.config().needsRoots;
}

bool CaseFollower::mustMove(const LaunchRequest &opened, const Session *session) const
{
    const LaunchRequest &now = m_placement.launch;
    const bool hasOtherCase = now.caseName != opened.caseName || !m_placement.problem.isEmpty();
    if (!session || !session->hasCalledTool())
        return hasOtherCase || now.folder != opened.folder || now.workspace != opened.workspace;
    if (!hasOtherCase || m_placement.isFolderGone)
        return false;
    // Outside a case, moving costs the chat its REA. So making its folder a case doesn't move it,
    // and nor does `case use` while its roots may yet show that it has a folder.
    return !opened.caseName.isEmpty() || (m_placement.isByCaseInUse && m_roots)
           || m_haveRootsChanged;
}

Text CaseFollower::describeMove(const QString &from) const
{
    const QString &to = m_placement.launch.caseName;
    if (from.isEmpty())
        return trText("Its chat has moved into the case %1.").arg(to);
    return to.isEmpty()
               ? trText("Its chat is no longer in the case %1, nor in any other.").arg(from)
               : trText("Its chat is no longer in the case %1, but in the case %2.").arg(from, to);
}

} // namespace bridge
