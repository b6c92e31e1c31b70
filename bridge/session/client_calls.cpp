#include "bridge/session/client_calls.h"

#include "bridge/instance/instance.h"
#include "bridge/protocol/rpc_error.h"
#include "bridge/workspace/workspace.h"

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

qsizetype countRequests(const QList<Message> &messages)
{
    return std::count_if(messages.begin(), messages.end(), std::mem_fn(&Message::isRequest));
}

bool hasCalls(const QList<Message> &messages)
{
    return std::any_of(messages.begin(), messages.end(), [](const Message &message) {
        return message.isRequest() && !message.isSubscription;
    });
}

} // namespace

ClientCalls::ClientCalls(Seat &seat)
    : m_seat(seat)
    , m_scheduler(seat.context().scheduler)
    , m_streams({}, m_scheduler)
    , m_pipeline(*this)
{
    connect(&seat, &Seat::receiving, this, &ClientCalls::makeRoom);
    connect(&seat, &Seat::received, this, &ClientCalls::onReceived);
    connect(&seat, &Seat::unblocked, &m_pipeline, &Pipeline::wake);
    connect(&seat, &Seat::needsStages, &m_pipeline, &Pipeline::add);
    connect(&seat.workspace(), &Workspace::unblocked, &m_pipeline, [this] {
        if (m_pipeline.firstWaiting())
            m_pipeline.wake();
    });
}

bool ClientCalls::hasIdInFlight(const QList<Message> &messages) const
{
    for (auto message = messages.begin(); message != messages.end(); ++message) {
        const auto hasSameId = [&message](const Message &earlier) {
            return earlier.isRequest() && earlier.id == message->id;
        };
        if (message->isRequest()
            && (m_pipeline.requests().contains(message->id)
                || std::any_of(messages.begin(), message, hasSameId)))
            return true;
    }
    return false;
}

std::optional<QString> ClientCalls::exceededLimit(const QList<Message> &messages) const
{
    const qint64 waiting = m_pipeline.waitingBytesWith(messages);
    if (!(m_seat.instance() && m_seat.instance()->isServing())
        && waiting > limits::unreadInputBytes)
        return u"REA is still starting; retry later"_s;
    if (m_pipeline.requests().size() + countRequests(messages) > limits::requestsInFlight)
        return u"Too many requests in flight in this session; retry later"_s;
    Instance *rea = m_seat.instance();
    if (waiting + (rea ? rea->process().child().unreadInput() : 0) > limits::unreadInputBytes)
        return u"REA isn't reading its input; retry later"_s;
    return std::nullopt;
}

void ClientCalls::submit(const QList<Message> &messages, StreamSink *sink)
{
    const StreamRouter::StreamId stream =
        sink ? m_streams.openForReplies(sink, countRequests(messages), hasCalls(messages)) : 0;
    for (const Message &message : messages) {
        // The client's replies are never held back from REA, which may be waiting for one.
        if (Instance *own = message.isReply() ? m_seat.ownRea() : nullptr) {
            own->calls().send(message, m_seat.session().id());
            continue;
        }
        const auto call = std::make_shared<Call>();
        call->request = message;
        call->clientId = m_seat.session().id();
        call->stream = stream;
        m_pipeline.add(call);
    }
    emit changed();
}

void ClientCalls::onAccepted(Call &call)
{
    // The session may have taken over the ids of the warm spare while the call was held.
    call.clientId = m_seat.session().id();
    if (call.request.isRequest() && !call.request.isSubscription)
        call.info = CallInfo::startedBy(call.request, ++m_lastNumber, m_scheduler.now());
    emit accepted(call.request);
}

qsizetype ClientCalls::cancel(std::optional<quint64> number)
{
    QList<CallPtr> chosen = listed();
    chosen.removeIf(
        [number](const CallPtr &call) { return number && call->info.number != number; });
    // None of these may be sent because an earlier one has made way.
    m_pipeline.inOneStep([&chosen] {
        for (const CallPtr &call : std::as_const(chosen)) {
            const CallPtr atRea = call->atRea();
            if (atRea->state == Call::State::Running && atRea->instance)
                atRea->instance->calls().cancelForUser(*atRea);
            else
                atRea->finish({CallOutcome::CancelledByUser});
        }
    });
    return chosen.size();
}

