#include "bridge/local/connector_link.h"

#include "bridge/base/memory.h"
#include "bridge/local/control_call.h"
#include "bridge/process/send_now.h"
#include "bridge/protocol/envelope.h"
#include "bridge/session/session.h"
#include "bridge/session/session_registry.h"

#include <QLocalSocket>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

/// All of a connector's streams are its one socket, so their messages stay in REA's order.
class LineSink : public StreamSink
{
public:
    enum class Kind { Reply, Standing };

    LineSink(ConnectorLink *link, Kind kind)
        : StreamSink(link)
        , m_link(link)
        , m_kind(kind)
    {
    }

    bool carriesEvents() const override { return m_kind == Kind::Standing; }
    void open(const QByteArray & /*primingId*/) override {}
    void write(const QByteArray & /*eventId*/, const QByteArray &message) override
    {
        m_link->write(message);
    }
    qint64 backlog() const override { return m_kind == Kind::Standing ? m_link->backlog() : 0; }

    void finish() override
    {
        QMetaObject::invokeMethod(this, &StreamSink::delivered, Qt::QueuedConnection);
        deleteLater();
    }

private:
    ConnectorLink *m_link;
    Kind m_kind;
};

} // namespace

ConnectorLink::ConnectorLink(QLocalSocket *socket, link::Greeting greeting,
                             SessionRegistry &sessions, qint64 maxMessageBytes,
                             const Logger &logger, QObject *parent)
    : QObject(parent)
    , m_socket(socket)
    , m_greeting(std::move(greeting))
    , m_sessions(sessions)
    , m_maxMessageBytes(maxMessageBytes)
    , m_logger(logger)
    , m_refusals(logger, u"refusals"_s, {})
    , m_framer(limits::largestRequest + 1)
{
    socket->setParent(this);
    connect(socket, &QLocalSocket::readyRead, this, &ConnectorLink::read);
    connect(socket, &QLocalSocket::bytesWritten, this, &ConnectorLink::sendSome);
    connect(socket, &QLocalSocket::disconnected, this, &QObject::deleteLater);
    if (socket->state() != QLocalSocket::ConnectedState)
        deleteLater();
}

ConnectorLink::~ConnectorLink()
{
    m_closed = true;
    m_socket->disconnect(this);
    returnFreeMemorySoon();
    if (!m_session)
        return;
    m_session->disconnect(this);
    m_session->end(m_session->isOpen() ? EndReason::ClosedByClient : EndReason::ClientGone);
}

void ConnectorLink::welcome()
{
    write(R"({"result":{"link":)" + QByteArray::number(link::revision) + R"(},"v":)"
          + QByteArray::number(localProtocolVersion) + '}');
}

void ConnectorLink::turnAway(const QString &why)
{
    m_logger.warn(u"connector refused"_s, {{u"detail"_s, why}});
    close({link::refused, why});
}

void ConnectorLink::write(const QByteArray &line)
{
    if (m_closed)
        return;
    m_unsent.appendLine(line);
    sendSome();
}

/// Gives the socket one slice at a time, because it copies whatever it can't write at once.
void ConnectorLink::sendSome()
{
    while (!m_unsent.isEmpty() && m_socket->bytesToWrite() == 0) {
        const qsizetype size = std::min(m_unsent.front().size(), shortMessage);
        sendNow(*m_socket, m_unsent.front().first(size));
        m_unsent.consume(size);
    }
}

qint64 ConnectorLink::backlog() const
{
    return m_unsent.size() + m_socket->bytesToWrite();
}

void ConnectorLink::read()
{
    for (QByteArray &line : m_framer.feed(m_socket->readAll())) {
        if (!m_closed)
            readLine(std::move(line));
    }
}

void ConnectorLink::readLine(QByteArray line)
{
    if (line == link::heartbeat)
        return write(line);
    if (line != link::endOfInput)
        return readMessage(std::move(line));
    m_hasInputEnded = true;
    if (m_asked)
        relayHeld();
    else
        close({nameOf(EndReason::ClosedByClient), explain(EndReason::ClosedByClient)});
}

void ConnectorLink::readMessage(QByteArray line)
{
    const qsizetype size = line.size();
    const ClientInput input = readClientInput(std::move(line), link::anyDepth);
    Message message = input.messages.value(0);
    // An older connector would take its slot back for a subscription, and so never stop yielding.
    message.isSubscription &= m_greeting.revision >= link::revision;
    if (input.messages.size() != 1 || !input.flaw.isEmpty())
        return refuse(message, RpcCode::InvalidRequest, u"Invalid Request: not one MCP message"_s);
    if (size > m_maxMessageBytes)
        return refuse(message, RpcCode::InvalidRequest, u"Request body too large"_s);
    const qsizetype cost = size + qsizetype{sizeof(Message)};
    if (m_heldBytes + cost > limits::unreadInputBytes)
        return refuse(message, RpcCode::ServerError, u"REA is still starting; retry later"_s);

    m_held.append(message);
    m_heldBytes += cost;
    if (std::exchange(m_asked, true))
        relayHeld();
    else
        m_sessions.admit(m_greeting.launch, this, [this](Session *session) { begin(session); });
}

void ConnectorLink::begin(Session *session)
{
    if (!session && m_sessions.isClosed()) {
        const Text &cause = m_sessions.closureCause();
        return turnAway(
            cause.isEmpty()
                ? u"REA Bridge is stopped. Start it from its window, or see: rea-bridge status"_s
                : u"REA Bridge can't start: "_s + cause.english());
    }
    if (!session) {
        emit limitReached();
        turnAway(u"Too many active sessions; close one or retry later"_s);
        return;
    }
    m_session = session;
    m_logger = session->logger();
    session->streams().openStanding(new LineSink(this, LineSink::Kind::Standing));
    // The connector words the errors for what is in flight, as only it knows what was lost.
    connect(session, &Session::ending, this, [this](const SessionEnd &end) {
        close({nameOf(end.reason), end.detail.english(), m_session->hasCalledTool(),
               !m_session->hasCallsInFlight()});
    });
    connect(session, &Session::answered, this, &ConnectorLink::write);
    connect(session, &Session::opened, this, &ConnectorLink::relayHeld);

    std::optional<Message> initialize;
    if (m_held.first().isInitialize())
        initialize = m_held.takeFirst();
    session->start(Transport::Stdio, initialize, {});
}

void ConnectorLink::relayHeld()
{
    if (!m_session || !m_session->isOpen())
        return;
    m_heldBytes = 0;
    for (const Message &message : std::exchange(m_held, {})) {
        if (m_session->hasIdInFlight({message})) {
            refuse(message, RpcCode::InvalidRequest,
                   u"Invalid Request: this id is already in flight"_s);
        } else if (const std::optional<QString> overload = m_session->overload({message})) {
            refuse(message, RpcCode::ServerError, *overload);
        } else {
            m_session->touch();
            m_session->submit({message}, message.isRequest()
                                             ? new LineSink(this, LineSink::Kind::Reply)
                                             : nullptr);
        }
    }
    if (m_hasInputEnded)
        m_session->closeInput();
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
    m_closed = true;
    m_held.clear();
    // The connector hangs up once it has read this. Were we to, a write of its own could fail
    // first.
    QTimer::singleShot(limits::uncollectedTime, this, &QObject::deleteLater);
}

} // namespace bridge
