#include "bridge/local/case_follower.h"

#include "bridge/registry/session_registry.h"
#include "bridge/session/session.h"

#include <QDir>

namespace bridge {

CaseFollower::CaseFollower(const link::Greeting &greeting, const SessionRegistry &sessions)
    : m_request(greeting.launch)
    , m_isScript(greeting.connectorId.isEmpty())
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
        if (search == m_searches && !m_isAwaitingCase)
            onPlaced(placement);
    };
    m_isPlacing = true;
    // A bridge that has never started knows no case. It refuses the session, and says why.
    if (const Placer &placer = m_sessions.config().place)
        placer(m_request, m_roots.value_or(QStringList()), this, done);
    else
        done({m_request});
}

void CaseFollower::onPlaced(const Placement &placement)
{
    // A script connects only to call a tool, and can't come back in another case.
    const bool isFirst = !std::exchange(m_wasPlaced, true);
    if (m_isScript && isFirst && !placement.futureCaseFolder.isEmpty())
        return makeFutureCase(placement.futureCaseFolder);
    m_placement = placement;
    m_caseInUse = placement.followsSamples ? placement.launch.caseName : QString();
    if (placement.followsSamples && m_caseInUse == m_memory.cameFrom
        && m_sessions.config().cases.contains(m_memory.caseName))
        m_placement.launch.caseName = m_memory.caseName;
    else if (std::exchange(m_memory.cameFrom, {}))
        emit memoryChanged();
    m_isPlacing = false;
    emit placed();
    m_haveRootsChanged &= m_isPlacing;
}

bool CaseFollower::looksForCaseOf(const Message &call)
{
    if (!m_placement.futureCaseFolder.isEmpty()) {
        makeFutureCase(m_placement.futureCaseFolder);
        return true;
    }
    // Within a case, a session's own stages follow its samples.
    if (m_isScript || !m_placement.followsSamples || !m_placement.launch.caseName.isEmpty())
        return false;
    const SessionConfig &config = m_sessions.config();
    const QString typed = config.fileNamedBy(call);
    if (typed.isEmpty())
        return false;
    const QString path = QDir(config.complete(m_placement.launch).folder).absoluteFilePath(typed);
    awaitCaseOf(path, [=, this](const Result<QString> &name) {
        if (!name)
            emit callRefused(name.error());
        else if (!name->isEmpty())
            followFromNoCase(typed, path, *name);
    });
    return true;
}

void CaseFollower::makeFutureCase(const QString &folder)
{
    awaitCaseOf(folder, [this](const Result<QString> &made) {
        if (!made)
            emit callRefused(made.error());
    });
}

void CaseFollower::awaitCaseOf(const QString &path,
                               const std::function<void(const Result<QString> &)> &onFound)
{
    m_isAwaitingCase = true;
    m_sessions.config().provideCase(path, this, [this, onFound](const Result<QString> &name) {
        onFound(name);
        m_isAwaitingCase = false;
        place();
    });
}

void CaseFollower::followFromNoCase(const QString &typed, const QString &path,
                                    const QString &caseName)
{
    const SessionConfig &config = m_sessions.config();
    if (config.guardOf(caseName).isLooserThan(config.guard))
        emit callRefused(trText("This sample's case, %1, is guarded less than this chat. Ask the "
                                "user to choose it with: rea-bridge case use %1")
                             .arg(caseName));
    else if (typed != path) // In the case, a relative path would start from another folder.
        emit callRefused(trText("This sample belongs to the case %1. Open it by its full path: %2")
                             .arg(caseName, QDir::cleanPath(path)));
    else
        followSampleTo(caseName);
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
    return !opened.caseName.isEmpty() || (m_placement.followsSamples && m_roots)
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
