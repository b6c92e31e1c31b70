#include "bridge/call/pipeline.h"

namespace bridge {
namespace {

/// The call itself counts too, or a flood of tiny messages could take far more than the limit.
qint64 memoryFor(const Message &message)
{
    return message.bytes.size() + qsizetype{sizeof(Call)};
}

} // namespace

void Stage::wake()
{
    m_pipeline->wake();
}

QList<CallPtr> Stage::waiting() const
{
    return m_pipeline->waitingAt(*this);
}

void Pipeline::add(const CallPtr &call)
{
    if (m_isClosed)
        return;
    // The reply to a call that the bridge repeats goes to the one that the client has made.
    if (!call->isOwn() && !call->retry) {
        call->caller = this;
        if (call->request.isRequest())
            m_requests.insert(call->request.id, call);
        else if (call->request.cancels.isValid())
            call->toCancel = m_requests.take(call->request.cancels);
    }
    call->place = ++m_lastPlace;
    call->waitingBytes = memoryFor(call->request);
    m_waitingBytes += call->waitingBytes;
    m_waiting.emplace_hint(m_waiting.end(), call->place, call);
    run();
}

void Pipeline::wake()
{
    m_mustStartOver = true;
    run();
}

void Pipeline::inOneStep(const std::function<void()> &change)
{
    const bool wasRunning = std::exchange(m_isRunning, true);
    change();
    m_isRunning = wasRunning;
    wake();
}

void Pipeline::run()
{
    if (m_isClosed || std::exchange(m_isRunning, true))
        return;
    do {
        while (const CallPtr call = nextToOffer())
            offer(*call);
        for (const auto &stage : m_stages) {
            if (stage->m_isOn && !m_isClosed)
                stage->onSettled();
        }
    } while (m_mustStartOver);
    m_isRunning = false;
    emit settled();
}

CallPtr Pipeline::nextToOffer()
{
    if (std::exchange(m_mustStartOver, false)) {
        m_lastOffered = 0;
        m_isHolding = false;
        for (const auto &stage : m_stages)
            stage->m_isBlocked = false;
    }
    if (m_isHolding || m_isClosed)
        return {};
    for (auto next = m_waiting.upper_bound(m_lastOffered); next != m_waiting.end(); ++next) {
        m_lastOffered = next->first;
        // A call behind a blocked stage would only come to the same place again.
        if (const Stage *stage = next->second->waitsAt; !stage || !stage->m_isBlocked)
            return next->second;
    }
    return {};
}

void Pipeline::offer(Call &call)
{
    for (const auto &stage : m_stages) {
        if (call.state >= Call::State::Running || m_isClosed)
            break;
        if (!stage->m_isOn || !stage->concerns(call))
            continue;
        call.moveTo(stage->m_state);
        const Stage::Step step = stage->m_isBlocked ? Stage::Step::Wait : stage->take(call);
        if (step != Stage::Step::Pass && call.state < Call::State::Running) {
            call.waitsAt = stage.get();
            stage->m_isBlocked = step == Stage::Step::Wait;
            m_isHolding = call.state == Call::State::Held;
            return;
        }
    }
    stopWaiting(call);
    // If this is a cancellation and REA never got its request, no stage has ended that request.
    if (const CallPtr cancelled = std::exchange(call.toCancel, {}); cancelled && cancelled->caller)
        cancelled->finish({CallOutcome::CancelledByClient});
}

void Pipeline::stopWaiting(Call &call)
{
    if (!call.isWaiting())
        return;
    m_waitingBytes -= std::exchange(call.waitingBytes, 0);
    call.approval.reset();
    call.waitsAt = nullptr;
    m_waiting.erase(call.place);
}

void Pipeline::onMessage(Call &call, const Message &message)
{
    m_session.onMessage(call, message);
    for (const auto &stage : m_stages) {
        if (stage->m_isOn)
            stage->onMessage(call, message);
    }
}

void Pipeline::onEnd(Call &call, const CallEnd &end)
{
    const bool hasWaited = call.waitsAt != nullptr;
    const bool mayHaveBlockedOthers = hasWaited && call.waitsAt->m_isBlocked;
    stopWaiting(call);
    // The client may use the id of a cancelled request again.
    if (const auto open = m_requests.constFind(call.request.id);
        open != m_requests.constEnd() && open->get() == &call)
        m_requests.erase(open);
    CallEnd told = end;
    for (const auto &stage : m_stages) {
        if (stage->m_isOn)
            stage->beforeEnd(call, told);
    }
    m_session.onEnd(call, told);
    for (const auto &stage : m_stages) {
        if (stage->m_isOn)
            stage->onEnd(call, end);
    }
    m_mustStartOver |= mayHaveBlockedOthers;
    if (hasWaited)
        run();
}

void Pipeline::close()
{
    m_isClosed = true;
    QList<CallPtr> open = m_requests.values();
    for (const auto &[place, call] : m_waiting) {
        open.append(call);
        if (call->toCancel)
            open.append(call->toCancel);
    }
    std::sort(open.begin(), open.end(),
              [](const CallPtr &a, const CallPtr &b) { return a->place < b->place; });
    const CallEnd end{CallOutcome::SessionEnded};
    for (const CallPtr &call : std::as_const(open)) {
        if (call->isOwn())
            call->finish(CallEnd::interrupted());
        else if (call->state < Call::State::Running)
            call->finish(end);
        else if (call->caller)
            call->atRea()->release(end);
    }
}

const Call *Pipeline::firstWaiting() const
{
    return m_waiting.empty() ? nullptr : m_waiting.begin()->second.get();
}

QList<CallPtr> Pipeline::waitingAt(const Stage &stage) const
{
    QList<CallPtr> calls;
    for (const auto &[place, call] : m_waiting) {
        if (call->state == Call::State::Held)
            break; // No stage has seen the calls behind it.
        if (call->waitsAt == &stage)
            calls.append(call);
    }
    return calls;
}

qint64 Pipeline::waitingBytesWith(const QList<Message> &messages) const
{
    qint64 total = m_waitingBytes;
    for (const Message &message : messages)
        total += memoryFor(message);
    return total;
}

} // namespace bridge
