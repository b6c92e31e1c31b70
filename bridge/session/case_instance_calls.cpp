// The part of CaseInstance that takes each tool call from its client to its end: it queues, relays,
// rescues and journals it.

#include "bridge/base/fixed_limits.h"
#include "bridge/protocol/rpc_error.h"
#include "bridge/session/call_log.h"
#include "bridge/session/case_instance.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

void CaseInstance::call(const Message &request, const CallInfo &info)
{
    m_queued.push_back({.request = request,
                        .info = info,
                        .row = casePolicy().keepsJournal
                                   ? m_hooks.recorder->begin(request, info.startedAt, m_client)
                                   : 0,
                        .isApproved = gate().continuesApproved(request),
                        .sessionId = m_client.sessionId});
    relayQueued();
    if (!m_queued.empty())
        m_queued.back().hasWaited = true;
}

void CaseInstance::relayQueued()
{
    if (std::exchange(m_isRelaying, true))
        return;
    while (!m_queued.empty() && !m_isRestoring && !m_stop) {
        // The gate is asked last, because a rule may have changed while the call was queued.
        if (const Call &first = m_queued.front();
            m_nextRefusal.isEmpty() && !gate().lets(first.request, first.isApproved)) {
            sendToGate(takeFirstQueued());
            continue;
        }
        if (mustWaitForSave(m_queued.front()))
            break;
        Call next = takeFirstQueued();
        if (!m_nextRefusal.isEmpty())
            refuseUnrestored(next);
        else if (const std::optional<RescueOffers::Offer> offer = m_offers.take(next.request))
            answerFromOffer(next, *offer);
        else
            relay(std::move(next));
    }
    m_isRelaying = false;
}

CaseInstance::Call CaseInstance::takeFirstQueued()
{
    Call first = std::move(m_queued.front());
    m_queued.pop_front();
    m_saveWait = SaveWait::None;
    return first;
}

void CaseInstance::sendToGate(Call call)
{
    call.hasWaited = true;
    m_gated.insert(call.request.id, call);
    gate().submit(call.request, call.isApproved,
                  [this, id = call.request.id](const CallGate::Decision &decision) {
                      if (!m_gated.contains(id))
                          return;
                      Call decided = m_gated.take(id);
                      if (decision.refusal.isEmpty()) {
                          decided.isApproved = decision.isApproved;
                          decided.info.began = m_clock.now(); // Its wait doesn't earn a rescue.
                          m_queued.push_back(std::move(decided));
                          return relayQueued();
                      }
                      const Message reply = denialOf(decided.request, decision);
                      record(decided.row, CallOutcome::Denied, reply.bytes, decision.code);
                      Instance::passOnReply(reply, decision.code);
                  });
}

/// Gives up on the client's calls that haven't reached REA.
void CaseInstance::dropUnrelayed()
{
    for (const Call &call : std::exchange(m_queued, {}))
        record(call.row, CallOutcome::SessionEnded);
    for (const Call &call : std::exchange(m_gated, {})) {
        gate().withdraw(call.request.id);
        record(call.row, CallOutcome::SessionEnded);
    }
}

/// A call that may clear the Evidence waits for a save. If its purpose is to close or to clear, it
/// first waits for the client's earlier calls, as REA itself would, so that theirs is saved too.
/// A later call waits for it in turn, or the Evidence of that call could be cleared with the rest.
bool CaseInstance::mustWaitForSave(const Call &next)
{
    const ToolTraits traits = m_hooks.tools->traitsOf(next.request.name);
    if (!traits.isReadOnly && m_clearing.isValid())
        return true;
    if (m_saveWait == SaveWait::Over || !traits.mayClearEvidence)
        return false;
    if (m_saveWait == SaveWait::Waiting
        || (!traits.opensTarget && m_running.size() > m_rescuedCount))
        return true;
    m_saveWait = m_saves->flush() ? SaveWait::Waiting : SaveWait::None;
    return m_saveWait == SaveWait::Waiting;
}

