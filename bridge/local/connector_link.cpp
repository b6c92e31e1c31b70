#include "bridge/local/connector_link.h"

#include "bridge/base/memory.h"
#include "bridge/base/this_os.h"
#include "bridge/local/control_call.h"
#include "bridge/process/send_now.h"
#include "bridge/protocol/envelope.h"
#include "bridge/registry/session_registry.h"
#include "bridge/session/session.h"

#include <QLocalSocket>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

/// Every stream of a connector writes to the same socket, so its messages stay in REA's order.
class LineSink : public StreamSink
{
public:
    enum class Kind { Reply, Standing };

    /// `replyId` is announced ahead of a long reply, unless it is empty.
    LineSink(ConnectorLink *link, Kind kind, QByteArray replyId = {})
        : StreamSink(link)
        , m_link(link)
        , m_kind(kind)
        , m_replyId(std::move(replyId))
    {
    }

    bool carriesEvents() const override { return m_kind == Kind::Standing; }
    void open(const QByteArray & /*primingId*/) override {}
    void write(const QByteArray & /*eventId*/, const QByteArray &message) override
    {
        if (message.size() > shortMessage && !m_replyId.isEmpty())
            m_link->write(link::replyFollows + m_replyId);
        m_link->write(message);
    }
    qint64 backlog() const override { return m_kind == Kind::Standing ? m_link->backlog() : 0; }

    void finish() override { m_link->retire(this); }

private:
    ConnectorLink *m_link;
    Kind m_kind;
    QByteArray m_replyId;
};

QString refusalMessage(const SessionRefusal &refusal)
{
    if (refusal.kind == SessionRefusal::Kind::TooManySessions)
        return u"Too many active sessions; close one or retry later. "_s + refusal.cause.english();
    if (refusal.cause.isEmpty())
        return u"REA Bridge is stopped. Start it from its window, or see: rea-bridge status"_s;
    return u"REA Bridge can't start: "_s + refusal.cause.english();
}

} // namespace

ConnectorLink::ConnectorLink(QLocalSocket *socket, link::Greeting greeting,
                             SessionRegistry &sessions, qint64 maxMessageBytes,
                             const Logger &logger, QObject *parent)
    : QObject(parent)
    , m_socket(socket)
    , m_greeting(std::move(greeting))
    , m_sessions(sessions)
    , m_follower(m_greeting, sessions)
    , m_maxMessageBytes(maxMessageBytes)
    , m_logger(logger)
    , m_refusals(logger, u"refusals"_s, {})
    , m_framer(limits::largestRequest + 1)
{
    socket->setParent(this);
    connect(socket, &QLocalSocket::readyRead, this, &ConnectorLink::read);
    connect(socket, &QLocalSocket::bytesWritten, this, &ConnectorLink::sendSome);
    connect(socket, &QLocalSocket::disconnected, this, &QObject::deleteLater);
    connect(&m_follower, &CaseFollower::placed, this, &ConnectorLink::onPlaced);
    connect(&m_follower, &CaseFollower::rootsWanted, this,
            [this] { write(link::rootsWanted.toByteArray()); });
    connect(&m_follower, &CaseFollower::memoryChanged, this, &ConnectorLink::sendMemory);
    connect(&m_follower, &CaseFollower::callRefused, this, &ConnectorLink::refuseHeldCalls);
    if (socket->state() != QLocalSocket::ConnectedState)
        deleteLater();
}

ConnectorLink::~ConnectorLink()
{
    m_phase = Phase::Closed;
    m_socket->disconnect(this);
    returnFreeMemorySoon();
    if (!m_session)
        return;
    m_session->disconnect(this);
    m_session->close();
}

void ConnectorLink::welcome()
{
    if (m_greeting.version != link::version)
        return close({link::refused, link::mismatchAdvice(m_greeting.version, link::version)});
    m_follower.place();
}

void ConnectorLink::onPlaced()
{
    if (m_phase == Phase::Greeted)
        sendWelcome();
    else if (m_phase == Phase::Serving || m_phase == Phase::Draining)
        followPlacement();
    readWaitingLines();
}

void ConnectorLink::followPlacement()
{
    if (m_session)
        m_session->seat().client().followsSamples &= m_follower.placement().followsSamples;
    if (m_session && !m_follower.placement().isFolderGone)
        m_session->noteNewCase(m_follower.placement().launch.caseName);
    if (m_follower.mustMove(m_greeting.launch, m_session)) {
        if (std::exchange(m_phase, Phase::Draining) == Phase::Serving && m_session)
            connect(m_session, &Session::changed, this, &ConnectorLink::moveIfIdle,
                    Qt::QueuedConnection);
        return moveIfIdle();
    }
    // The user may have changed their mind before the running calls ended.
    if (std::exchange(m_phase, Phase::Serving) == Phase::Draining)
        disconnect(m_session, &Session::changed, this, &ConnectorLink::moveIfIdle);
    for (const Message &call : std::exchange(m_heldCalls, {}))
        relay(call);
}

