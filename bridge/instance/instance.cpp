#include "bridge/instance/instance.h"

#include "bridge/base/fixed_limits.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

Instance::Instance(const SessionIds &ids, const LaunchRequest &request,
                   std::unique_ptr<ChildProcess> child, const Context &context, QObject *parent)
    : QObject(parent)
    , m_ids(ids)
    , m_context{context.config, context.scheduler, context.logger.with(ids.logFields())}
    , m_startLogger(logger())
    , m_process(request, std::move(child), context.config, logger())
    , m_calls(m_process, m_context)
    , m_replay([this](const QByteArray &line) { m_process.child().writeLine(line); })
    , m_startTimer(context.scheduler.makeTimer([this] { onStartTimeout(); }))
{
    connect(&m_process, &ReaProcess::launched, this, &Instance::sendHandshake);
    connect(&m_process, &ReaProcess::notFound, this,
            [this](const Text &why) { end(EndReason::StartFailed, why); });
    connect(&m_process, &ReaProcess::exited, this, &Instance::onExit);
    connect(&m_process, &ReaProcess::changed, this, &Instance::changed);
    connect(&m_process.child(), &ChildProcess::started, this, [this] {
        m_startLogger.info(u"REA started"_s, {{u"pid"_s, m_process.child().pid()}});
    });
    connect(&m_process.child(), &ChildProcess::gone, this, &Instance::onGone);
    connect(&m_process.output(), &ReaOutput::received, this, &Instance::onMessage);
    // A session applies this limit too, but the instance may have no session.
    connect(&m_process.output(), &ReaOutput::receiving, this, [this](qsizetype bytes) {
        if (m_earlyBytes + bytes > limits::undeliveredOutputBytes)
            end(EndReason::OutputLimit);
    });
    connect(&m_calls, &ReaCalls::sending, this, [this](const Call &call) {
        if (!call.isOwn())
            expect(call.request);
        else if (!m_hasSentMessage)
            awaitStart();
    });
    connect(&m_calls, &ReaCalls::released, this, &Instance::onCallReleased);
    connect(&m_calls, &ReaCalls::changed, this, &Instance::changed);
}

void Instance::moveTo(State next)
{
    m_state = next;
    emit changed();
}

void Instance::prepare(const Handshake &handshake, const QJsonObject &logFields)
{
    if (m_state != State::Starting)
        return;
    moveTo(State::Preparing);
    m_startLogger = logger().with(logFields);
    m_handshake = handshake;
    if (handshake.initialize)
        m_calls.learnProtocol(*handshake.initialize);
    awaitStart();

    m_earlyBytes = 0;
    for (const Message &message : std::exchange(m_earlyMessages, {}))
        m_calls.read(message);
    if (m_process.isLaunched())
        sendHandshake();
    else
        m_process.launch();
}

void Instance::sendHandshake()
{
    if (m_state != State::Preparing)
        return;
    m_replay.start(m_handshake);
    if (!m_replay.isWaiting())
        becomeReady(std::nullopt);
}

void Instance::becomeReady(const std::optional<Message> &answer)
{
    m_startTimer->stop();
    moveTo(State::Serving);
    emit ready(answer);
}

/// Without a handshake, the start timeout applies to REA's first message instead.
void Instance::expect(const Message &request)
{
    m_calls.learnProtocol(request);
    if (m_hasSentMessage)
        return;
    awaitStart();
    // A tool call may take an hour without any output. So REA first gets a request that it answers
    // at once, which shows that it has started.
    if (request.isToolCall() && m_calls.running().isEmpty())
        m_calls.ask(u"server/discover"_s, {}, [](const Result<QByteArray> &) {});
}

void Instance::awaitStart()
{
    if (m_startTimer->isActive())
        return;
    m_startTimeout = m_context.config.startTimeout;
    m_startTimer->start(m_startTimeout);
}

void Instance::onStartTimeout()
{
    end(EndReason::StartFailed,
        u"REA didn't answer %1 within %2 s"_s
            .arg(m_handshake.initialize ? "initialize"_L1 : "the first request"_L1)
            .arg(m_startTimeout.count()));
}

