#include "bridge/session/session.h"

#include "bridge/protocol/revisions.h"
#include "bridge/protocol/rpc_error.h"
#include "bridge/session/case_instance.h"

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

Session::Session(Transport transport, const SessionPolicy &policy, Scheduler &scheduler,
                 const Logger &logger, QObject *parent)
    : QObject(parent)
    , m_policy(policy)
    , m_scheduler(scheduler)
    , m_logger(logger)
    , m_info{.transport = transport}
    , m_streams({}, scheduler)
    , m_calls(scheduler)
    , m_requests(m_streams, m_calls)
    , m_idleTimer(scheduler, [this] { onIdleTimeout(); })
{
    setIds(SessionIds::generate());
    connect(&m_streams, &StreamRouter::awaitedChanged, this, &Session::updateIdleTimer);
    connect(&m_streams, &StreamRouter::standingStreamLost, this,
            [this] { m_standingLostAt = m_scheduler.now(); });
    connect(&m_streams, &StreamRouter::droppedUnsent, this, [this](qsizetype count) {
        if (m_dropWarnings && m_dropWarnings->admit())
            m_logger.warn(u"dropped messages that the client never collected"_s,
                          {{u"count"_s, count}});
    });
}

void Session::setIds(const SessionIds &ids)
{
    m_ids = ids;
    m_info.id = ids.session;
    m_logger = m_logger.with(ids.logFields());
    m_dropWarnings.emplace(m_logger, u"dropped messages"_s,
                           FloodGuard::RateLimit{.burst = 20, .perSecond = 1});
}

void Session::start(const std::optional<Message> &initialize, const QJsonObject &requestFields)
{
    m_handshake.initialize = initialize;
    m_startFields = requestFields;
    emit needsInstance();
}

void Session::refuse(const SessionRefusal &refusal)
{
    m_owedAnswer = {};
    emit refused(refusal);
    // A lazy session over HTTP is open already, and its waiting requests must be told why.
    if (isOpen() && m_info.transport == Transport::Http)
        end(EndReason::Reclaimed,
            Text::join({u"too many active sessions; close one or retry later"_s, refusal.cause},
                       u". "));
    else
        close();
}

void Session::attach(Instance &instance)
{
    m_instance = &instance;
    connect(&instance, &Instance::changed, this, &Session::noteChange);
    connect(&instance, &Instance::ready, this, &Session::onReady);
    connect(&instance, &Instance::refusedHandshake, this, &Session::onRefusedHandshake);
    connect(&instance, &Instance::receiving, this, &Session::ensureRoom);
    connect(&instance, &Instance::received, this, &Session::onReceived);
    connect(&instance, &Instance::replied, this, &Session::onReplied);
    connect(&instance, &Instance::draining, this, [this] {
        m_phase = Phase::Draining;
        updateIdleTimer();
    });
    connect(&instance, &Instance::ended, this,
            [this](const SessionEnd &how) { end(how.reason, how.detail); });
    if (const auto *inCase = qobject_cast<CaseInstance *>(&instance))
        connect(inCase, &CaseInstance::rescuesChanged, this, &Session::noteChange);
    guard(instance.gate());
    if (m_phase == Phase::Unlisted)
        admit();
    emit attached(instance);
    updateIdleTimer();
    instance.prepare(m_handshake, isOpen() ? QJsonObject() : m_startFields);
}

void Session::detach()
{
    Instance *old = releaseInstance();
    if (!old)
        return;
    // A late reply must not reach the instance's next client.
    for (const RpcId &id : m_requests.ids())
        old->cancel(id, "Session ended");
    m_requests.failAll(explain(EndReason::ReaExited));
}

Instance *Session::releaseInstance()
{
    Instance *old = std::exchange(m_instance, nullptr);
    if (old) {
        old->disconnect(this);
        old->gate().disconnect(this);
    }
    updateIdleTimer();
    return old;
}

Instance *Session::instance() const
{
    return m_instance;
}

