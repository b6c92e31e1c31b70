#include "bridge/session/session.h"

#include "bridge/protocol/revisions.h"
#include "bridge/protocol/rpc_error.h"

#include <QUuid>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

QString newUuid()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

LogLevel severityOf(EndReason reason)
{
    if (reason == EndReason::StartFailed)
        return LogLevel::Error;
    return isFault(reason) ? LogLevel::Warn : LogLevel::Info;
}

CallOutcome outcomeOf(const Message &reply)
{
    if (reply.kind == Message::Kind::Error)
        return CallOutcome::ProtocolError;
    return reply.isToolError ? CallOutcome::ToolError : CallOutcome::Done;
}

qsizetype countRequests(const QList<Message> &messages)
{
    return std::count_if(messages.begin(), messages.end(), std::mem_fn(&Message::isRequest));
}

} // namespace

Session::Session(const SessionPolicy &policy, LaunchRequest request, const Logger &logger,
                 QObject *parent)
    : QObject(parent)
    , m_policy(policy)
    , m_request(std::move(request))
    , m_info{.id = newUuid(),
             .folder = m_request.folder,
             .ownVariables = m_request.variables.keys(),
             .startedAt = QDateTime::currentDateTimeUtc()}
    , m_logger(logger.with({{u"connection_id"_s, newUuid()}, {u"session_id"_s, m_info.id}}))
    , m_startLogger(m_logger)
    , m_rea(policy.keeperPath, m_logger)
    , m_reloader(m_rea.child(), policy)
    , m_observer(policy.makeObserver ? policy.makeObserver() : nullptr)
    , m_streams({})
    , m_dropWarnings(m_logger, u"dropped messages"_s, {.burst = 20, .perSecond = 1})
{
    connect(&m_rea, &ReaProcess::received, this, &Session::route);
    connect(&m_rea, &ReaProcess::receiving, this, &Session::ensureRoom);
    connect(&m_rea, &ReaProcess::wroteErrors, this, &Session::noteChange);
    connect(&m_rea, &ReaProcess::exited, this, &Session::onExited);
    connect(&m_rea.child(), &ChildProcess::started, this, [this] {
        m_info.pid = m_rea.child().pid();
        m_startLogger.info(u"REA started"_s, {{u"pid"_s, m_info.pid}});
        noteChange();
    });
    connect(&m_rea.child(), &ChildProcess::errorOutput, this,
            [this](const QByteArray &bytes) { m_reloader.readErrors(bytes); });
    connect(&m_rea.child(), &ChildProcess::gone, this, &Session::gone);
    connect(&m_cancelWatch, &CancelWatch::changed, this, &Session::noteChange);

    connect(&m_streams, &StreamRouter::awaitedChanged, this, &Session::updateIdleTimer);
    connect(&m_streams, &StreamRouter::standingStreamLost, this,
            [this] { m_standingLostAt = Clock::now(); });
    connect(&m_streams, &StreamRouter::droppedUnsent, this, [this](qsizetype count) {
        if (m_dropWarnings.admit())
            m_logger.warn(u"dropped messages that the client never collected"_s,
                          {{u"count"_s, count}});
    });

    for (QTimer *timer : {&m_startTimer, &m_idleTimer}) {
        timer->setSingleShot(true);
        timer->setTimerType(Qt::PreciseTimer); // A coarse one may fire 5% early.
    }
    m_startTimer.callOnTimeout(this, [this] {
        end(EndReason::StartFailed,
            u"REA didn't answer %1 within %2 s"_s
                .arg(m_initialize ? "initialize"_L1 : "the first request"_L1)
                .arg(m_startTimer.interval() / 1000));
    });
    m_idleTimer.callOnTimeout(this, [this] { end(EndReason::IdleTimeout); });
}

void Session::warmUp()
{
    if (std::exchange(m_warming, true))
        return;
    m_launchSettings = m_policy.launchSettings;
    m_policy.resolveLaunch(m_request, this, [this](const Result<Launch> &found) { launch(found); });
}

void Session::start(Transport transport, const std::optional<Message> &initialize,
                    const QJsonObject &requestFields)
{
    m_hasClient = true;
    m_info.transport = transport;
    m_info.startedAt = QDateTime::currentDateTimeUtc();
    m_startLogger = m_logger.with(requestFields);
    m_initialize = initialize;
    if (initialize) {
        m_info.client = initialize->peer;
        m_asides.follow(*initialize);
        m_initializeCall = m_calls.begin(*initialize);
    }
    m_startTimer.start(m_policy.startTimeout);
    noteChange();
    if (m_launched)
        greet();
    else
        warmUp();
}