void ConnectorLink::refuseHeldCalls(const Text &why)
{
    const QString text = u"This call wasn't run. "_s + why.english();
    if (m_phase == Phase::Greeted)
        return close({link::refused, text});
    for (const Message &call : std::exchange(m_heldCalls, {}))
        write(rpcError(RpcCode::ServerError, text, call.id));
}

/// Ends the session, after which the connector opens another and repeats its unanswered requests.
void ConnectorLink::moveIfIdle()
{
    const bool hasWork = m_session && m_session->hasCalledTool();
    if (m_phase != Phase::Draining || (hasWork && m_session->calls().hasListed()))
        return;
    m_phase = Phase::Moving;
    const QString &from = m_greeting.launch.caseName;
    if (hasWork && from.isEmpty())
        return m_sessions.config().saveAndMove(m_session->info(), m_follower.describeMove(from));
    if (hasWork)
        return m_session->end(EndReason::Moved, m_follower.describeMove(from));
    const QString why = u"its client is in another case or folder now"_s;
    close({.reason = nameOf(EndReason::Restarted), .detail = why, .wasIdle = true});
    if (m_session)
        m_session->end(EndReason::Restarted, why);
}

void ConnectorLink::sendWelcome()
{
    const SessionConfig &config = m_sessions.config();
    const Placement &placement = m_follower.placement();
    const QString &caseName = placement.launch.caseName;
    if (!placement.problem.isEmpty())
        return close({link::refused, placement.problem.english()});
    if (caseName.isEmpty() && m_greeting.connectorId.isEmpty() && m_greeting.memory.sample)
        return close({link::refused, u"--sample needs a case. Name one with --case."_s});
    // A chat that has followed a sample here needs no telling, as it has asked for that.
    if (config.place && !m_greeting.workedIn.isEmpty() && m_greeting.workedIn != caseName
        && !m_follower.memory().cameFrom)
        return close({link::leftCase, m_follower.describeMove(m_greeting.workedIn).english()});
    m_phase = Phase::Serving;
    m_greeting.launch = placement.launch;
    m_greeting.isLazy |= !caseName.isEmpty();
    const link::Welcome welcome{link::version, caseName, m_follower.wantsRoots()};
    write(QJsonDocument({{u"result"_s, link::toJson(welcome)}, {u"v"_s, localProtocolVersion}})
              .toJson(QJsonDocument::Compact));
}

void ConnectorLink::sendMemory()
{
    write(link::memoryFollows
          + QJsonDocument(m_follower.memory().toJson()).toJson(QJsonDocument::Compact));
}

void ConnectorLink::write(const QByteArray &line)
{
    if (m_phase == Phase::Closed)
        return;
    m_unsent.appendLine(line);
    sendSome();
}

/// Writes straight to the OS, because QLocalSocket copies whatever it is given. When the OS takes
/// no more, we give QLocalSocket a single byte, so that it signals when there is room again.
/// On Windows only QLocalSocket can write, so there it gets a large piece.
void ConnectorLink::sendSome()
{
    constexpr qsizetype mostForQt = isWindows ? limits::MiB : 1;
    while (!m_unsent.isEmpty() && m_socket->bytesToWrite() == 0
           && m_socket->state() == QLocalSocket::ConnectedState) {
        const QByteArrayView piece = m_unsent.front();
        const QByteArrayView rest = sendWhatFits(*m_socket, piece);
        const qsizetype given = std::min(rest.size(), mostForQt);
        if (given > 0)
            m_socket->write(rest.data(), given);
        m_unsent.consume(piece.size() - rest.size() + given);
    }
}

qint64 ConnectorLink::backlog() const
{
    return m_unsent.size() + m_socket->bytesToWrite();
}

void ConnectorLink::read()
{
    for (QByteArray &line : m_framer.feed(m_socket->readAll())) {
        if (line == link::heartbeat)
            write(line);
        else
            m_waitingLines.push_back(std::move(line));
    }
    readWaitingLines();
}

void ConnectorLink::readWaitingLines()
{
    while (!m_waitingLines.empty() && !m_follower.isPlacing()) {
        QByteArray line = std::move(m_waitingLines.front());
        m_waitingLines.pop_front();
        if (m_phase != Phase::Closed)
            readLine(std::move(line));
    }
}

void ConnectorLink::readLine(QByteArray line)
{
    if (line.startsWith(link::rootsFollow))
        return m_follower.setRoots(
            QJsonDocument::fromJson(line.sliced(1)).toVariant().toStringList());
    if (line != link::endOfInput)
        return readMessage(std::move(line));
    if (m_session)
        m_session->closeInput();
    else
        close({nameOf(EndReason::ClosedByClient), explain(EndReason::ClosedByClient)});
}