void Session::admit()
{
    m_phase = Phase::Starting;
    m_info.startedAt = QDateTime::currentDateTimeUtc();
    if (m_handshake.initialize) {
        m_info.client = m_handshake.initialize->peer;
        m_initializeCall = m_calls.begin(*m_handshake.initialize);
    }
    emit admitted();
}

void Session::onReady(const std::optional<Message> &answer)
{
    giveRulesTo(m_instance->gate()); // It is known only now which sandbox REA has got.
    if (m_phase != Phase::Starting)
        return relayHeld(); // This is a later instance, and the client has had its answer.
    if (answer) {
        noteNegotiated(*answer);
        m_calls.end(m_initializeCall, outcomeOf(*answer), answer->bytes.size());
        m_streams.setPriming(revisions::primesStreams(answer->protocolVersion));
    }
    open();
    relayHeld();
    if (answer)
        emit answered(answer->bytes);
}

void Session::open()
{
    m_phase = Phase::Open;
    m_logger.with(m_startFields)
        .info(u"session opened"_s, {{u"pid"_s, m_instance ? m_instance->pid() : QJsonValue()},
                                    {u"client"_s, m_info.client.name},
                                    {u"transport"_s, nameOf(m_info.transport)},
                                    {u"protocol"_s, m_info.protocolVersion}});
    touch();
}

void Session::onRefusedHandshake(const Message &answer)
{
    if (m_phase != Phase::Starting)
        return;
    m_calls.end(m_initializeCall, outcomeOf(answer), answer.bytes.size());
    emit answered(answer.bytes);
}

void Session::deliverAnswer(const QByteArray &answer, StreamSink *sink)
{
    m_streams.sendReply(m_streams.openForReplies(sink, 1), answer);
}

bool Session::hasIdInFlight(const QList<Message> &messages) const
{
    return m_requests.clashesWith(messages) || m_held.clashesWith(messages);
}

std::optional<QString> Session::exceededLimit(const QList<Message> &messages) const
{
    if (!canRelay() && !m_held.hasRoomFor(messages))
        return u"REA is still starting; retry later"_s;
    if (m_requests.size() + m_held.requestCount() + countRequests(messages)
        > limits::requestsInFlight)
        return u"Too many requests in flight in this session; retry later"_s;
    qint64 unread = m_instance ? m_instance->unreadInput() : 0;
    for (const Message &message : messages)
        unread += message.bytes.size();
    if (unread > limits::unreadInputBytes)
        return u"REA isn't reading its input; retry later"_s;
    return std::nullopt;
}

void Session::submit(const QList<Message> &messages, StreamSink *sink)
{
    const StreamRouter::StreamId stream =
        sink ? m_streams.openForReplies(sink, countRequests(messages), hasCalls(messages)) : 0;
    for (const Message &message : messages) {
        // The client's replies are never held back from REA, which may be waiting for one.
        if (message.isReply() ? isReaReady() : canRelay())
            relay(message, stream);
        else
            m_held.add(message, stream);
    }
    noteChange();
    if (m_isHolding)
        emit holding();
}

bool Session::isReaReady() const
{
    return isOpen() && m_instance && m_instance->isReady();
}

void Session::relayHeld()
{
    if (m_isHolding)
        return;
    for (const auto &[message, stream] : m_held.takeAll())
        relay(message, stream);
    if (m_input != Input::Open)
        closeInput();
    noteChange();
}

void Session::relay(const Message &message, StreamRouter::StreamId stream)
{
    const quint64 call = message.isRequest() ? track(message, stream) : 0;
    m_handshake.noteNotification(message);
    if (message.isToolCall()) {
        countCall();
        m_instance->call(message, m_calls.running(call));
    } else if (m_instance && (message.method != u"tools/call" || m_instance->gate().isOpen())) {
        // A tool call with no id can't be refused, so it is sent only while nothing is guarded.
        m_instance->send(message);
    }
    if (message.cancels.isValid())
        finishRequest(message.cancels, CallOutcome::CancelledByClient, {});
}