void CaseInstance::relay(Call call)
{
    m_hooks.tools->expectCall(call.request.name);
    const ToolTraits traits = m_hooks.tools->traitsOf(call.request.name);
    call.place = ++m_lastPlace;
    if (!traits.isReadOnly) {
        m_lastWrite = call.place;
        m_offers.clear();
    }
    // An agent often starts several analyses at once, and each must still be rescued for its retry.
    // So a call like that outdates the earlier ones only when it has finished.
    if (traits.opensTarget || !(traits.isReadOnly || traits.isSafeToFinish))
        m_staleBefore = call.place;
    if (call.hasWaited && call.row != 0)
        m_hooks.recorder->noteRelayed(call.row);
    m_questions.noteCall(call.request);
    call.request = m_ids.toRea(call.request);
    m_running.insert(call.request.id, call);
    if (traits.mayClearEvidence && !traits.opensTarget)
        m_clearing = call.request.id;
    Instance::send(call.request);
}

/// Gives a retry the reply that is held for it, or has it join the call that still runs.
void CaseInstance::answerFromOffer(const Call &retry, const RescueOffers::Offer &offer)
{
    if (offer.reply) {
        Message reply = *offer.reply;
        reply.replaceId(&Message::id, retry.request.id);
        record(retry.row, outcomeOf(reply), reply.bytes, offer.errorCode);
        return Instance::passOnReply(reply, offer.errorCode);
    }
    Call &running = m_running[offer.reaId];
    running.info.isRescued = false;
    running.info.number = retry.info.number;
    running.retryRow = retry.row;
    running.sessionId = retry.sessionId;
    --m_rescuedCount;
    m_ids.link(retry.request, running.request);
    emit rescuesChanged();
}

void CaseInstance::refuseUnrestored(const Call &call)
{
    const QString code = u"not_restored"_s;
    const QString why = u"This call wasn't run. "_s + std::exchange(m_nextRefusal, {}).english();
    const Message reply{.kind = Message::Kind::Error,
                        .bytes = rpcError(RpcCode::InternalError, why, call.request.id),
                        .id = call.request.id};
    record(call.row, outcomeOf(reply), reply.bytes, code);
    Instance::passOnReply(reply, code);
}

void CaseInstance::passOnReply(const Message &reply, const QString &errorCode)
{
    const std::optional<Message> translated = m_ids.toClient(reply);
    m_ids.unlink(reply.id);
    if (const auto call = m_running.constFind(reply.id); call != m_running.constEnd()) {
        const bool isQuestion = OpenQuestions::isQuestion(reply);
        if (call->info.isRescued && !isQuestion)
            m_offers.noteReply(reply, errorCode);
        else
            m_offers.remove(reply.id);
        if (!isQuestion)
            m_hooks.saver->noteReply(call->request, reply, m_client);
        finish(reply.id, outcomeOf(reply), reply.bytes, errorCode);
    }
    if (translated)
        Instance::passOnReply(*translated, errorCode);
    relayQueued();
}

void CaseInstance::onClientCancel(Message cancellation)
{
    const RpcId reaId = m_ids.reaIdOf(cancellation.cancels);
    if (!reaId.isValid()) {
        dequeue(cancellation.cancels, CallOutcome::CancelledByClient);
    } else if (!rescue(reaId, CallOutcome::CancelledByClient)) {
        m_ids.unlink(reaId);
        if (cancellation.cancels != reaId)
            cancellation.replaceId(&Message::cancels, reaId);
        Instance::send(cancellation);
        finish(reaId, CallOutcome::CancelledByClient);
    }
    relayQueued();
}

void CaseInstance::cancel(const RpcId &id, const char *reason)
{
    if (const RpcId reaId = m_ids.reaIdOf(id); reaId.isValid())
        abandon(reaId, reason, CallOutcome::CancelledByUser);
    else
        dequeue(id, CallOutcome::CancelledByUser);
    // The user may be cancelling the queued calls too, so those aren't relayed just yet.
    m_clock.callAfter(0ms, this, [this] { relayQueued(); });
}