void ConnectorLink::readMessage(QByteArray line)
{
    const qsizetype size = line.size();
    const ClientInput input = readClientInput(std::move(line), link::anyDepth);
    const Message message = input.messages.value(0);
    if (input.messages.size() != 1 || !input.flaw.isEmpty())
        return refuse(message, RpcCode::InvalidRequest, u"Invalid Request: not one MCP message"_s);
    if (size > m_maxMessageBytes)
        return refuse(message, RpcCode::InvalidRequest, u"Request body too large"_s);
    if (message.cancels.isValid())
        m_heldCalls.removeIf(
            [&message](const Message &held) { return held.id == message.cancels; });
    if (message.isToolCall() && (m_phase != Phase::Serving || m_follower.looksForCaseOf(message))) {
        if (m_heldCalls.size() < limits::requestsInFlight)
            return m_heldCalls.append(message);
        return refuse(message, RpcCode::ServerError,
                      u"Too many requests in flight in this session; retry later"_s);
    }
    relay(message);
}

void ConnectorLink::relay(const Message &message)
{
    if (m_session)
        return submit(message);

    // The first message opens the session.
    openSession();
    const bool startsWithHandshake = message.isInitialize() && !m_greeting.isLazy;
    if (m_greeting.isLazy)
        m_sessions.startLazily(*m_session, message);
    else
        m_session->start(startsWithHandshake ? std::optional(message) : std::nullopt);
    if (!startsWithHandshake && m_phase != Phase::Closed)
        submit(message);
}

void ConnectorLink::openSession()
{
    m_session = m_sessions.open(Transport::Stdio, m_greeting.launch);
    Seat &seat = m_session->seat();
    Seat::Client &client = seat.client();
    client.identity.connectorId = m_greeting.connectorId;
    client.identity.isScript = m_greeting.connectorId.isEmpty();
    client.followsSamples = m_follower.placement().followsSamples && !client.identity.isScript;
    if (client.identity.isScript || m_follower.memory().caseName == m_session->caseName())
        client.sample = m_follower.memory().sample;
    connect(&seat, &Seat::sampleChanged, this,
            [this](const Sample &sample) { m_follower.noteSample(m_session->caseName(), sample); });
    connect(&seat, &Seat::wantsCase, this, [this](const QString &name) {
        m_follower.followSampleTo(name);
        m_session->end(EndReason::Moved, u"its chat has named a sample of the case "_s + name);
    });
    m_session->calls().streams().openStanding(new LineSink(this, LineSink::Kind::Standing));
    connect(m_session, &Session::refused, this, &ConnectorLink::onRefused);
    connect(m_session, &Session::admitted, this, [this] { m_logger = m_session->logger(); });
    connect(m_session, &Session::answered, this, &ConnectorLink::write);
    // Closing here keeps the session's errors for the requests in flight from being sent. The
    // connector writes its own, because only it knows what the client has lost.
    connect(m_session, &Session::ending, this, [this](const SessionEnd &end) {
        close({nameOf(end.reason), end.detail.english(), m_session->hasCalledTool(),
               !m_session->calls().hasListed()});
    });
}

void ConnectorLink::onRefused(const SessionRefusal &refusal)
{
    const QString why = refusalMessage(refusal);
    m_logger.warn(u"connector refused"_s, {{u"detail"_s, why}});
    close({link::refused, why});
}

void ConnectorLink::submit(const Message &message)
{
    const QList<Message> messages{message};
    if (m_session->calls().hasIdInFlight(messages))
        return refuse(message, RpcCode::InvalidRequest,
                      u"Invalid Request: this id is already in flight"_s);
    if (const std::optional<QString> exceededLimit = m_session->calls().exceededLimit(messages))
        return refuse(message, RpcCode::ServerError, *exceededLimit);
    m_session->touch();
    // The connector must read the answer to `initialize`, to learn whether REA has accepted it.
    const QByteArray replyId = message.isInitialize() ? QByteArray() : message.id.token;
    m_session->calls().submit(messages, message.isRequest()
                                            ? new LineSink(this, LineSink::Kind::Reply, replyId)
                                            : nullptr);
    for (StreamSink *sink : std::exchange(m_retiredSinks, {})) {
        emit sink->delivered();
        delete sink;
    }
}

void ConnectorLink::refuse(const Message &message, RpcCode code, const QString &why)
{
    if (m_refusals.admit())
        m_logger.warn(u"message refused"_s, {{u"detail"_s, why}});
    if (message.isRequest() && message.id.isValid())
        write(rpcError(code, why, message.id));
}

void ConnectorLink::close(const link::CloseNotice &notice)
{
    write(link::serialize(notice));
    m_phase = Phase::Closed;
    // The connector hangs up once it has read the notice. If we hung up first, one of its writes
    // could fail before it had read why.
    QTimer::singleShot(limits::uncollectedTime, this, &QObject::deleteLater);
}

} // namespace bridge