quint64 Session::track(const Message &request, StreamRouter::StreamId stream)
{
    m_info.hasCalledTool |= request.isToolCall();
    if (m_info.client.name.isEmpty() || request.isInitialize())
        m_info.client = request.peer;
    if (!m_hasNegotiated && !request.protocolVersion.isEmpty())
        m_info.protocolVersion = request.protocolVersion;
    return m_requests.add(request, stream);
}

void Session::closeInput()
{
    if (m_input == Input::Open)
        m_isScript = m_scheduler.now() - m_quietSince < std::chrono::seconds(1);
    if (!canRelay()) {
        if (m_input == Input::Open)
            m_input = Input::ClosesAfterHeld;
        emit holding();
        return;
    }
    m_input = Input::Closed;
    updateIdleTimer();
    if (!m_isScript)
        m_instance->gate().refuseAbandoned();
    if (!m_instance || !isOpen())
        return;
    // A REA with work in a case outlives its client, so its own input stays open.
    if (!caseWork())
        m_instance->closeInput();
    else if (hasClientLeft())
        close();
}

qsizetype Session::cancel(std::optional<quint64> call)
{
    const QList<RpcId> ids = m_requests.callIds(call);
    for (const RpcId &id : ids) {
        finishRequest(id, CallOutcome::CancelledByUser,
                      rpcError(RpcCode::InternalError, u"Cancelled by the user"_s, id));
        m_instance->cancel(id, "Cancelled by the user");
    }
    const qsizetype count = ids.size() + (caseWork() ? caseWork()->cancelRescued(call) : 0);
    if (count > 0)
        m_logger.info(u"calls cancelled by the user"_s, {{u"count"_s, count}});
    return count;
}

void Session::ask(const QString &method, const QJsonObject &params, const HostRequests::Done &done)
{
    if (canRelay() || m_isParked)
        return m_instance->ask(method, params, done);
    const Text why = m_isHolding
                         ? trText("That session hasn't used REA yet. It gets one when it does.")
                         : trText("That session is still starting.");
    done(failure(ErrorCode::WrongState, m_info.end ? trText("That session has ended.") : why));
}

void Session::onReceived(const Message &message)
{
    if (!ensureRoom(message.bytes.size()))
        return;
    noteChange();
    if (message.isRequest())
        m_streams.sendRequest(message.bytes);
    else if (!m_requests.sendProgress(message))
        m_streams.sendNotification(message.bytes);
}

void Session::onReplied(const Message &reply, const QString &errorCode)
{
    if (!ensureRoom(reply.bytes.size()))
        return;
    // A stdio client may try `server/discover` first and then fall back to `initialize`, which is
    // its handshake from then on.
    noteNegotiated(reply);
    const Message *initialize = m_requests.findInitialize(reply.id);
    if (initialize && reply.kind == Message::Kind::Result)
        m_handshake.initialize = *initialize;
    finishRequest(reply.id, outcomeOf(reply), reply.bytes, errorCode);
    if (m_owedAnswer.isValid() && reply.id == m_owedAnswer)
        answerHandshake(reply);
}

void Session::noteNegotiated(const Message &reply)
{
    if (reply.protocolVersion.isEmpty())
        return;
    m_hasNegotiated = true;
    m_info.protocolVersion = reply.protocolVersion;
}

void Session::finishRequest(const RpcId &id, CallOutcome outcome, const QByteArray &reply,
                            const QString &errorCode)
{
    if (!m_requests.finish(id, outcome, reply, errorCode))
        return;
    if (m_instance)
        m_instance->gate().noteEnded(id, reply);
    m_quietSince = m_scheduler.now();
    noteChange();
    if (m_input == Input::Closed && !hasCallsInFlight() && caseWork())
        m_scheduler.callAfter({}, this, [this] { close(); });
}

