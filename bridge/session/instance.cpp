#include "bridge/session/instance.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/protocol/envelope.h"
#include "bridge/protocol/rpc_error.h"
#include "bridge/protocol/stand_in.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

Instance::Instance(LaunchRequest request, std::unique_ptr<ChildProcess> child,
                   const SessionPolicy &policy, Scheduler &scheduler, const Logger &logger,
                   QObject *parent)
    : QObject(parent)
    , m_request(std::move(request))
    , m_policy(policy)
    , m_scheduler(scheduler)
    , m_logger(logger)
    , m_startLogger(logger)
    , m_child(std::move(child))
    , m_output(*m_child, logger)
    , m_reloader(*m_child, policy)
    , m_cancelWatch(*m_child, scheduler)
    , m_observer(policy.makeObserver ? policy.makeObserver() : nullptr)
    , m_gate(scheduler, [this]() -> ToolCatalog & { return toolCatalog(); })
    , m_replay([this](const QByteArray &line) { m_child->writeLine(line); })
    , m_startTimer(scheduler.makeTimer([this] { onStartTimeout(); }))
{
    connect(&m_output, &ReaOutput::received, this, &Instance::onMessage);
    connect(&m_output, &ReaOutput::receiving, this, &Instance::onReceiving);
    connect(&m_output, &ReaOutput::wroteErrors, this, &Instance::changed);
    connect(&m_output, &ReaOutput::finished, this, &Instance::onProcessDone);
    connect(m_child.get(), &ChildProcess::started, this, [this] {
        m_startLogger.info(u"REA started"_s, {{u"pid"_s, pid()}});
        emit changed();
    });
    connect(m_child.get(), &ChildProcess::errorOutput, this,
            [this](const QByteArray &bytes) { m_reloader.readErrors(bytes); });
    connect(m_child.get(), &ChildProcess::gone, this, &Instance::gone);
    connect(&m_cancelWatch, &CancelWatch::changed, this, &Instance::changed);
    connect(&m_gate, &CallGate::changed, this, &Instance::onGateChanged);
}

void Instance::launch()
{
    if (std::exchange(m_isLaunchRequested, true))
        return;
    m_launchSettings = m_policy.launchSettingsFor(m_request);
    m_policy.resolveLaunch(m_request, this,
                           [this](const Result<Launch> &found) { startProcess(found); });
}

void Instance::prepare(const Handshake &handshake, const QJsonObject &logFields)
{
    if (isReady())
        emit ready(std::nullopt);
    if (m_phase != Phase::Unused)
        return;
    m_phase = Phase::Preparing;
    m_startLogger = m_logger.with(logFields);
    m_handshake = handshake;
    if (handshake.initialize)
        m_hostRequests.noteClientRequest(*handshake.initialize);
    awaitStart();

    m_earlyBytes = 0;
    for (const Message &message : std::exchange(m_earlyMessages, {}))
        passOn(message);
    if (m_isLaunched)
        sendHandshake();
    else
        launch();
}

void Instance::startProcess(const Result<Launch> &launch)
{
    if (m_phase == Phase::Ended)
        return;
    m_obstacle = launch ? launch->obstacle : launch.error().message();
    if (!launch)
        return end(EndReason::StartFailed, m_obstacle);
    m_isLaunched = true;
    m_fingerprint = launch->fingerprint;
    m_reloader.noteLaunch(*launch);
    m_savesAtExit = launch->shortestGrace > 0s;
    m_sandbox = launch->sandbox;
    m_child->start(*launch, std::max(m_policy.stopGrace, launch->shortestGrace));
    sendHandshake();
}

void Instance::sendHandshake()
{
    if (m_phase != Phase::Preparing)
        return;
    m_replay.start(m_handshake);
    if (!m_replay.isWaiting())
        becomeReady(std::nullopt);
}

void Instance::becomeReady(const std::optional<Message> &answer)
{
    m_startTimer->stop();
    m_phase = Phase::Ready;
    emit ready(answer);
}

void Instance::awaitStart()
{
    m_startTimeout = m_policy.startTimeout;
    m_startTimer->start(m_startTimeout);
}

void Instance::onStartTimeout()
{
    end(EndReason::StartFailed,
        u"REA didn't answer %1 within %2 s"_s
            .arg(m_handshake.initialize ? "initialize"_L1 : "the first request"_L1)
            .arg(m_startTimeout.count()));
}

void Instance::send(const Message &message)
{
    if (message.isRequest())
        track(message);
    m_child->writeLine(message.bytes);
    if (m_observer)
        m_observer->clientSent(message);
    if (message.cancels.isValid() && untrack(message.cancels, true))
        drainIfDone();
}

