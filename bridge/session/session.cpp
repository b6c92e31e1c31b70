#include "bridge/session/session.h"

#include "bridge/instance/instance.h"
#include "bridge/protocol/revisions.h"
#include "bridge/protocol/rpc_error.h"
#include "bridge/workspace/chat.h"
#include "bridge/workspace/workspace.h"

using namespace Qt::StringLiterals;

namespace bridge {

Session::Session(Transport transport, Workspace &workspace, const LaunchRequest &request,
                 QObject *parent)
    : SessionRow(parent)
    , m_config(workspace.context().config)
    , m_scheduler(workspace.context().scheduler)
    , m_seat(*this, workspace, request)
    , m_calls(m_seat)
    , m_idleTimer(m_scheduler, [this] { onIdleTimeout(); })
{
    m_info.transport = transport;
    m_info.caseName = workspace.caseName();
    setIds(SessionIds::generate());

    connect(&m_seat, &Seat::moved, this, [this] {
        if (m_state == State::Unlisted)
            admit();
        updateIdleTimer();
    });
    connect(&m_seat, &Seat::ready, this, &Session::onReady);
    connect(&m_seat, &Seat::refusedHandshake, this, &Session::onRefusedHandshake);
    connect(&m_seat, &Seat::changed, this, &Session::noteChange);
    connect(&m_seat, &Seat::draining, this, [this] {
        m_state = State::Closing;
        updateIdleTimer();
    });
    connect(&m_seat, &Seat::ended, this,
            [this](const SessionEnd &how) { end(how.reason, how.detail); });

    connect(&m_calls, &ClientCalls::accepted, this, &Session::onAccepted);
    connect(&m_calls, &ClientCalls::ended, this, &Session::onCallEnded);
    connect(&m_calls, &ClientCalls::overflowed, this, [this] { end(EndReason::OutputLimit); });
    connect(&m_calls, &ClientCalls::changed, this, &Session::noteChange);

    const StreamRouter *streams = &m_calls.streams();
    connect(streams, &StreamRouter::awaitedChanged, this, &Session::updateIdleTimer);
    connect(streams, &StreamRouter::standingStreamLost, this,
            [this] { m_standingLostAt = m_scheduler.now(); });
    connect(streams, &StreamRouter::droppedUnsent, this, [this](qsizetype count) {
        if (m_dropWarnings && m_dropWarnings->admit())
            logger().warn(u"dropped messages that the client never collected"_s,
                          {{u"count"_s, count}});
    });
}

void Session::setIds(const SessionIds &ids)
{
    m_ids = m_seat.client().ids = ids;
    m_info.id = m_seat.client().identity.sessionId = ids.session;
    m_seat.client().logger = logger().with(ids.logFields());
    m_dropWarnings.emplace(logger(), u"dropped messages"_s,
                           FloodGuard::RateLimit{.burst = 20, .perSecond = 1});
}

void Session::noteClient(const PeerInfo &client)
{
    m_info.client = client;
    m_seat.client().identity.name = client.name;
}

void Session::start(const std::optional<Message> &initialize, const QJsonObject &requestFields)
{
    m_seat.client().handshake.initialize = initialize;
    addStages(nullptr, requestFields);
    m_seat.requestInstance();
}

void Session::startLazily(const Message &first, ListingCache &cache,
                          const QJsonObject &requestFields)
{
    const LaunchRequest launch = m_config.complete(m_seat.request());
    noteClient(first.peer);
    m_info.protocolVersion = ClientKind::of(first, {}).value_or(ClientKind()).revision;
    m_info.folder = launch.folder;
    m_info.ownVariables = launch.variables.keys();
    addStages(&cache, requestFields);
    connect(m_stages.lists, &ListStage::stopped, this, &Session::updateIdleTimer);
    admit();
    open();
}

void Session::addStages(ListingCache *cache, const QJsonObject &requestFields)
{
    m_startFields = m_seat.client().startFields = requestFields;
    m_stages = Stages::addTo(m_calls.pipeline(), m_seat, cache);
    connect(m_stages.guard, &GuardStage::changed, this, &Session::noteChange);
    applySettings();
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

void Session::admit()
{
    m_state = State::Opening;
    m_info.startedAt = QDateTime::currentDateTimeUtc();
    if (const std::optional<Message> &initialize = m_seat.client().handshake.initialize) {
        noteClient(initialize->peer);
        m_owedAnswer = initialize->id;
        m_calls.beginHandshake(*initialize);
    }
    emit admitted();
}

void Session::onReady(const std::optional<Message> &answer)
{
    if (m_state != State::Opening)
        return; // This is a later REA, and the client has had its answer.
    if (answer) {
        noteNegotiated(*answer);
        m_calls.endHandshake(CallEnd::by(*answer));
    }
    open();
    if (answer)
        answerHandshake(*answer);
}

void Session::onRefusedHandshake(const Message &answer)
{
    if (m_state != State::Opening)
        return;
    m_calls.endHandshake(CallEnd::by(answer));
    answerHandshake(answer);
}

void Session::open()
{
    m_state = State::Open;
    m_seat.client().startFields = {};
    Instance *rea = instance();
    logger()
        .with(m_startFields)
        .info(u"session opened"_s, {{u"pid"_s, rea ? rea->process().child().pid() : QJsonValue()},
                                    {u"client"_s, m_info.client.name},
                                    {u"transport"_s, nameOf(m_info.transport)},
                                    {u"protocol"_s, m_info.protocolVersion}});
    touch();
}

void Session::submitHandshake(const Message &initialize)
{
    m_owedAnswer = initialize.id;
    m_calls.submit({initialize}, nullptr);
}

void Session::answerHandshake(const Message &reply)
{
    m_owedAnswer = {};
    const bool isAccepted = reply.kind == Message::Kind::Result;
    m_calls.streams().setPriming(isAccepted && revisions::primesStreams(reply.protocolVersion));
    if (!isAccepted)
        m_state = State::Closing; // The transport must not give its client the session's id.
    emit answered(reply.bytes);
    if (!isAccepted)
        finish(EndReason::InitializeRefused, {}, m_startFields);
}

void Session::onAccepted(const Message &message)
{
    if (!message.isRequest())
        return m_seat.client().handshake.noteNotification(message);
    if (m_info.client.name.isEmpty() || message.isInitialize())
        noteClient(message.peer);
    if (!m_hasNegotiated && !message.protocolVersion.isEmpty())
        m_info.protocolVersion = message.protocolVersion;
    m_info.hasCalledTool |= message.isToolCall();
    if (message.isToolCall() && m_rate.count(m_scheduler.now()))
        guard().record({"runaway"_L1});
}

void Session::onCallEnded(const Message &request, const Message &reply)
{
    // A stdio client may try `server/discover` first and then fall back to `initialize`, which is
    // its handshake from then on.
    noteNegotiated(reply);
    if (reply.kind == Message::Kind::Result && request.isInitialize())
        m_seat.client().handshake.initialize = request;
    m_quietSince = m_scheduler.now();
    noteChange();
    if (m_input == Input::Closed && m_seat.chat() && !m_calls.isBusy())
        m_scheduler.callAfter({}, this, [this] { close(); });
    if (reply.isReply() && m_owedAnswer.isValid() && reply.id == m_owedAnswer)
        answerHandshake(reply);
}

void Session::noteNegotiated(const Message &reply)
{
    if (reply.protocolVersion.isEmpty())
        return;
    m_hasNegotiated = true;
    m_info.protocolVersion = reply.protocolVersion;
}

void Session::ask(const QString &method, const QJsonObject &params, const Call::Callback &done)
{
    if (canRelay() && instance() && instance()->isServing())
        return instance()->calls().ask(method, params, done);
    const Text why = isLazy() || (m_seat.chat() && !instance())
                         ? trText("That session hasn't used REA yet. It gets one when it does.")
                         : trText("That session is still starting.");
    done(failure(ErrorCode::WrongState, m_info.end ? trText("That session has ended.") : why));
}

void Session::setPaused(bool isPaused)
{
    if (std::exchange(m_info.isPaused, isPaused) == isPaused)
        return;
    if (isOpen() && !isLazy())
        guard().record({isPaused ? "paused"_L1 : "resumed"_L1});
    applySettings();
}

void Session::noteNewCase(const QString &name)
{
    m_info.hasOldCase = name != caseName();
    m_info.newCaseName = name;
    applySettings();
}

void Session::applySettings()
{
    if (m_stages.guard)
        m_stages.guard->enforce(guardIn(m_config), m_info.isPaused);
    updateIdleTimer();
}

void Session::closeInput()
{
    if (m_input != Input::Open)
        return;
    m_input = Input::Ending;
    m_isScript = m_scheduler.now() - m_quietSince < std::chrono::seconds(1);
    if (m_stages.lists)
        m_stages.lists->noteEndOfInput();
    connect(&m_calls.pipeline(), &Pipeline::settled, this, &Session::onSettled);
    m_calls.pipeline().wake();
}

/// Passes the end of the client's input on to REA, once no message is left that must go first.
void Session::onSettled()
{
    if (!canRelay())
        return;
    if (std::exchange(m_input, Input::Closed) == Input::Ending) {
        updateIdleTimer();
        if (!m_isScript)
            guard().refuseAbandoned();
        if (isOpen() && m_seat.chat() && hasClientLeft())
            close();
    }
    // The REAs of a case outlive their chats, so their input stays open.
    if (isOpen() && !m_seat.chat() && !m_calls.pipeline().firstWaiting())
        instance()->closeInput();
}

/// Whether a chat in a case whose input has ended waits for nothing more.
bool Session::hasClientLeft() const
{
    // A script waits for its replies. Any other client closes its input because it is quitting.
    const QList<CallPtr> calls = m_calls.listed();
    return std::all_of(calls.begin(), calls.end(), [this](const CallPtr &call) {
        const CallPtr atRea = call->atRea();
        const bool isAtRea =
            atRea->state == Call::State::Running && atRea->instance && atRea->instance->work();
        return !m_isScript && isAtRea && atRea->instance->work()->canRescue(*atRea);
    });
}

void Session::touch()
{
    m_standingLostAt.reset();
    m_quietSince = m_scheduler.now();
    m_idleTimer.stop();
    updateIdleTimer();
}

void Session::updateIdleTimer()
{
    // Once the input is closed nothing pauses the timer, or a call that hangs would hold the slot
    // for ever.
    const bool isPaused =
        m_input != Input::Closed && (m_info.keptAlive || m_calls.streams().isAwaited());
    // A lazy connector costs nothing, and its REA is stopped when it is quiet. In a case that REA
    // may be kept, though, and an HTTP client may vanish without a word.
    const bool costsNothing = isLazy() && m_info.transport == Transport::Stdio
                              && (!instance() || m_info.caseName.isEmpty());
    // A connector says when its client has gone, so until then its analysis is wanted.
    const bool isOpenChat = m_info.transport == Transport::Stdio && m_info.hasCalledTool
                            && m_input != Input::Closed && !m_config.isIdleTimeoutSet;
    if (!isOpen() || isPaused || costsNothing || isOpenChat)
        m_idleTimer.stop();
    else
        m_idleTimer.run(m_config.idleTimeout);
    noteChange();
}

void Session::onIdleTimeout()
{
    if (m_info.transport == Transport::Stdio && m_config.isIdleTimeoutSet)
        end(EndReason::IdleTimeout, u"idle timeout, by the setting idle_timeout_seconds"_s);
    else
        end(EndReason::IdleTimeout);
}

void Session::close(const QJsonObject &requestFields)
{
    finish(isOpen() ? EndReason::ClosedByClient : EndReason::ClientGone, {}, requestFields);
}

void Session::finish(EndReason reason, const Text &detail, const QJsonObject &requestFields)
{
    const State before = std::exchange(m_state, State::Ended);
    if (before == State::Ended)
        return;
    const SessionEnd how = SessionEnd::now(reason, detail);
    m_info.end = how;
    updateIdleTimer();
    if (isLazy())
        m_stages.lists->stop(reason == EndReason::StartFailed ? how.detail : Text());
    if (before != State::Unlisted) {
        logSessionEnd(logger().with(before == State::Opening ? m_startFields : requestFields), how);
        emit ending(how);
    }

    const QString why = u"Session ended: "_s + how.detail.english();
    m_calls.close(why);
    if (reason == EndReason::StartFailed)
        emit startFailed(how.detail);
    else if (m_owedAnswer.isValid() && reason != EndReason::ClientGone)
        emit answered(rpcError(RpcCode::InternalError, why, m_owedAnswer));
    m_calls.streams().close();
    emit finished();
}

SessionState Session::state() const
{
    if (!isOpen())
        return m_state < State::Open ? SessionState::Starting : SessionState::Stopping;
    if (!instance() && (isLazy() || (m_seat.chat() && !m_calls.isBusy())))
        return SessionState::Waiting;
    if (!m_calls.isBusy())
        return SessionState::Idle;
    return canRelay() && instance() && instance()->hasSentMessage() ? SessionState::Busy
                                                                    : SessionState::Starting;
}

Desk *Session::desk() const
{
    return m_seat.chat() ? m_seat.chat()->shownDesk() : nullptr;
}

ClientActivity Session::activity() const
{
    return {.state = state(),
            .canReconnect = m_info.transport == Transport::Stdio && m_input != Input::Closed,
            .hasCalledTool = m_info.hasCalledTool,
            .isKeptAlive = m_info.keptAlive,
            .isPlainHttp = m_info.isPlainHttp(),
            .isAwaitingReply = m_calls.streams().isAwaited(),
            .quietSince = m_quietSince,
            .standingLostAt = m_standingLostAt};
}

SessionInfo Session::clientInfo() const
{
    SessionInfo info = m_info;
    info.state = state();
    info.idleDeadline = m_idleTimer.deadline();
    info.currentCall = m_calls.current();
    info.requestsInFlight = m_calls.listed().size();
    info.isRunaway = m_rate.isRunaway(m_scheduler.now());
    if (m_stages.guard)
        m_stages.guard->describe(info);
    return info;
}

} // namespace bridge
