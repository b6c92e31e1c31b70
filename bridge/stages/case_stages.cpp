#include "bridge/stages/case_stages.h"

#include "bridge/instance/instance.h"
#include "bridge/protocol/rpc_error.h"
#include "bridge/workspace/chat.h"
#include "bridge/workspace/route.h"
#include "bridge/workspace/workspace.h"

using namespace Qt::StringLiterals;

namespace bridge {

void refuseWith(Call &call, const Notice &notice, const QString &errorCode)
{
    // If the client has hung up, the next call must be told the same.
    const Call &clients = call.retry ? *call.retry : call;
    if (clients.caller && clients.caller->isListening(clients))
        notice.noteTold();
    const QString why = u"This call wasn't run. "_s + notice.text.english();
    const Message error{.kind = Message::Kind::Error,
                        .bytes = rpcError(RpcCode::InternalError, why, call.request.id),
                        .id = call.request.id};
    call.finish({CallOutcome::ProtocolError, error, errorCode, notice.text});
}

Stage::Step JournalStage::take(Call &call)
{
    // A call that is repeated has its row already. One that moves its chat gets one in the other
    // case, and one that carries a query gets one as that query.
    const bool carriesQuery = call.route->purpose == Purpose::AgentTool
                              && m_seat.workspace().agentTools().carriesQuery(call.request.name);
    if (!call.recorder && !call.retry && call.route->purpose != Purpose::Move && !carriesQuery)
        begin(call);
    return Step::Pass;
}

void JournalStage::begin(Call &call) const
{
    const CaseConfig settings = m_seat.workspace().settings();
    if (!settings.keepsJournal)
        return;
    const Purpose purpose = call.route ? call.route->purpose : Purpose::Query;
    const bool isAgentTool = purpose == Purpose::AgentTool;
    // A call that opens a sample isn't about the present one, and nor is one about the whole case.
    const Sample sample =
        call.route && purpose != Purpose::Open && !isAgentTool ? call.route->sample : Sample();
    call.recorder = &m_seat.workspace().recorder();
    call.row = call.recorder->begin(
        call.request,
        {call.info.number != 0 ? call.info.startedAt : QDateTime::currentDateTimeUtc(),
         m_seat.client().identity,
         // An agent mustn't learn the hash of a file that it has named unless REA may open that.
         {sample.path, call.route && call.route->namesSample ? QString() : sample.hash},
         m_seat.chat() ? m_seat.chat()->request().folder : settings.folder,
         // Each search would otherwise find the answers to the earlier ones.
         settings.keepsResults && !isAgentTool});
    if (isAgentTool)
        call.recorder->amend(call.row, {}, {.isKnown = true});
}

/// A tool call that never got as far as this stage is journaled when it ends.
void JournalStage::onEnd(const Call &call, const CallEnd &end)
{
    if (call.recorder || !call.isClientsToolCall()
        || (call.route && call.route->purpose == Purpose::Move))
        return;
    const std::optional<SessionEnd> session = m_seat.session().clientInfo().end;
    // The connector sends the call again after either of these.
    if (session && (session->reason == EndReason::Restarted || session->reason == EndReason::Moved))
        return;
    Call unsent;
    unsent.request = call.request;
    unsent.info = call.info;
    begin(unsent);
    if (unsent.recorder)
        unsent.recorder->end(unsent.row, end.outcome, {}, end.errorCode,
                             session ? session->detail : Text());
}

/// If a call's purpose is to clear, it first waits for the earlier calls, as REA itself would, so
/// that their Evidence is saved too. A later call waits for it in turn, or the Evidence that this
/// call makes or is given could be cleared with the rest.
Stage::Step ClearingStage::take(Call &call)
{
    const CaseWork &work = *call.instance->work();
    const ToolTraits traits =
        call.request.isToolCall() ? work.tools().traitsOf(call.request.name) : ToolTraits();
    // What a tool is like also decides whether it is rescued, and how its arguments are masked.
    if (call.request.isToolCall() && !traits.isKnown && !work.tools().classesOf(call.request))
        return Step::Wait;
    if (work.isClearing() && (!traits.isReadOnly || work.evidence().needsPreparation(call.request)))
        return Step::Wait;
    if (traits.resetsCase && m_seat.workspace().hasOtherWorker(m_seat)) {
        refuseWith(call,
                   {u"Another chat is working in this case, and a reset would set its Evidence "
                    "aside too. Ask the user, who can run: rea-bridge case reset "_s
                    + m_seat.workspace().caseName()},
                   u"case_in_use"_s);
        return Step::Pass;
    }
    const bool mustBeAlone = traits.mayClearEvidence || call.route->purpose == Purpose::CloseInRea;
    return mustBeAlone
                   && call.instance->calls().running().hasAny(std::mem_fn(&Call::isClientsToolCall))
               ? Step::Wait
               : Step::Pass;
}

void ClearingStage::beforeEnd(const Call &call, CallEnd &end)
{
    const Desk *desk = call.route ? call.route->desk : nullptr;
    const CaseWork *work = desk && desk->instance() ? desk->instance()->work() : nullptr;
    if (work && end.outcome == CallOutcome::Done
        && work->tools().traitsOf(call.request.name).resetsCase)
        m_seat.workspace().noteResetAt(*desk);
}

bool PreparingStage::concerns(const Call &call) const
{
    return call.route && m_seat.context().config.isCaseWork(call.request);
}

Stage::Step PreparingStage::take(Call &call)
{
    const CaseWork &work = *call.instance->work();
    Preparer &preparer = m_part(work);
    const bool isBeingPrepared = call.place == m_place && m_preparer == &preparer;
    if (!isBeingPrepared && !preparer.needsPreparation(call.request))
        return Step::Pass;
    if (!isBeingPrepared)
        prepare(call, preparer);
    if (!m_prepared)
        return Step::Wait;

    const Notice outcome = *std::exchange(m_prepared, {});
    m_place = 0;
    if (!outcome.text.isEmpty())
        refuseWith(call, outcome,
                   work.tools().traitsOf(call.request.name).mayClearEvidence ? u"not_saved"_s
                                                                             : u"not_restored"_s);
    return Step::Pass;
}

void PreparingStage::prepare(Call &call, Preparer &preparer)
{
    m_place = call.place;
    m_preparer = &preparer;
    m_prepared.reset();
    const auto onDone = [this, self = QPointer(this), &preparer,
                         held = call.weak_from_this()](const Notice &outcome) {
        const CallPtr prepared = held.lock();
        if (!self || !prepared || prepared->place != m_place || m_preparer != &preparer)
            return;
        // If something else holds the call at this moment, it is prepared again when it comes back.
        m_prepared = outcome;
        wake();
        if (m_prepared) {
            m_prepared.reset();
            m_place = 0;
            prepared->evidenceTurn.reset();
        }
    };
    if (std::shared_ptr<void> turn =
            preparer.prepare(call.request, m_seat.client().identity, onDone))
        call.evidenceTurn = std::move(turn);
}

Stage::Step RetryStage::take(Call &call)
{
    Rescues &rescues = call.instance->work()->rescues();
    const CallPtr offered = call.retry ? nullptr : rescues.offerFor(call);
    Route &route = *call.route;
    if (!offered)
        return Step::Pass;
    if (route.offerCheck == Route::Lookup::Done) {
        rescues.give(*offered, call);
        return Step::Pass;
    }
    if (std::exchange(route.offerCheck, Route::Lookup::Pending) == Route::Lookup::NotAsked)
        m_seat.workspace().samples().checkFiles(
            call.request, call.instance->request().folder, route.sample, offered->info.startedAt,
            this,
            [this, retry = call.shared_from_this(),
             work = QPointer(call.instance->work())](bool hasChanged) {
                const CallPtr stale =
                    hasChanged && work ? work->rescues().offerFor(*retry) : nullptr;
                if (stale)
                    work->rescues().withdraw(*stale);
                retry->route->offerCheck =
                    hasChanged ? Route::Lookup::NotAsked : Route::Lookup::Done;
                wake();
            });
    return Step::Wait;
}

} // namespace bridge
