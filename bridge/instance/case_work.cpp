#include "bridge/instance/case_work.h"

#include "bridge/instance/instance.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

CaseWork::CaseWork(Instance &instance, const CaseClient &client,
                   const std::optional<ClientKind> &kind, const QByteArray &listedTools)
    : m_instance(instance)
    , m_id(client.sessionId)
    , m_kind(kind)
    , m_hooks(instance.context().config.makeCaseHooks(instance, m_id, listedTools))
    , m_rescues(*m_hooks.tools, instance.context().scheduler)
{
    setClient(client);
    connect(&evidence(), &EvidenceKeeper::noted, this, &CaseWork::noteEvent);
    connect(&evidence(), &EvidenceKeeper::changed, this, [this] {
        const Text problem = evidence().problem();
        if (std::exchange(m_loggedProblem, problem) == problem || problem.isEmpty()
            || m_instance.state() >= Instance::State::Stopping)
            return;
        m_instance.logger().warn(u"can't save the Evidence"_s, {{u"detail"_s, problem.english()}});
        noteEvent("save_failed"_L1, problem.english());
    });
}

void CaseWork::restore(const TargetSaver::Plan &plan)
{
    if (plan.startsEmpty && m_client.hadWork)
        m_loss = {trText("Another client is working in the case, so this one has a new REA with no "
                         "target. Open the target again.")};
    m_hooks.target->restore(plan, [this](const TargetSaver::Outcome &outcome) {
        if (m_instance.isStopping())
            return;
        if (!outcome.restored.isEmpty())
            noteEvent("restored"_L1, outcome.restored);
        if (!outcome.missing.text.isEmpty())
            noteEvent("restore_failed"_L1, outcome.missing.text.english());
        if (!outcome.missing.text.isEmpty() && !outcome.isMissingKnown)
            m_loss = outcome.missing;
        m_isRestoring = false;
        emit restored();
    });
}

Notice CaseWork::untoldLoss()
{
    const Notice lost = evidence().untoldLoss();
    if (m_loss.text.isEmpty() && lost.text.isEmpty())
        return {};
    return {Text::join({m_loss.text, lost.text, trText("The next call will be run.")}),
            [this, lost] {
                std::exchange(m_loss, {}).noteTold();
                lost.noteTold();
            }};
}

void CaseWork::handTo(const CaseClient &client)
{
    if (client.hadWork && !hasServed(client.connectorId))
        m_loss = {trText("This client's REA is gone, and it now has the one that another client "
                         "of the case has left. Check which target is open.")};
    setClient(client);
    noteEvent("handed_over"_L1);
}

void CaseWork::setClient(const CaseClient &client)
{
    constexpr qsizetype mostRemembered = 1000;
    m_client = client;
    if (client.connectorId.isEmpty() || hasServed(client.connectorId))
        return;
    m_served.append(client.connectorId);
    if (m_served.size() > mostRemembered)
        m_served.removeFirst();
}

bool CaseWork::canPark() const
{
    return !m_instance.isStopping() && !m_isRetired && settings().parkTime > 0s;
}

void CaseWork::noteEvent(QLatin1StringView event, const QString &detail)
{
    // The detail may name a sample, which comes from a message's body. So only the journal gets it.
    m_instance.logger().info(u"case event"_s, {{u"case"_s, m_instance.request().caseName},
                                               {u"event"_s, event},
                                               {u"session_id"_s, m_client.sessionId},
                                               {u"pid"_s, m_instance.process().child().pid()}});
    if (settings().keepsJournal)
        recorder().noteEvent(event, detail, m_client);
}

void CaseWork::noteSent(Call &call)
{
    tools().expectCall(call.request.name);
    m_rescues.noteSent(call);
    if (const ToolTraits traits = tools().traitsOf(call.request.name);
        traits.mayClearEvidence && !traits.opensTarget)
        m_clearing = &call;
}

void CaseWork::noteEnd(const Call &call, const CallEnd &end)
{
    if (&call == m_clearing)
        m_clearing = nullptr;
    m_rescues.noteEnd(call, end);
    const bool isAnswered = end.reply.isReply() && !isQuestion(end.reply);
    evidence().noteEnd(call.request, isAnswered ? end.reply : Message(), call.evidenceTurn);
    if (isAnswered)
        m_hooks.target->noteReply(call.request, end.reply, m_client);
}

bool CaseWork::canRescue(const Call &call) const
{
    return m_rescues.canRescue(call, settings().rescueAfter);
}

CaseConfig CaseWork::settings() const
{
    return m_instance.context().config.cases.value(m_instance.request().caseName);
}

} // namespace bridge
