#include "bridge/instance/rea_calls.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/instance/case_work.h"
#include "bridge/instance/rea_process.h"
#include "bridge/protocol/rpc_error.h"

using namespace Qt::StringLiterals;

namespace bridge {

ReaCalls::ReaCalls(ReaProcess &process, const Context &context)
    : m_process(process)
    , m_logger(context.logger)
    , m_cancelWatch(process.child(), context.scheduler)
    , m_observer(context.config.makeObserver ? context.config.makeObserver() : nullptr)
{
    if (!process.request().caseName.isEmpty())
        m_sharing.emplace();
    connect(&m_cancelWatch, &CancelWatch::changed, this, &ReaCalls::changed);
}

void ReaCalls::setOwner(const QString &clientId)
{
    for (const Message &refusal : m_sharing ? m_sharing->setOwner(clientId) : QList<Message>())
        write(refusal);
}

void ReaCalls::removeClient(const QString &clientId)
{
    const QList<CallPtr> open = m_running.where([&clientId](const Call &call) {
        return call.clientId == clientId && !call.info.isRescued;
    });
    for (const CallPtr &call : open) {
        if (!rescue(*call, CallOutcome::SessionEnded))
            abandon(*call, CallOutcome::SessionEnded, "Session ended");
    }
}

QList<CallPtr> ReaCalls::takeCalls(const std::function<bool(const Call &)> &isWanted)
{
    QList<CallPtr> open = m_running.where(isWanted);
    for (const CallPtr &call : std::as_const(open)) {
        m_running.take(call->reaId);
        call->instance = nullptr;
    }
    return open;
}

void ReaCalls::run(const CallPtr &call)
{
    emit sending(*call);
    if (m_work && call->isClientsToolCall())
        m_work->noteSent(*call);
    std::optional<Message> renamed;
    if (m_sharing && !call->isOwn())
        renamed = m_sharing->prepare(call->request);
    const Message &request = renamed ? *renamed : call->request;
    call->reaId = request.id;
    call->reaToken = request.progressToken;
    call->moveTo(Call::State::Running);
    m_running.add(call);
    if (call->isOwn())
        return m_process.child().writeLine(request.bytes);
    write(request);

    // A large request is kept only if something may read it again.
    const bool mayBeReadAgain = m_sharing || m_process.sandbox() != SandboxMode::Off
                                || call->isApproved || request.isSubscription
                                || request.isInitialize();
    if (request.bytes.size() > limits::smallMessage && !mayBeReadAgain)
        call->request.bytes.clear();
}

void ReaCalls::send(const Message &message, const QString &clientId)
{
    // In a case, an id that isn't open for this client may be open for another.
    const bool isStray = m_sharing
                         && (message.isReply() ? !m_sharing->noteAnswer(message, clientId)
                                               : message.cancels.isValid());
    if (!isStray)
        write(message);
}

void ReaCalls::write(const Message &message)
{
    m_process.child().writeLine(message.bytes);
    if (m_observer)
        m_observer->clientSent(message);
}

void ReaCalls::cancelForClient(Call &call, Message cancellation)
{
    if (rescue(call, CallOutcome::CancelledByClient))
        return;
    if (cancellation.cancels != call.reaId)
        cancellation.replaceId(&Message::cancels, call.reaId);
    // Even the completion of a name can be what waits for an import, which a cancel would destroy.
    if (!m_work || call.request.isToolCall())
        write(cancellation);
    if (m_work)
        m_work->noteCancel(call);
    finish(call.reaId, {CallOutcome::CancelledByClient});
}

void ReaCalls::cancelForUser(Call &call)
{
    abandon(call, CallOutcome::CancelledByUser, "Cancelled by the user");
}

/// Lets a call go on without its client, and returns false if it may not. `outcome` is how the call
/// ends for whoever has waited.
bool ReaCalls::rescue(Call &call, CallOutcome outcome)
{
    if (!m_work || !m_work->canRescue(call))
        return false;
    call.release({outcome});
    m_work->rescues().rescue(call);
    emit changed();
    emit released(call);
    return true;
}

void ReaCalls::abandon(Call &call, CallOutcome outcome, const char *reason)
{
    if (!m_work || call.request.isToolCall() || outcome == CallOutcome::CancelledByUser)
        m_process.child().writeLine(cancellation(call.reaId, reason));
    if (m_work)
        m_work->noteCancel(call);
    finish(call.reaId, {outcome});
}

void ReaCalls::finish(const RpcId &reaId, const CallEnd &end)
{
    const CallPtr call = m_running.take(reaId);
    if (!call)
        return;
    if (call->isClientsToolCall()) {
        // The CPU time of a later tool call says nothing about a cancelled one, so the watch starts
        // over when that call ends.
        if (end.reply.bytes.isEmpty() || m_cancelWatch.isWatching())
            m_cancelWatch.start();
        if (m_work)
            m_work->noteEnd(*call, end);
    }
    if (!call->caller)
        emit changed();
    call->finish(end);
    emit released(*call);
}

void ReaCalls::ask(const QString &method, const QJsonObject &params, const Call::Callback &done)
{
    if (const CallPtr call = makeOwnCall(method, params, done))
        run(call);
}

void ReaCalls::askUnderRules(const QString &clientId, const QString &method,
                             const QJsonObject &params, const Call::Callback &done)
{
    m_awaitingGuard.removeIf(
        [](const CallPtr &call) { return call->state >= Call::State::Running; });
    if (const CallPtr call = makeOwnCall(method, params, done)) {
        m_awaitingGuard.append(call);
        emit needsGuard(call, clientId);
    }
}

/// Returns null, after giving `done` the reason, if the host can't make a request now.
CallPtr ReaCalls::makeOwnCall(const QString &method, const QJsonObject &params,
                              const Call::Callback &done)
{
    constexpr qsizetype mostRunning = 32;
    Result<Message> request = m_ownRequests.make(method, params);
    if (m_hasEnded)
        request = failure(ErrorCode::WrongState, trText("That session has ended."));
    else if (m_running.ownCount() >= mostRunning)
        request = failure(ErrorCode::Busy, trText("REA has yet to answer the earlier questions."));
    if (!request) {
        done(failure(request.error()));
        return {};
    }
    auto call = std::make_shared<Call>();
    call->request = *request;
    call->done = done;
    return call;
}

void ReaCalls::read(const Message &message)
{
    if (message.isReply())
        return readReply(message);
    if (m_observer)
        m_observer->serverSent(message);
    if (message.isRequest())
        readQuestion(message);
    else
        readNotification(message);
}

void ReaCalls::readReply(const Message &reply)
{
    const CallPtr call = m_running.find(reply.id);
    if (!call)
        return m_logger.debug(u"dropped a reply to no request in flight"_s,
                              {{u"bytes"_s, reply.bytes.size()}});
    CallEnd end = CallEnd::by(reply);
    // The user isn't shown the host's own failures as if they were a client's.
    if (m_observer && (!call->isOwn() || end.outcome == CallOutcome::Done))
        end.errorCode = m_observer->serverAnswered(call->request, reply);
    if (reply.isToolError && call->isClientsToolCall()) {
        if (const std::optional<SandboxHints> hints = m_process.sandboxHints())
            end.reply = hints->addedTo(reply, call->request.bytes);
    }
    if (m_work && reply.isToolError && m_work->target().isSuspect(call->request.name, reply))
        examine(call, end);
    else
        finish(reply.id, end);
}

/// Holds a call's error back until it is known whether this REA is to blame.
void ReaCalls::examine(const CallPtr &call, const CallEnd &end)
{
    m_work->target().examine(end.reply, [this, call, end](const Text &why) {
        if (!why.isEmpty())
            emit m_work->spent(why);
        const bool isAwaited = call->caller || call->retry;
        if (why.isEmpty() || !isAwaited
            || !m_work->tools().traitsOf(call->request.name).isRepeatable)
            return finish(call->reaId, end);
        if (!m_running.take(call->reaId))
            return;
        m_work->noteEnd(*call, end);
        call->evidenceTurn.reset(); // Its repetition needs that turn.
        call->instance = nullptr;
        emit needsRepeating(call, end);
        emit released(*call);
    });
}

void ReaCalls::readQuestion(const Message &question)
{
    if (m_sharing && !m_sharing->noteQuestion(question))
        write(Sharing::answerInPlaceOfClient(question));
    else
        emit received(question);
}

void ReaCalls::readNotification(const Message &notification)
{
    if (m_sharing)
        m_sharing->noteNotification(notification);
    if (const CallPtr call = m_running.subjectOf(notification)) {
        call->hear(notification);
        if (call->info.isRescued)
            emit changed();
    } else if (m_sharing && notification.cancels.isValid()) {
        if (m_sharing->withdrawQuestion(notification.cancels))
            emit received(notification);
    } else if (!m_sharing
               || !(notification.progressToken.isValid() || notification.subscription.isValid())) {
        // In a case, news of a call that has ended could be taken for that of another client's.
        emit received(notification);
    }
}

void ReaCalls::endAll(const Text &why)
{
    m_hasEnded = true;
    const CallEnd end{.outcome = CallOutcome::SessionEnded,
                      .problem = trText("REA ended before it answered: %1").arg(why.asSentence())};
    for (const CallPtr &call : m_running.where([](const Call &) { return true; }))
        finish(call->reaId, end);
    for (const CallPtr &call : std::exchange(m_awaitingGuard, {}))
        call->finish(end);
    m_cancelWatch.stop();
}

QList<CallPtr> ReaCalls::rescued() const
{
    if (!m_work || m_work->rescues().count() == 0)
        return {};
    return m_running.where([](const Call &call) { return call.info.isRescued; });
}

void ReaCalls::describe(SessionInfo &info) const
{
    info.observed = observed();
    for (const CallPtr &call : rescued()) {
        if (call->clientId == info.id)
            info.rescuedCalls.append(call->info);
    }
    if (!info.currentCall && !info.rescuedCalls.isEmpty())
        info.currentCall = info.rescuedCalls.first();
    if (info.state == SessionState::Idle && (info.currentCall || m_cancelWatch.isComputing())) {
        info.state = SessionState::Busy;
        info.isComputingAfterCancel = !info.currentCall;
    }
}

} // namespace bridge