void Instance::call(const Message &request, const CallInfo & /*info*/)
{
    if (m_gate.isOpen())
        return send(request);
    expect(request);
    if (!m_hasSentMessage && m_inFlight.isEmpty() && m_gate.heldCount() == 0)
        proveStart();
    m_gate.submit(request, m_gate.continuesApproved(request),
                  [this, request](const CallGate::Decision &decision) {
                      if (!decision.refusal.isEmpty())
                          passOnReply(denialOf(request, decision), decision.code);
                      else if (isReady())
                          send(request);
                  });
}

Message Instance::denialOf(const Message &request, const CallGate::Decision &decision)
{
    return stand_in::denial(request, decision.refusal.english()
                                         + u" REA Bridge didn't run it. Don't try another way to "
                                           "do the same; ask the user."_s);
}

ToolCatalog &Instance::toolCatalog()
{
    if (!m_catalog)
        m_catalog = m_policy.makeToolCatalog(*this);
    return *m_catalog;
}

void Instance::onGateChanged()
{
    if (m_gate.heldCount() == 0 && std::exchange(m_closesInputAfterGate, false))
        closeInput();
    emit changed();
}

void Instance::cancel(const RpcId &id, const char *reason)
{
    if (!untrack(id, true))
        return;
    m_child->writeLine(cancellation(id, reason));
    drainIfDone();
}

void Instance::expect(const Message &request)
{
    m_hostRequests.noteClientRequest(request);
    if (!m_hasSentMessage && !m_startTimer->isActive())
        awaitStart();
}

void Instance::ask(const QString &method, const QJsonObject &params, const HostRequests::Done &done)
{
    if (const Result<QByteArray> line = m_hostRequests.begin(method, params, done))
        m_child->writeLine(*line);
    else
        done(failure(line.error()));
}

void Instance::callTool(const QString &tool, const QJsonObject &arguments,
                        const HostRequests::Done &done)
{
    ask(u"tools/call"_s, {{u"name"_s, tool}, {u"arguments"_s, arguments}},
        [this, tool, done](const Result<QByteArray> &bytes) {
            for (const Message &reply : readServerLine(bytes.value_or(QByteArray()))) {
                if (m_observer && reply.kind == Message::Kind::Result && !reply.isToolError)
                    m_observer->serverAnswered(tool, reply);
            }
            emit changed();
            done(bytes);
        });
}

/// A tool call may take an hour without any output. So REA first gets a request that it answers at
/// once, which shows that it has started.
void Instance::proveStart()
{
    ask(u"server/discover"_s, {}, [](const Result<QByteArray> &) {});
}

void Instance::track(const Message &request)
{
    m_hostRequests.noteClientRequest(request);
    // Without a handshake, the start timeout applies to REA's first message instead.
    if (!m_hasSentMessage && m_inFlight.isEmpty()) {
        awaitStart();
        if (request.isToolCall())
            proveStart();
    }
    m_inFlight.insert(request.id,
                      {request.isToolCall() ? request.name : QString(), request.isSubscription,
                       request.isToolCall() && m_sandbox.shows ? request.bytes : QByteArray()});
    m_callsInFlight += request.isSubscription ? 0 : 1;
}

std::optional<Instance::Request> Instance::untrack(const RpcId &id, bool isCancelled)
{
    if (!m_inFlight.contains(id))
        return std::nullopt;
    Request request = m_inFlight.take(id);
    m_callsInFlight -= request.isSubscription ? 0 : 1;
    // The CPU time of a later tool call says nothing about a cancelled one, so the watch starts
    // over when that call ends.
    if (!request.tool.isEmpty() && (isCancelled || m_cancelWatch.isWatching()))
        m_cancelWatch.start();
    // REA never answers a cancelled request, so its silence is no failure to start.
    if (m_inFlight.isEmpty())
        m_startTimer->stop();
    return request;
}

void Instance::closeInput()
{
    m_closesInputAfterGate = m_gate.heldCount() > 0;
    if (m_closesInputAfterGate)
        return;
    m_isInputClosed = true;
    m_child->closeInput();
    drainIfDone();
}

void Instance::drainIfDone()
{
    if (!isReady() || !m_isInputClosed || m_callsInFlight > 0)
        return;
    m_phase = Phase::Draining;
    m_child->stop();
    emit draining();
}

void Instance::reload()
{
    m_reloader.request();
    emit changed();
}