void ClientCalls::close(const QString &why)
{
    m_whyClosed = why;
    endHandshake({CallOutcome::SessionEnded});
    m_pipeline.close();
}

void ClientCalls::makeRoom(qsizetype bytes)
{
    if (!m_streams.makeRoom(bytes))
        emit overflowed();
}

void ClientCalls::onMessage(Call &call, const Message &message)
{
    if (message.progressToken.isValid())
        m_streams.sendProgress(call.stream, message.bytes);
    else
        m_streams.sendNotification(message.bytes);
    emit changed();
}

void ClientCalls::onReceived(const Message &message)
{
    makeRoom(message.bytes.size());
    if (!m_whyClosed.isEmpty())
        return;
    if (message.isRequest())
        m_streams.sendRequest(message.bytes);
    else
        m_streams.sendNotification(message.bytes);
    emit changed();
}

void ClientCalls::onEnd(Call &call, const CallEnd &end)
{
    if (!call.request.isRequest())
        return;
    QByteArray reply = end.reply.bytes;
    if (end.outcome == CallOutcome::CancelledByUser)
        reply = rpcError(RpcCode::InternalError, u"Cancelled by the user"_s, call.request.id);
    else if (end.outcome == CallOutcome::SessionEnded)
        reply = rpcError(RpcCode::InternalError,
                         m_whyClosed.isEmpty()
                             ? end.problem.english()
                                   + u" The next call gets a new REA, on the same sample."_s
                             : m_whyClosed,
                         call.request.id);
    // The reply goes first, because the client is waiting for it.
    if (reply.isEmpty())
        m_streams.skipReply(call.stream);
    else
        m_streams.sendReply(call.stream, reply);
    if (call.info.number != 0)
        remember(call.info, end, reply.size());
    emit ended(call.request, end.reply);
}

void ClientCalls::beginHandshake(const Message &initialize)
{
    m_handshake = CallInfo::startedBy(initialize, ++m_lastNumber, m_scheduler.now());
}

void ClientCalls::endHandshake(const CallEnd &end)
{
    if (const std::optional<CallInfo> call = std::exchange(m_handshake, {}))
        remember(*call, end, end.reply.bytes.size());
}

void ClientCalls::remember(CallInfo call, const CallEnd &end, qsizetype replyBytes)
{
    constexpr size_t kept = 500;
    call.finished = m_scheduler.now();
    call.outcome = end.outcome;
    call.replyBytes = replyBytes;
    call.errorCode = end.errorCode;
    if (m_ended.size() == kept)
        m_ended.erase(m_ended.begin());
    m_ended.emplace_hint(m_ended.end(), call.number, std::move(call));
}

QList<CallPtr> ClientCalls::listed() const
{
    QList<CallPtr> calls = m_pipeline.requests().values();
    calls.removeIf([](const CallPtr &call) { return call->info.number == 0; });
    std::sort(calls.begin(), calls.end(),
              [](const CallPtr &a, const CallPtr &b) { return a->info.number < b->info.number; });
    return calls;
}

bool ClientCalls::isBusy() const
{
    const QHash<RpcId, CallPtr> &open = m_pipeline.requests();
    return std::any_of(open.begin(), open.end(), [](const CallPtr &call) {
        return call->info.number != 0 || call->state == Call::State::Held;
    });
}

std::optional<CallInfo> ClientCalls::current() const
{
    const CallPtr first = listed().value(0);
    return first ? first->info : m_handshake;
}

QList<CallInfo> ClientCalls::all() const
{
    QList<CallInfo> calls;
    for (const auto &[number, call] : m_ended)
        calls.append(call);
    for (const CallPtr &call : listed())
        calls.append(call->info);
    if (m_handshake)
        calls.append(*m_handshake);
    return calls;
}

} // namespace bridge
