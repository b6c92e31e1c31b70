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
    , m_saves(*m_hooks.saver, instance.context().scheduler)
    , m_rescues(*m_hooks.tools, instance.context().scheduler)
{
    setClient(client);
    connect(&m_saves, &SaveSchedule::problemChanged, this, [this] {
        if (const QString &problem = m_saves.problem().english(); !problem.isEmpty()) {
            m_instance.logger().warn(u"can't save the Evidence"_s, {{u"detail"_s, problem}});
            noteEvent("save_failed"_L1, problem);
        }
    });
}

void CaseWork::restore(const StateSaver::Plan &plan)
{
    if (plan.startsEmpty && m_client.hadWork)
        m_loss = trText("Another client is working in the case, so this one has a new, empty "
                        "REA. Open the target again.");
    m_hooks.saver->restore(plan, [this](const StateSaver::Outcome &outcome) {
        if (m_instance.isStopping())
            return;
        if (!outcome.restored.isEmpty())
            noteEvent("restored"_L1, outcome.restored.english());
        if (!outcome.missing.isEmpty())
            noteEvent("restore_failed"_L1, outcome.missing.english());
        if (!outcome.missing.isEmpty() && !outcome.isMissingKnown)
            m_loss = outcome.missing;
        m_isRestoring = false;
        emit restored();
    });
}

void CaseWork::handTo(const CaseClient &client)
{
    if (client.hadWork && !hasServed(client.connectorId))
        m_loss = trText("This client's REA is gone, and it now has the one that another client "
                        "of the case has left. Check which target is open.");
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
    if (end.reply.isReply() && !isQuestion(end.reply))
        m_hooks.saver->noteReply(call.request, end.reply, m_client);
    if (!tools().traitsOf(call.request.name).isReadOnly)
        m_saves.noteChange();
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