void Session::launch(const Result<Launch> &found)
{
    if (m_phase != Phase::Starting)
        return;
    m_obstacle = found ? found->obstacle : found.error();
    if (!found) {
        end(EndReason::StartFailed, found.error());
        return;
    }
    m_launched = true;
    m_reloader.noteLaunch(*found);
    m_rea.child().start(*found, m_policy.stopGrace);
    if (m_hasClient)
        greet();
}

void Session::onExited(const ExitStatus &status)
{
    m_info.exit = status;
    const QString exit = u"REA "_s + status.describe();
    if (m_isInputClosed && (m_hasReaSpoken || m_phase == Phase::Draining))
        end(EndReason::ClosedByClient);
    else if (m_hasReaSpoken && isOpen())
        end(EndReason::ReaExited, exit);
    else
        end(EndReason::StartFailed,
            Text::join({exit, m_obstacle.isEmpty() ? m_rea.lastWords() : m_obstacle}, u". "));
}

void Session::greet()
{
    if (m_initialize)
        m_rea.child().writeLine(m_initialize->bytes);
    else
        open();
}

void Session::completeHandshake(const Message &answer)
{
    m_calls.end(m_initializeCall, outcomeOf(answer), answer.bytes.size());
    if (answer.kind == Message::Kind::Error) {
        emit answered(answer.bytes);
        end(EndReason::InitializeRefused);
        return;
    }
    m_streams.setPriming(revisions::primesStreams(answer.protocolVersion));
    open();
    emit answered(answer.bytes);
}

void Session::open()
{
    m_startTimer.stop();
    m_phase = Phase::Open;
    m_startLogger.info(u"session opened"_s, {{u"pid"_s, m_info.pid},
                                             {u"client"_s, m_info.client.name},
                                             {u"transport"_s, nameOf(m_info.transport)},
                                             {u"protocol"_s, m_info.protocolVersion}});
    touch();
    emit opened();
}

void Session::deliverAnswer(const QByteArray &answer, StreamSink *sink)
{
    m_streams.sendReply(m_streams.openForReplies(sink, 1), answer);
}

std::optional<QString> Session::overload(const QList<Message> &messages) const
{
    if (m_requests.size() + countRequests(messages) > limits::requestsInFlight)
        return u"Too many requests in flight in this session; retry later"_s;
    qint64 unread = m_rea.child().unreadInput();
    for (const Message &message : messages)
        unread += message.bytes.size();
    if (unread > limits::unreadInputBytes)
        return u"REA isn't reading its input; retry later"_s;
    return std::nullopt;
}

void Session::submit(const QList<Message> &messages, StreamSink *sink)
{
    const bool hasCalls = std::any_of(messages.begin(), messages.end(), [](const Message &message) {
        return message.isRequest() && !message.isSubscription;
    });
    const StreamRouter::StreamId stream =
        sink ? m_streams.openForReplies(sink, countRequests(messages), hasCalls) : 0;
    for (const Message &message : messages) {
        if (message.isRequest())
            track(message, stream);
        m_rea.child().writeLine(message.bytes);
        if (m_observer)
            m_observer->clientSent(message);
        if (message.cancels.isValid())
            settle(message.cancels, CallOutcome::CancelledByClient, {});
    }
    noteChange();
}

void Session::track(const Message &request, StreamRouter::StreamId stream)
{
    m_asides.follow(request);
    if (!m_hasReaSpoken && m_requests.size() == 0)
        awaitFirstOutput(request);
    m_requests.add(request.id, {stream, request.progressToken,
                                request.isSubscription ? 0 : m_calls.begin(request)});
    m_info.hasCalledTool |= request.isToolCall();
    if (m_info.client.name.isEmpty() || request.isInitialize())
        m_info.client = request.peer;
    if (!m_hasNegotiated && !request.protocolVersion.isEmpty())
        m_info.protocolVersion = request.protocolVersion;
}

/// A session without a handshake has the start timeout for REA's first message.
void Session::awaitFirstOutput(const Message &request)
{
    m_startTimer.start(m_policy.startTimeout);
    // A tool may rightly be silent for an hour, so REA first gets a question that it answers at
    // once.
    if (request.isToolCall())
        ask(u"server/discover"_s, {}, [](const Result<QByteArray> &) {});
}

