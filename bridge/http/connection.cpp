#include "bridge/http/connection.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/base/memory.h"
#include "bridge/http/access.h"
#include "bridge/http/exchange.h"

#include <QTcpSocket>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {
namespace {

constexpr qsizetype readAhead = 256 * limits::KiB;

} // namespace

Connection::Connection(QTcpSocket *socket, const Access &access, Logger logger, QObject *parent)
    : QObject(parent)
    , m_socket(socket)
    , m_access(access)
    , m_logger(std::move(logger))
{
    socket->setParent(this);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setReadBufferSize(readAhead);
    connect(socket, &QTcpSocket::readyRead, this, &Connection::advance);
    connect(socket, &QTcpSocket::bytesWritten, this, &Connection::onWritten);
    connect(socket, &QTcpSocket::disconnected, this, &Connection::abort);
    m_patience.setSingleShot(true);
    m_patience.setTimerType(Qt::PreciseTimer);
    m_patience.callOnTimeout(this, &Connection::abort);
    awaitHead();
}

void Connection::advance()
{
    if (m_state == State::ReadingHead)
        readHead();
    if (m_state == State::AwaitingToken)
        checkHead();
    if (m_state == State::ReadingBody)
        readBody();
    if (m_state == State::Replying)
        holdPipelined();
    if (m_state == State::Lingering)
        linger();
}

void Connection::abort()
{
    if (std::exchange(m_state, State::Closed) == State::Closed)
        return;
    m_socket->abort();
    if (Exchange *exchange = std::exchange(m_exchange, nullptr)) {
        emit exchange->lost();
        exchange->deleteLater();
    }
    emit closed();
    deleteLater();
    returnFreeMemorySoon();
}

void Connection::closeWhenDone()
{
    if (m_state == State::Replying)
        m_exchange->closeAfterReply();
    else
        abort();
}

std::optional<Connection::Clock::time_point> Connection::idleSince() const
{
    return m_exchange ? std::nullopt : std::optional(m_idleSince);
}

void Connection::awaitHead()
{
    m_state = State::ReadingHead;
    m_headReader = {};
    m_authorized = false;
    m_idleSince = Clock::now();
    m_patience.start(limits::headTime);
}

void Connection::readHead()
{
    m_input += m_socket->readAll();
    m_input.remove(0, m_headReader.feed(m_input));
    if (!m_headReader.isComplete() && !m_headReader.refusal())
        return;

    m_patience.stop();
    m_state = State::AwaitingToken;
    m_exchange = new Exchange(m_socket, m_headReader.head(), m_logger, this);
    connect(m_exchange, &Exchange::refused, this,
            [this, exchange = m_exchange](const Refusal &why) { emit refused(exchange, why); });
    connect(m_exchange, &Exchange::ended, this, &Connection::onReplyEnded);
    if (const std::optional<Refusal> &refusal = m_headReader.refusal())
        refuse(*refusal);
}

void Connection::checkHead()
{
    const RequestHead &head = m_exchange->head();
    if (const std::optional<Refusal> refusal = m_access.checkTarget(head)) {
        refuse(*refusal);
    } else if (Access::isHealthCheck(head)) {
        m_inputAbandoned = head.hasBody();
        dispatch({});
    } else if (!m_access.hasToken()) {
        return;
    } else if (!m_access.isAuthorized(head)) {
        refuse(refuse::unauthorized());
    } else if (head.lists("upgrade"_ba, "websocket"_ba)) {
        refuse(refuse::malformed(u"WebSocket isn't supported; use Streamable HTTP"_s));
    } else {
        m_authorized = true;
        m_state = State::ReadingBody;
        m_bodyReader = BodyReader(head, m_access.policy().maxBodyBytes);
        if (!m_bodyReader.refusal() && head.hasBody() && !head.isHttp10
            && head.lists("expect"_ba, "100-continue"_ba))
            m_socket->write("HTTP/1.1 100 Continue\r\n\r\n");
    }
}

void Connection::readBody()
{
    m_input += m_socket->readAll();
    m_input.remove(0, m_bodyReader.feed(m_input));
    if (const std::optional<Refusal> refusal = m_bodyReader.refusal()) {
        m_bodyReader = {};
        refuse(*refusal);
    } else if (m_bodyReader.isComplete()) {
        m_patience.stop();
        dispatch(m_bodyReader.takeBody());
    } else {
        m_patience.start(limits::headTime);
    }
}

/// Reading goes on during a reply, as that is how a disconnection is noticed.
void Connection::holdPipelined()
{
    m_input += m_socket->readAll();
    m_inputAbandoned |= m_input.size() > readAhead;
    if (m_inputAbandoned) {
        m_input.clear();
        m_exchange->closeAfterReply();
    }
}

/// Closing with input unread sends a reset, which can overtake the reply.
void Connection::linger()
{
    m_socket->skip(m_socket->bytesAvailable());
    if (m_lingerDeadline.hasExpired())
        abort();
    else
        m_patience.start(500ms);
}

void Connection::dispatch(const QByteArray &body)
{
    m_state = State::Replying;
    holdPipelined();
    emit requestReady(m_exchange, body);
}

void Connection::refuse(const Refusal &refusal)
{
    m_state = State::Replying;
    m_inputAbandoned = !m_headReader.isComplete() || m_exchange->head().hasBody();
    holdPipelined();
    m_exchange->refuse(refusal);
}

void Connection::onReplyEnded()
{
    // A client that has stopped reading keeps its socket only so long.
    m_patience.start(m_authorized ? limits::uncollectedTime : limits::headTime);
    if (m_socket->bytesToWrite() == 0)
        QMetaObject::invokeMethod(this, &Connection::onWritten, Qt::QueuedConnection);
}

void Connection::onWritten()
{
    if (m_state != State::Replying || !m_exchange->hasEnded())
        return;
    if (m_socket->bytesToWrite() > 0) {
        m_patience.start();
        return;
    }

    Exchange *exchange = std::exchange(m_exchange, nullptr);
    emit exchange->delivered();
    exchange->deleteLater();
    if (exchange->keepsAlive()) {
        awaitHead();
    } else if (m_inputAbandoned) {
        m_state = State::Lingering;
        m_idleSince = Clock::now();
        m_lingerDeadline.setRemainingTime(5s);
    } else {
        abort();
    }
    advance();
}

} // namespace bridge
