// The part of Session that is for cases: parking its REA, and taking over a parked one.

#include "bridge/session/case_instance.h"
#include "bridge/session/session.h"

using namespace Qt::StringLiterals;

namespace bridge {

void Session::setConnector(const QString &id, bool hadWork)
{
    m_caseClient = {.connectorId = id, .hadWork = hadWork};
}

CaseClient Session::caseClient() const
{
    return {id(), m_info.client.name, m_caseClient.connectorId, m_caseClient.hadWork};
}

CaseInstance *Session::caseWork() const
{
    auto *inCase = m_info.caseName.isEmpty() ? nullptr : qobject_cast<CaseInstance *>(m_instance);
    return inCase && inCase->hasWork() ? inCase : nullptr;
}

void Session::noteNewCase(const QString &name)
{
    m_info.hasOldCase = name != caseName();
    m_info.newCaseName = name;
    applyPolicy();
}

bool Session::hasClientLeft() const
{
    if (m_input != Input::Closed)
        return !m_info.keptAlive && activity().isAbandoned(m_scheduler.now());
    // A script waits for its replies. Any other client closes its input because it is quitting.
    const CaseInstance *work = caseWork();
    const bool canLeaveCalls = !m_isScript && work && work->canPark();
    return m_requests.callCount() == (canLeaveCalls ? work->rescuableCount() : 0);
}

void Session::recordUnsent(const Message &call) const
{
    // After a restart, the connector sends the call again.
    if (m_policy.recordUnsent && m_policy.cases.value(caseName()).keepsJournal
        && m_info.end.value_or(SessionEnd()).reason != EndReason::Restarted)
        m_policy.recordUnsent(m_info, call);
}

void Session::park()
{
    m_isParked = true;
    m_parkedAt = m_scheduler.now();
    CaseInstance *work = caseWork();
    work->releaseClient();
    connect(work, &CaseInstance::rescuesChanged, this, &Session::updateIdleTimer);
    connect(work, &Instance::ended, this,
            [this](const SessionEnd &how) { end(how.reason, how.detail); });
    work->noteEvent("parked"_L1);
    updateIdleTimer();
}

void Session::endParking(EndReason reason, const Text &detail)
{
    m_isParked = false;
    m_info.end = SessionEnd::now(reason, detail);
    caseWork()->noteEvent("park_ended"_L1, m_info.end->detail.english());
    updateIdleTimer();
    emit finished();
}

CaseInstance *Session::giveUpParked()
{
    CaseInstance *work = caseWork();
    m_isParked = false;
    // The list of ended sessions still says which REA and target this one had.
    work->Instance::describe(m_info);
    m_info.treeRootPid = 0;
    m_info.approvals.clear();
    releaseInstance();
    emit finished();
    return work;
}

void Session::takeOver(CaseInstance &instance)
{
    if (Instance *own = releaseInstance())
        own->end(EndReason::Yielded);
    instance.handTo(caseClient());
    instance.renumberRescued([this] { return m_calls.nextNumber(); });
    attach(instance);
}

} // namespace bridge