qsizetype CaseInstance::cancelRescued(std::optional<quint64> number)
{
    QList<RpcId> chosen;
    for (const Call &call : std::as_const(m_running)) {
        if (call.info.isRescued && call.info.number == number.value_or(call.info.number))
            chosen.append(call.request.id);
    }
    for (const RpcId &reaId : std::as_const(chosen))
        abandon(reaId, "Cancelled by the user", CallOutcome::CancelledByUser);
    return chosen.size();
}

void CaseInstance::dequeue(const RpcId &clientId, CallOutcome outcome)
{
    if (m_gated.contains(clientId))
        return record(m_gated.take(clientId).row, outcome);
    const auto found = std::find_if(m_queued.begin(), m_queued.end(),
                                    [&](const Call &call) { return call.request.id == clientId; });
    if (found == m_queued.end())
        return;
    if (found == m_queued.begin())
        m_saveWait = SaveWait::None;
    record(found->row, outcome);
    m_queued.erase(found);
}

bool CaseInstance::canRescue(const Call &call) const
{
    const std::chrono::seconds after = casePolicy().rescueAfter;
    return after > 0s && m_clock.now() - call.info.began >= after
           && m_rescuedCount < limits::rescuedCalls
           && m_hooks.tools->traitsOf(call.request.name).isSafeToFinish;
}

/// Lets a call go on without its client, and returns false if it may not. `retryOutcome` is for the
/// journal's row of a retry that had joined the call.
bool CaseInstance::rescue(const RpcId &reaId, CallOutcome retryOutcome)
{
    const auto call = m_running.find(reaId);
    if (call == m_running.end() || !canRescue(*call))
        return false;
    m_ids.unlink(reaId);
    record(std::exchange(call->retryRow, 0), retryOutcome);
    call->info.isRescued = true;
    ++m_rescuedCount;
    // An offer that has ended doesn't come back when a retry gives up too.
    call->rescuedAt = call->rescuedAt.value_or(m_lastPlace);
    if (call->place >= m_staleBefore && call->rescuedAt >= m_lastWrite)
        m_offers.add(call->request);
    emit rescuesChanged();
    return true;
}

void CaseInstance::abandon(const RpcId &reaId, const char *reason, CallOutcome outcome)
{
    m_ids.unlink(reaId);
    m_offers.remove(reaId);
    Instance::cancel(reaId, reason);
    finish(reaId, outcome);
}

/// Closes the running tool call with this id. It does nothing for any other request.
void CaseInstance::finish(const RpcId &reaId, CallOutcome outcome, const QByteArray &reply,
                          const QString &errorCode)
{
    if (!m_running.contains(reaId))
        return;
    const Call call = m_running.take(reaId);
    if (reaId == m_clearing)
        m_clearing = {};
    record(call.row, outcome, reply, errorCode);
    record(call.retryRow, outcome, reply, errorCode);
    if (!m_hooks.tools->traitsOf(call.request.name).isReadOnly) {
        m_saves->noteChange();
        if (outcome == CallOutcome::Done && !call.rescuedAt)
            m_staleBefore = std::max(m_staleBefore, call.place);
    }
    if (call.info.isRescued) {
        --m_rescuedCount;
        emit rescuesChanged();
    }
}

void CaseInstance::record(CallRecorder::Row row, CallOutcome outcome, const QByteArray &reply,
                          const QString &errorCode) const
{
    if (row != 0)
        m_hooks.recorder->end(row, outcome, reply, errorCode);
}

void CaseInstance::renumberRescued(const std::function<quint64()> &nextNumber)
{
    for (Call &call : m_running)
        call.info.number = nextNumber();
}

qsizetype CaseInstance::rescuableCount() const
{
    return std::count_if(m_running.begin(), m_running.end(), [this](const Call &call) {
        return !call.info.isRescued && canRescue(call);
    });
}

QList<CallInfo> CaseInstance::rescuedCalls() const
{
    QList<CallInfo> calls;
    for (const Call &call : m_running) {
        if (call.info.isRescued)
            calls.append(call.info);
    }
    std::sort(calls.begin(), calls.end(),
              [](const CallInfo &a, const CallInfo &b) { return a.began < b.began; });
    return calls;
}

} // namespace bridge
