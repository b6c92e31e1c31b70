#include "bridge/stages/case_stages.h"

#include "bridge/instance/instance.h"
#include "bridge/protocol/rpc_error.h"

using namespace Qt::StringLiterals;

namespace bridge {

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
    if (const Text loss = work.takeLoss(); !loss.isEmpty()) {
        const QString why = u"This call wasn't run. "_s + loss.english();
        call.finish(CallEnd::by({.kind = Message::Kind::Error,
                                 .bytes = rpcError(RpcCode::InternalError, why, call.request.id),
                                 .id = call.request.id},
                                u"not_restored"_s));
    }
    return Step::Pass;
}

/// If a call's purpose is to close or to clear, it first waits for the client's earlier calls, as
/// REA itself would, so that their Evidence is saved too. A later call waits for it in turn, or the
/// Evidence of that call could be cleared with the rest.
Stage::Step SaveStage::take(Call &call)
{
    CaseWork &work = *call.instance->work();
    const ToolTraits traits = work.tools().traitsOf(call.request.name);
    if (!traits.isReadOnly && work.isClearing())
        return Step::Wait;
    if (!traits.mayClearEvidence)
        return Step::Pass;

    const auto isAwaited = [](const Call &running) {
        return running.isClientsToolCall() && !running.info.isRescued;
    };
    if (call.place == m_savingFor
        || (!traits.opensTarget && call.instance->calls().running().hasAny(isAwaited)))
        return Step::Wait;
    if (call.place == m_savedFor || !work.saves().flush())
        return Step::Pass;

    // Once the wait is over the call is run, even if the save has failed. But if something else
    // holds it at that moment, it needs another save when it comes back.
    m_savingFor = call.place;
    disconnect(m_wait);
    m_wait = connect(&work.saves(), &SaveSchedule::waitEnded, this, [this] {
        m_savedFor = std::exchange(m_savingFor, 0);
        wake();
        m_savedFor = 0;
    });
    return Step::Wait;
}

Stage::Step RetryStage::take(Call &call)
{
    call.instance->work()->rescues().offerTo(call);
    return Step::Pass;
}

} // namespace bridge
