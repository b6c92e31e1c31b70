#include "bridge/instance/case_work.h"

#include "bridge/instance/instance.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

CaseWork::CaseWork(Instance &instance, const QString &id, const QByteArray &listedTools)
    : m_instance(instance)
    , m_hooks(instance.context().config.makeReaHooks(instance, id, listedTools))
    , m_rescues(*m_hooks.tools, instance.context().scheduler)
{
    for (const Preparer *part : std::initializer_list<Preparer *>{&evidence(), &edits()}) {
        connect(part, &Preparer::changed, this, &CaseWork::changed);
        connect(part, &Preparer::noted, this, &CaseWork::noted);
        connect(part, &Preparer::spent, this, &CaseWork::spent);
    }
    connect(&evidence(), &Preparer::changed, this, &CaseWork::logProblem);
    connect(this, &CaseWork::spent, this, [this] { m_isSpent = true; });
    connect(&instance.calls(), &ReaCalls::sending, this,
            [this](const Call &call) { reuse().noteSent(call.request); });
    connect(&instance.process(), &ReaProcess::exited, this, [this](const ExitStatus &status) {
        // Only a REA that we have stopped, and whose engine still worked, has saved a checkpoint.
        const bool wasToldTo =
            m_instance.howItEnded().value_or(SessionEnd()).reason != EndReason::ReaExited;
        if (wasToldTo && !m_isSpent && m_instance.process().savesAtExit()
            && status.kind == ExitStatus::Kind::Exited && status.number == 0)
            edits().noteCheckpoint();
    });
}

void CaseWork::logProblem()
{
    const Text problem = evidence().problem();
    if (std::exchange(m_loggedProblem, problem) == problem || problem.isEmpty()
        || m_instance.state() >= Instance::State::Stopping)
        return;
    m_instance.logger().warn(u"can't save the Evidence"_s, {{u"detail"_s, problem.english()}});
    emit noted("save_failed"_L1, problem.english());
}

void CaseWork::noteSent(Call &call)
{
    tools().expectCall(call.request.name);
    m_rescues.noteSent(call);
    const ToolTraits traits = tools().traitsOf(call.request.name);
    if (traits.mayClearEvidence)
        m_clearing = &call;
    // A call that opens a target isn't about the one that is open.
    if (call.recorder)
        call.recorder->amend(call.row, traits.opensTarget ? Target() : target().target(), traits);
    emit sent(call);
}

void CaseWork::noteEnd(const Call &call, const CallEnd &end)
{
    if (&call == m_clearing)
        m_clearing = nullptr;
    m_rescues.noteEnd(call, end, rescueAfter());
    m_awaitsAnswer = isQuestion(end.reply);
    const bool isAnswered = end.reply.isReply() && !m_awaitsAnswer;
    evidence().noteEnd(call.request, isAnswered ? end.reply : Message(), call.evidenceTurn);
    if (isAnswered) {
        target().noteReply(call.request, end.reply);
        edits().noteReply(call.request, end.reply);
    }
    reuse().noteEnd(call.request, isAnswered ? end.reply : Message());
    if (call.recorder && !call.reuseKey.isEmpty() && isAnswered && end.outcome == CallOutcome::Done
        && !isChangingAnswers() && reuse().confirm(call.reuseKey))
        call.recorder->noteReusable(call.row, call.reuseKey, false);
    const ToolTraits traits = tools().traitsOf(call.request.name);
    const bool hasOpened = traits.opensTarget && end.outcome == CallOutcome::Done;
    for (const Call *each = &call; each; each = each->retry.get()) {
        if (each->recorder)
            each->recorder->amend(each->row, hasOpened ? target().target() : Target(), traits);
    }
    emit ended(call, end);
}

void CaseWork::noteCancel(const Call &call) const
{
    if (call.isClientsToolCall())
        edits().noteCancel(call.request);
}

bool CaseWork::isChangingAnswers() const
{
    return edits().isSupplying() || m_instance.calls().running().hasAny([this](const Call &call) {
        return reuse().changesAnswers(call.request);
    });
}

bool CaseWork::canRescue(const Call &call) const
{
    return rescueAfter() > 0s && m_rescues.canRescue(call);
}

std::chrono::seconds CaseWork::rescueAfter() const
{
    const QMap<QString, CaseConfig> &cases = m_instance.context().config.cases;
    const auto found = cases.constFind(m_instance.request().caseName);
    return found == cases.constEnd() ? 0s : found->rescueAfter;
}

} // namespace bridge