CaseWork &Instance::beginWork(const QString &id, const QByteArray &listedTools)
{
    m_work = std::make_unique<CaseWork>(*this, id, listedTools);
    m_calls.setWork(*m_work);
    connect(m_work.get(), &CaseWork::changed, this, &Instance::changed);
    connect(&m_work->tools(), &ToolCatalog::learned, this, &Instance::unblocked);
    return *m_work;
}

void Instance::setNearMemoryLimit(const Text &warning)
{
    m_memoryWarning = warning;
    emit changed();
}

ToolCatalog &Instance::tools()
{
    if (m_work)
        return m_work->tools();
    if (!m_tools) {
        m_tools = m_context.config.makeToolCatalog(*this);
        connect(m_tools.get(), &ToolCatalog::learned, this, &Instance::unblocked);
    }
    return *m_tools;
}

void Instance::onMessage(const Message &message)
{
    if (!std::exchange(m_hasSentMessage, true)) {
        if (m_state >= State::Serving)
            m_startTimer->stop();
        emit firstMessageReceived();
    }
    if (!message.isReply())
        return m_state == State::Starting ? keepForFirstClient(message) : m_calls.read(message);
    switch (m_replay.readReply(message)) {
    case HandshakeReplay::Outcome::Accepted:
        return becomeReady(message);
    case HandshakeReplay::Outcome::Refused:
        emit refusedHandshake(message);
        return end(EndReason::InitializeRefused);
    case HandshakeReplay::Outcome::NotTheAnswer:
        return m_calls.read(message);
    }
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

void Instance::onCallReleased(const Call &call)
{
    // REA never answers a cancelled request, so its silence is no failure to start.
    if (!m_hasSentMessage && m_calls.running().clientCount() == 0)
        m_startTimer->stop();
    if (m_work && call.isClientsToolCall())
        emit unblocked();
    drainIfDone();
}

void Instance::closeInput()
{
    if (std::exchange(m_isInputClosed, true))
        return;
    m_process.child().closeInput();
    drainIfDone();
}

void Instance::drainIfDone()
{
    const auto isAwaited = [](const Call &call) {
        return !call.isOwn() && !call.request.isSubscription;
    };
    if (!m_isInputClosed || !isServing() || m_calls.running().hasAny(isAwaited))
        return;
    moveTo(State::Draining);
    m_process.child().stop();
    emit draining();
}

void Instance::onExit(const ExitStatus &status)
{
    if (m_end)
        return end(m_end->reason);
    if (m_isInputClosed && (m_hasSentMessage || m_state == State::Draining))
        return end(EndReason::ClosedByClient);
    m_wasEndedByExit = true;
    if (m_hasSentMessage && isServing())
        end(EndReason::ReaExited, u"REA "_s + status.describe());
    else
        end(EndReason::StartFailed, m_process.explainFailedStart(status));
}

void Instance::end(EndReason reason, const Text &detail)
{
    if (m_state >= State::Stopping)
        return;
    if (!m_end)
        m_end = SessionEnd::now(reason, detail);
    const SessionEnd how = *m_end;
    m_calls.setOwner({}); // No question may hold up the last save.
    // Its chats get another REA from now on, so they must hear of a loss before the save is over.
    if (m_work)
        m_work->target().noteEngineGone();
    if (isServing() && m_work && !m_process.hasExited() && m_work->evidence().hasUnsaved()) {
        const auto goOn = [this, reason] { end(reason); };
        m_context.scheduler.callAfter(limits::saveWait, this, goOn);
        m_work->evidence().save(goOn);
        return moveTo(State::Saving);
    }

    moveTo(State::Stopping);
    m_startTimer->stop();
    m_earlyMessages.clear();
    if (m_work)
        m_work->evidence().stop();
    emit ended(how);
    m_calls.endAll(how.detail);
    m_process.stop();
    if (!m_process.isLaunched())
        m_context.scheduler.callAfter(0ms, this, [this] { onGone(); });
}

void Instance::onGone()
{
    moveTo(State::Gone);
    emit gone();
}

void Instance::describe(SessionInfo &info) const
{
    m_process.describe(info);
    m_calls.describe(info);
    info.wasEndedByExit = m_wasEndedByExit;
    info.memoryWarning = m_memoryWarning;
    if (m_work) {
        info.isRestoring |= m_work->isSupplying() && !isStopping();
        info.saveProblem = m_work->evidence().problem();
    }
}

} // namespace bridge