void Session::closeInput()
{
    m_isInputClosed = true;
    m_rea.child().closeInput();
    updateIdleTimer();
    drainIfDone();
}

void Session::drainIfDone()
{
    if (!isOpen() || !m_isInputClosed || m_requests.callCount() > 0)
        return;
    m_phase = Phase::Draining;
    m_rea.child().stop();
    updateIdleTimer();
}

int Session::cancel(std::optional<quint64> call)
{
    int count = 0;
    for (const RpcId &id : m_requests.ids()) {
        const quint64 number = m_requests.find(id).value_or(OpenRequests::Request()).call;
        if (number == 0 || number != call.value_or(number))
            continue;
        m_rea.child().writeLine(cancellation(id, "Cancelled by the user"));
        settle(id, CallOutcome::CancelledByUser,
               rpcError(RpcCode::InternalError, u"Cancelled by the user"_s, id));
        ++count;
    }
    if (count > 0)
        m_logger.info(u"calls cancelled by the user"_s, {{u"count"_s, count}});
    return count;
}

void Session::ask(const QString &method, const QJsonObject &params, const Asides::Done &done)
{
    const Result<QByteArray> line =
        isOpen() ? m_asides.begin(method, params, done)
                 : failure(ErrorCode::WrongState, m_info.end
                                                      ? trText("That session has ended.")
                                                      : trText("That session is still starting."));
    if (line)
        m_rea.child().writeLine(*line);
    else
        done(failure(line.error()));
}

void Session::reload()
{
    m_reloader.request();
    noteChange();
}

void Session::route(const Message &message)
{
    if (!ensureRoom(message.bytes.size()))
        return;
    if (!std::exchange(m_hasReaSpoken, true)) {
        if (isOpen())
            m_startTimer.stop();
        emit cameUp(m_obstacle);
    }
    if (message.isReply())
        return routeReply(message);
    if (m_observer)
        m_observer->serverSent(message);
    noteChange();
    if (message.isRequest()) {
        m_streams.sendRequest(message.bytes);
    } else if (const auto holder = m_requests.holderOf(message.progressToken)) {
        m_streams.sendProgress(holder->stream, message.bytes);
        if (message.progress)
            m_calls.noteProgress(holder->call, *message.progress);
    } else {
        m_streams.sendNotification(message.bytes);
    }
}

void Session::routeReply(const Message &reply)
{
    // A client whose probe came to nothing falls back to `initialize`, whose result then counts.
    if (!reply.protocolVersion.isEmpty()) {
        m_hasNegotiated = true;
        m_info.protocolVersion = reply.protocolVersion;
    }
    if (!m_isIdentified && !(reply.protocolVersion.isEmpty() && reply.peer.version.isEmpty())) {
        m_isIdentified = true;
        m_info.server = reply.peer;
        m_reloader.identify(reply.peer);
    }
    if (const auto request = m_requests.find(reply.id); request && m_observer)
        m_calls.noteError(request->call,
                          m_observer->serverAnswered(m_calls.toolOf(request->call), reply));

    if (m_phase == Phase::Starting && m_initialize && reply.id == m_initialize->id)
        completeHandshake(reply);
    else if (!settle(reply.id, outcomeOf(reply), reply.bytes) && !m_asides.take(reply))
        m_logger.debug(u"dropped a reply to no request in flight"_s,
                       {{u"bytes"_s, reply.bytes.size()}});
}

bool Session::settle(const RpcId &id, CallOutcome outcome, const QByteArray &reply)
{
    const std::optional<OpenRequests::Request> request = m_requests.take(id);
    if (!request)
        return false;
    const bool isCancelled =
        outcome == CallOutcome::CancelledByClient || outcome == CallOutcome::CancelledByUser;
    // What a later call has used says nothing about the cancelled one, so the watch starts over.
    if (!m_calls.toolOf(request->call).isEmpty() && (isCancelled || m_cancelWatch.isWatching()))
        m_cancelWatch.start(m_rea.child().treeRootPid());
    m_calls.end(request->call, outcome, reply.size());
    m_quietSince = Clock::now();
    if (reply.isEmpty())
        m_streams.skipReply(request->stream);
    else
        m_streams.sendReply(request->stream, reply);
    if (m_requests.size() == 0)
        m_startTimer.stop(); // REA never answers a request that was cancelled.
    drainIfDone();
    noteChange();
    return true;
}