/// Ends the session if the client has left so much unread that `incoming` more bytes don't fit.
bool Session::ensureRoom(qsizetype incoming)
{
    const bool fits = m_streams.makeRoom(incoming);
    if (!fits)
        end(EndReason::OutputLimit);
    return fits;
}

void Session::touch()
{
    m_standingLostAt.reset();
    m_quietSince = m_scheduler.now();
    m_idleTimer.stop();
    updateIdleTimer();
}

void Session::setKeptAlive(bool kept)
{
    m_info.keptAlive = kept;
    updateIdleTimer();
}

void Session::updateIdleTimer()
{
    // Once the input is closed nothing pauses the timer, or a call that hangs would hold the slot
    // for ever.
    const bool isPaused = m_input != Input::Closed && (m_info.keptAlive || m_streams.isAwaited());
    // A lazy connector costs nothing, and its REA is stopped when it is quiet. In a case that REA
    // may be kept, though, and an HTTP client may vanish without a word.
    const bool costsNothing = m_isHolding && m_info.transport == Transport::Stdio
                              && (!m_instance || m_info.caseName.isEmpty());
    // A connector says when its client has gone, so until then its analysis is wanted.
    const bool isOpenChat = m_info.transport == Transport::Stdio && m_info.hasCalledTool
                            && m_input != Input::Closed && !m_policy.isIdleTimeoutSet;
    if (m_isParked && !m_info.keptAlive && caseWork()->rescuedCalls().isEmpty())
        m_idleTimer.run(caseWork()->casePolicy().parkTime);
    else if (!isOpen() || isPaused || costsNothing || isOpenChat)
        m_idleTimer.stop();
    else
        m_idleTimer.run(m_policy.idleTimeout);
    noteChange();
}

void Session::onIdleTimeout()
{
    if (m_isParked)
        end(EndReason::ParkExpired);
    else if (m_info.transport == Transport::Stdio && m_policy.isIdleTimeoutSet)
        end(EndReason::IdleTimeout, u"idle timeout, by the setting idle_timeout_seconds"_s);
    else
        end(EndReason::IdleTimeout);
}

void Session::noteChange()
{
    ++m_info.revision;
    emit changed();
}

void Session::close(const QJsonObject &requestFields)
{
    if (!m_isParked)
        end(isOpen() ? EndReason::ClosedByClient : EndReason::ClientGone, {}, requestFields);
}

void Session::end(EndReason reason, const Text &detail, const QJsonObject &requestFields)
{
    if (m_isParked)
        return endParking(reason, detail);
    const Phase before = std::exchange(m_phase, Phase::Ended);
    if (before == Phase::Ended)
        return;
    const SessionEnd how = SessionEnd::now(reason, detail);
    m_info.end = how;
    updateIdleTimer();
    if (m_instance) {
        // Nothing more is relayed, but the session's snapshots go on describing the instance.
        m_instance->disconnect(this);
        connect(m_instance, &Instance::changed, this, &Session::noteChange);
    }
    if (before != Phase::Unlisted) {
        logSessionEnd(m_logger.with(before == Phase::Starting ? m_startFields : requestFields),
                      how);
        emit ending(how);
    }

    const QString why = u"Session ended: "_s + how.detail.english();
    m_calls.end(m_initializeCall, CallOutcome::SessionEnded);
    m_requests.failAll(why);
    for (const auto &[message, stream] : m_held.takeAll()) {
        if (message.isToolCall())
            recordUnsent(message);
        if (message.isRequest())
            m_streams.sendReply(stream, rpcError(RpcCode::InternalError, why, message.id));
    }
    if (before == Phase::Starting && m_handshake.initialize)
        m_owedAnswer = m_handshake.initialize->id;
    if (reason == EndReason::StartFailed)
        emit startFailed(how.detail);
    else if (m_owedAnswer.isValid() && reason != EndReason::InitializeRefused
             && reason != EndReason::ClientGone)
        emit answered(rpcError(RpcCode::InternalError, why, m_owedAnswer));
    m_streams.close();
    noteChange();
    emit finished();
}

} // namespace bridge