void Instance::onReceiving(qsizetype bytes)
{
    emit receiving(bytes);
    // A session applies this limit too, but the instance may have no session.
    if (m_earlyBytes + bytes > limits::undeliveredOutputBytes)
        end(EndReason::OutputLimit);
}

void Instance::onMessage(const Message &message)
{
    if (!std::exchange(m_hasSentMessage, true)) {
        if (isReady())
            m_startTimer->stop();
        emit firstMessageReceived();
    }
    if (message.isReply())
        return onReply(message);
    if (m_observer)
        m_observer->serverSent(message);
    if (m_phase == Phase::Unused)
        keepForFirstClient(message);
    else
        passOn(message);
}

/// A client that gets a warm spare must see the same messages as one that gets a new REA.
void Instance::keepForFirstClient(const Message &message)
{
    m_earlyMessages.push_back(message);
    m_earlyBytes += message.bytes.size();
    if (std::ssize(m_earlyMessages) > limits::keptMessages) {
        m_earlyBytes -= m_earlyMessages.front().bytes.size();
        m_earlyMessages.pop_front();
    }
    if (m_earlyBytes > limits::undeliveredOutputBytes)
        end(EndReason::OutputLimit);
}

void Instance::onReply(const Message &reply)
{
    m_reloader.readReply(reply);
    switch (m_replay.readReply(reply)) {
    case HandshakeReplay::Outcome::Accepted:
        return becomeReady(reply);
    case HandshakeReplay::Outcome::Refused:
        emit refusedHandshake(reply);
        return end(EndReason::InitializeRefused);
    case HandshakeReplay::Outcome::NotTheAnswer:
        break;
    }
    if (const std::optional<Request> request = untrack(reply.id, false)) {
        const QString errorCode =
            m_observer ? m_observer->serverAnswered(request->tool, reply) : QString();
        if (reply.isToolError && !request->call.isEmpty())
            passOnReply(sandboxHints().addedTo(reply, request->call), errorCode);
        else
            passOnReply(reply, errorCode);
        drainIfDone();
    } else if (!m_hostRequests.finish(reply)) {
        m_logger.debug(u"dropped a reply to no request in flight"_s,
                       {{u"bytes"_s, reply.bytes.size()}});
    }
}

void Instance::onProcessDone(const ExitStatus &status)
{
    m_exit = status;
    if (m_phase == Phase::Ended)
        return;
    if (m_isInputClosed && (m_hasSentMessage || m_phase == Phase::Draining))
        return end(EndReason::ClosedByClient);

    m_wasEndedByExit = true;
    const QString exit = u"REA "_s + status.describe();
    if (m_hasSentMessage && isReady())
        return end(EndReason::ReaExited, exit);
    const Text hint = m_sandbox.shows && status.kind == ExitStatus::Kind::Exited
                          ? sandboxHints().forFailedStart(m_output.errorSummary())
                          : Text();
    end(EndReason::StartFailed,
        Text::join({exit, m_obstacle.isEmpty() ? m_output.errorSummary() : m_obstacle, hint},
                   u". "));
}

void Instance::end(EndReason reason, const Text &detail)
{
    if (std::exchange(m_phase, Phase::Ended) == Phase::Ended)
        return;
    m_end = SessionEnd::now(reason, detail);
    m_startTimer->stop();
    m_cancelWatch.stop();
    m_gate.clear();
    m_output.discardStdout();
    m_earlyMessages.clear();
    m_inFlight.clear();
    m_callsInFlight = 0;
    emit ended(*m_end);
    m_hostRequests.failAll(trText("The session ended before REA answered."));

    if (m_isLaunched)
        m_child->stop();
    else
        m_scheduler.callAfter(0ms, this, [this] { emit gone(); });
}

void Instance::kill()
{
    m_child->kill();
}

void Instance::describe(SessionInfo &info) const
{
    info.pid = pid();
    info.treeRootPid = m_child->treeRootPid();
    info.folder = m_request.folder;
    info.ownVariables = m_request.variables.keys();
    info.server = server();
    info.exit = m_exit;
    info.wasEndedByExit = m_wasEndedByExit;
    info.hasOldLaunch = hasOldLaunch();
    info.reload = m_reloader.state();
    info.observed = observed();
    info.approvals = m_gate.approvals();
    info.heldCalls = m_gate.heldCount();
    info.sandbox = sandbox();
    if (sandbox() != SandboxMode::Off)
        info.sharedFolder = m_child->temporaryFolder();
    if (info.state == SessionState::Idle && m_cancelWatch.isComputing()) {
        info.isComputingAfterCancel = true;
        info.state = SessionState::Busy;
    }
}

} // namespace bridge
