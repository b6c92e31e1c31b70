#include "bridge/stages/case_stages.h"

#include "bridge/instance/instance.h"
#include "bridge/protocol/rpc_error.h"
#include "bridge/workspace/workspace.h"

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

/// Answers a call with a notice, in place of running it.
void refuseWith(Call &call, const Notice &notice, const QString &errorCode)
{
    // If the client has hung up, the next call must be told the same.
    if (call.caller && call.caller->isListening(call))
        notice.noteTold();
    const QString why = u"This call wasn't run. "_s + notice.text.english();
    call.finish(CallEnd::by({.kind = Message::Kind::Error,
                             .bytes = rpcError(RpcCode::InternalError, why, call.request.id),
                             .id = call.request.id},
                            errorCode));
}

} // namespace

Stage::Step JournalStage::take(Call &call)
{
    if (!call.recorder && keepsJournal()) {
        call.recorder = &call.instance->work()->recorder();
        call.row =
            call.recorder->begin(call.request, call.info.startedAt, m_seat.client().identity);
    }
    return Step::Pass;
}

/// A tool call that never got a REA is journaled when its session ends.
void JournalStage::onEnd(const Call &call, const CallEnd & /*end*/)
{
    const auto &record = m_seat.context().config.recordUnsent;
    if (call.info.number != 0 || !call.isClientsToolCall() || !record || !keepsJournal())
        return;
    const SessionInfo session = m_seat.session().info();
    // After a restart, the connector sends the call again.
    if (session.end && session.end->reason != EndReason::Restarted)
        record(session, call.request);
}

bool JournalStage::keepsJournal() const
{
    return m_seat.context().config.cases.value(m_seat.session().caseName()).keepsJournal;
}

Stage::Step RestoreStage::take(Call &call)
{
    CaseWork &work = *call.instance->work();
    if (work.isRestoring())
        return Step::Wait;
    if (const Notice loss = work.untoldLoss(); !loss.text.isEmpty())
        refuseWith(call, loss, u"not_restored"_s);
    return Step::Pass;
}

bool EvidenceStage::concerns(const Call &call) const
{
    return !call.isOwn() && m_seat.context().config.isCaseWork(call.request);
}

/// If a call's purpose is to close or to clear, it first waits for the earlier calls, as REA itself
/// would, so that their Evidence is saved too. A later call waits for it in turn, or the Evidence
/// that this call makes or is given could be cleared with the rest.
Stage::Step EvidenceStage::take(Call &call)
{
    CaseWork &work = *call.instance->work();
    const ToolTraits traits =
        call.request.isToolCall() ? work.tools().traitsOf(call.request.name) : ToolTraits();
    const bool needsPreparation = work.evidence().needsPreparation(call.request);
    if (work.isClearing() && (needsPreparation || !traits.isReadOnly))
        return Step::Wait;
    if (traits.resetsCase && m_seat.workspace().hasOtherWorker(m_seat)) {
        refuseWith(call,
                   {u"Another chat is working in this case, and a reset would set its Evidence "
                    "aside too. Ask the user, who can run: rea-bridge case reset "_s
                    + m_seat.workspace().caseName()},
                   u"case_in_use"_s);
        return Step::Pass;
    }
    if (!needsPreparation)
        return Step::Pass;
    if (traits.mayClearEvidence && !traits.opensTarget
        && call.instance->calls().running().hasAny(std::mem_fn(&Call::isClientsToolCall)))
        return Step::Wait;
    if (call.place != m_place)
        prepare(call);
    if (!m_prepared)
        return Step::Wait;

    const Notice refusal = *std::exchange(m_prepared, {});
    m_place = 0;
    if (!refusal.text.isEmpty())
        refuseWith(call, refusal, traits.mayClearEvidence ? u"not_saved"_s : u"not_restored"_s);
    return Step::Pass;
}

void EvidenceStage::prepare(Call &call)
{
    m_place = call.place;
    m_prepared.reset();
    // Each call of a script is a session of its own, so all scripts count as one chat.
    const CaseClient &client = m_seat.client().identity;
    const bool isHttp = m_seat.session().info().transport != Transport::Stdio;
    call.evidenceTurn = call.instance->work()->evidence().prepare(
        call.request, isHttp ? client.sessionId : client.connectorId,
        [this, self = QPointer(this), held = call.weak_from_this()](const Notice &done) {
            const CallPtr prepared = held.lock();
            if (!self || !prepared || prepared->place != m_place)
                return;
            // If something else holds the call at this moment, it is prepared again when it comes
            // back.
            m_prepared = done;
            wake();
            if (m_prepared) {
                m_prepared.reset();
                m_place = 0;
                prepared->evidenceTurn.reset();
            }
        });
}

Stage::Step RetryStage::take(Call &call)
{
    call.instance->work()->rescues().offerTo(call);
    return Step::Pass;
}

} // namespace bridge
