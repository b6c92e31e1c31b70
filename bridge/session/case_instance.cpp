#include "bridge/session/case_instance.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

CaseInstance::CaseInstance(LaunchRequest request, std::unique_ptr<ChildProcess> child,
                           const SessionPolicy &policy, Scheduler &scheduler, const Logger &logger,
                           QObject *parent)
    : Instance(std::move(request), std::move(child), policy, scheduler, logger, parent)
    , m_sessionPolicy(policy)
    , m_clock(scheduler)
    , m_offers(scheduler)
{
}

void CaseInstance::beginWork(const CaseClient &client, const std::optional<ClientKind> &kind,
                             const QByteArray &listedTools)
{
    m_workId = client.sessionId;
    m_kind = kind;
    m_isRestoring = true;
    setClient(client);
    m_hooks = m_sessionPolicy.makeCaseHooks(*this, m_workId, listedTools);
    m_saves = std::make_unique<SaveSchedule>(*m_hooks.saver, m_clock);
    connect(m_saves.get(), &SaveSchedule::waitEnded, this, [this] {
        if (m_stop)
            return stop();
        if (m_saveWait == SaveWait::Waiting)
            m_saveWait = SaveWait::Over;
        relayQueued();
    });
    connect(m_saves.get(), &SaveSchedule::saved, this, &Instance::changed);
    connect(m_saves.get(), &SaveSchedule::problemChanged, this, [this] {
        if (const QString &problem = m_saves->problem().english(); !problem.isEmpty()) {
            logger().warn(u"can't save the Evidence"_s, {{u"detail"_s, problem}});
            noteEvent("save_failed"_L1, problem);
        }
        emit changed();
    });
}

void CaseInstance::restore(const StateSaver::Plan &plan)
{
    if (plan.startsEmpty && m_client.hadWork)
        m_nextRefusal =
            trText("Another client is working in the case, so this one has a new, empty "
                   "REA. Open the target again.");
    m_hooks.saver->restore(plan, [this](const StateSaver::Outcome &outcome) {
        if (isStopping())
            return;
        if (!outcome.restored.isEmpty())
            noteEvent("restored"_L1, outcome.restored.english());
        if (!outcome.missing.isEmpty())
            noteEvent("restore_failed"_L1, outcome.missing.english());
        if (!outcome.missing.isEmpty() && !outcome.isMissingKnown)
            m_nextRefusal = outcome.missing;
        m_isRestoring = false;
        emit changed();
        relayQueued();
    });
}

void CaseInstance::handTo(const CaseClient &client)
{
    if (client.hadWork && !hasServed(client.connectorId))
        m_nextRefusal =
            trText("This client's REA is gone, and it now has the one that another client "
                   "of the case has left. Check which target is open.");
    m_hasChangedHands = true;
    setClient(client);
    noteEvent("handed_over"_L1);
}

void CaseInstance::setClient(const CaseClient &client)
{
    constexpr qsizetype mostRemembered = 1000;
    m_client = client;
    m_isParked = false;
    if (client.connectorId.isEmpty() || hasServed(client.connectorId))
        return;
    m_served.append(client.connectorId);
    if (m_served.size() > mostRemembered)
        m_served.removeFirst();
}

void CaseInstance::noteEvent(QLatin1StringView event, const QString &detail)
{
    // The detail may name a sample, which comes from a message's body. So only the journal gets it.
    logger().info(u"case event"_s, {{u"case"_s, request().caseName},
                                    {u"event"_s, event},
                                    {u"session_id"_s, m_client.sessionId},
                                    {u"pid"_s, pid()}});
    if (casePolicy().keepsJournal)
        m_hooks.recorder->noteEvent(event, detail, m_client);
}

bool CaseInstance::canPark() const
{
    return hasWork() && !isStopping() && !m_isRetired && casePolicy().parkTime > 0s;
}

bool CaseInstance::fits(const LaunchRequest &wanted, const QByteArray &wantedFingerprint,
                        const std::optional<ClientKind> &kind) const
{
    // The fingerprint covers REA's build and its whole environment.
    return wanted.folder == request().folder && wanted.folderId == request().folderId
           && wantedFingerprint == fingerprint() && kind == m_kind && !m_questions.wasAnyAccepted();
}

void CaseInstance::send(const Message &message)
{
    if (message.cancels.isValid())
        onClientCancel(message);
    else if (message.isRequest())
        Instance::send(m_ids.toRea(message));
    else if (!message.isReply() || m_questions.noteAnswer(message))
        Instance::send(message);
}

void CaseInstance::releaseClient()
{
    m_isParked = true;
    m_saveWait = SaveWait::None;
    dropUnrelayed();
    for (const RpcId &reaId : m_ids.reaIds()) {
        if (!rescue(reaId, CallOutcome::SessionEnded))
            abandon(reaId, "Session ended", CallOutcome::SessionEnded);
    }
    for (const Message &refusal : m_questions.refuseAll())
        Instance::send(refusal);
}

void CaseInstance::passOn(const Message &message)
{
    if (message.isRequest()) {
        if (!mayAskClient())
            return Instance::send(OpenQuestions::refusalOf(message.id));
        m_questions.add(message);
        return Instance::passOn(message);
    }
    if (message.cancels.isValid() && !m_questions.remove(message.cancels))
        return;
    if (std::any_of(listKinds.begin(), listKinds.end(), [&message](const ListKind &list) {
            return message.method == QLatin1StringView(list.changed);
        }))
        m_listChanges.insert(message.method);
    for (Call &call : m_running) {
        if (message.progress && call.request.progressToken == message.progressToken) {
            call.info.progress = message.progress;
            emit changed();
        }
    }
    if (const std::optional<Message> translated = m_ids.toClient(message))
        Instance::passOn(*translated);
}

/// A question doesn't say which call it belongs to. So it is refused whenever it may belong to an
/// earlier client's call.
bool CaseInstance::mayAskClient() const
{
    if (m_isParked || m_stop)
        return false;
    return !m_hasChangedHands
           || (!m_running.isEmpty()
               && std::all_of(m_running.begin(), m_running.end(), [this](const Call &call) {
                      return call.sessionId == m_client.sessionId;
                  }));
}

void CaseInstance::end(EndReason reason, const Text &detail)
{
    const bool isFirst = !m_stop;
    if (isFirst)
        m_stop = SessionEnd::now(reason, detail);
    gate().clear();
    if (!isFirst || !hasWork() || !isReady() || hasExited() || !m_saves->flush())
        stop();
}

void CaseInstance::stop()
{
    if (hasWork())
        m_saves->stop();
    dropUnrelayed();
    for (const RpcId &reaId : m_running.keys())
        finish(reaId, CallOutcome::SessionEnded);
    m_offers.clear();
    const SessionEnd why = m_stop.value_or(SessionEnd());
    Instance::end(why.reason, why.detail);
}

void CaseInstance::describe(SessionInfo &info) const
{
    info.rescuedCalls = rescuedCalls();
    info.isRestoring = m_isRestoring && !isStopping();
    if (hasWork())
        info.saveProblem = m_saves->problem();
    if (!info.currentCall && !info.rescuedCalls.isEmpty()) {
        info.currentCall = info.rescuedCalls.first();
        if (info.state == SessionState::Idle)
            info.state = SessionState::Busy;
    }
    Instance::describe(info);
}

} // namespace bridge
