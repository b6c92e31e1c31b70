#include "bridge/call/call.h"

#include "bridge/base/fixed_limits.h"

#include <QJsonDocument>

namespace bridge {
namespace {

Message withId(Message message, RpcId Message::*member, const RpcId &wanted)
{
    if (message.*member != wanted)
        message.replaceId(member, wanted);
    return message;
}

ErrorCode codeOf(CallOutcome outcome)
{
    if (outcome == CallOutcome::CancelledByClient)
        return ErrorCode::Interrupted;
    return outcome == CallOutcome::Denied ? ErrorCode::Cancelled : ErrorCode::WrongState;
}

} // namespace

CallEnd CallEnd::by(const Message &reply, const QString &errorCode)
{
    if (reply.kind == Message::Kind::Error)
        return {CallOutcome::ProtocolError, reply, errorCode};
    return {reply.isToolError ? CallOutcome::ToolError : CallOutcome::Done, reply, errorCode};
}

CallEnd CallEnd::interrupted()
{
    return {.outcome = CallOutcome::CancelledByClient,
            .problem = QStringLiteral("Its chat has left, or is paused.")};
}

CallPtr Call::atRea()
{
    const CallPtr original = joined.lock();
    return original ? original->atRea() : shared_from_this();
}

void Call::moveTo(State next)
{
    if (next > state && std::exchange(state, next) == State::Held && caller)
        caller->onAccepted(*this);
}

void Call::hear(const Message &message)
{
    const CallPtr kept = shared_from_this();
    if (message.progress)
        info.progress = message.progress;
    if (retry)
        return retry->hear(message);
    if (caller)
        caller->makeRoom(message.bytes.size());
    if (!caller)
        return;
    if (message.subscription.isValid() && request.isSubscription)
        caller->onMessage(*this, withId(message, &Message::subscription, request.id));
    else if (request.progressToken.isValid())
        caller->onMessage(*this, withId(message, &Message::progressToken, request.progressToken));
}

void Call::finish(const CallEnd &end)
{
    const CallPtr kept = shared_from_this();
    if (caller && !end.reply.bytes.isEmpty())
        caller->makeRoom(end.reply.bytes.size());
    if (state == State::Done)
        return;
    // A call that is still held when its session ends is never accepted, so it isn't listed.
    if (end.outcome != CallOutcome::SessionEnded)
        moveTo(State::Done);
    state = State::Done;
    approval.reset();
    evidenceTurn.reset();
    if (recorder)
        recorder->end(row, end.outcome, end.reply.bytes, end.errorCode, end.problem);
    release(end);
}

void Call::release(const CallEnd &end)
{
    const CallPtr kept = shared_from_this();
    if (const CallPtr joiner = std::exchange(retry, {})) {
        joiner->finish(end);
    } else if (const Callback callback = std::exchange(done, {})) {
        callback(end.problem.isEmpty() ? Result<QByteArray>(end.reply.bytes)
                                       : failure(codeOf(end.outcome), end.problem));
    } else if (Caller *waiting = std::exchange(caller, nullptr)) {
        if (!end.reply.isReply() || end.reply.id == request.id)
            return waiting->onEnd(*this, end);
        waiting->onEnd(*this,
                       {end.outcome, withId(end.reply, &Message::id, request.id), end.errorCode});
    }
}

bool isQuestion(const Message &reply)
{
    constexpr qsizetype longestQuestion = 32 * limits::KiB;
    return reply.bytes.size() <= longestQuestion && reply.bytes.contains("input_required")
           && QJsonDocument::fromJson(reply.bytes)[u"result"][u"resultType"].toString()
                  == u"input_required";
}

} // namespace bridge