void Session::noteChange()
{
    ++m_info.revision;
    emit changed();
}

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
    m_quietSince = Clock::now();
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
    if (!isOpen() || (!m_isInputClosed && (m_info.keptAlive || m_streams.isAwaited()))) {
        m_idleTimer.stop();
        m_info.idleDeadline.reset();
    } else if (!m_idleTimer.isActive()) {
        m_idleTimer.start(m_policy.idleTimeout);
        m_info.idleDeadline = Clock::now() + m_policy.idleTimeout;
    }
    noteChange();
}

void Session::applyPolicy()
{
    m_info.hasOldLaunch = m_launchSettings != m_policy.launchSettings;
    noteChange();
    if (m_idleTimer.intervalAsDuration() != m_policy.idleTimeout) {
        m_idleTimer.stop();
        updateIdleTimer();
    }
}

void Session::end(EndReason reason, const Text &detail, const QJsonObject &requestFields)
{
    if (m_phase == Phase::Ended)
        return;
    const Text why = detail.isEmpty() ? explain(reason) : detail;
    (m_phase == Phase::Starting ? m_startLogger : m_logger.with(requestFields))
        .write(severityOf(reason), u"session ended"_s,
               {{u"reason"_s, nameOf(reason)}, {u"detail"_s, why.english()}});
    const bool wasStarting = std::exchange(m_phase, Phase::Ended) == Phase::Starting;
    m_info.end = {reason, why, QDateTime::currentDateTimeUtc()};
    m_startTimer.stop();
    updateIdleTimer();
    m_rea.ignoreOutput();
    emit ending(*m_info.end);

    m_calls.end(m_initializeCall, CallOutcome::SessionEnded);
    m_asides.failAll(trText("The session ended before REA answered."));
    const auto errorFor = [&why](const RpcId &id) {
        return rpcError(RpcCode::InternalError, u"Session ended: "_s + why.english(), id);
    };
    for (const RpcId &id : m_requests.ids())
        settle(id, CallOutcome::SessionEnded, errorFor(id));
    if (reason == EndReason::StartFailed)
        emit startFailed(why, !m_obstacle.isEmpty());
    else if (wasStarting && m_initialize && reason != EndReason::InitializeRefused
             && reason != EndReason::ClientGone)
        emit answered(errorFor(m_initialize->id));
    m_streams.close();

    if (m_launched)
        m_rea.child().stop();
    else
        QMetaObject::invokeMethod(this, &Session::gone, Qt::QueuedConnection);
}

void Session::force()
{
    m_rea.child().kill();
}

SessionState Session::state() const
{
    if (isOpen() && m_requests.callCount() == 0)
        return SessionState::Idle;
    if (isOpen())
        return m_hasReaSpoken ? SessionState::Busy : SessionState::Starting;
    return m_phase == Phase::Starting ? SessionState::Starting : SessionState::Stopping;
}

bool Session::couldYield() const
{
    return m_info.transport == Transport::Stdio && m_phase != Phase::Ended && !m_isInputClosed
           && !m_info.hasCalledTool && !m_info.keptAlive;
}

std::optional<Clock::time_point> Session::dispensableSince() const
{
    // A client that was just answered usually has its next request on the way.
    constexpr std::chrono::milliseconds lull(300);
    if (couldYield() && state() == SessionState::Idle && Clock::now() - m_quietSince > lull)
        return m_quietSince;
    const bool abandoned = isOpen() && !m_info.keptAlive && m_standingLostAt
                           && !m_streams.isAwaited()
                           && Clock::now() - *m_standingLostAt > limits::abandonedAfter;
    return abandoned ? m_standingLostAt : std::nullopt;
}

SessionInfo Session::info() const
{
    SessionInfo info = m_info;
    info.isComputingAfterCancel = state() == SessionState::Idle && m_cancelWatch.isComputing();
    info.state = info.isComputingAfterCancel ? SessionState::Busy : state();
    info.keeperPid = m_rea.child().treeRootPid();
    info.currentCall = m_calls.current();
    info.requestsInFlight = m_requests.callCount();
    info.reload = m_reloader.state();
    if (m_observer)
        info.observed = m_observer->facts();
    return info;
}

SessionDetail Session::detail() const
{
    return {info(), m_calls.all(), m_rea.lastErrorLines()};
}

} // namespace bridge
