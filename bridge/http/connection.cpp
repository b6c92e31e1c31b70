#include "bridge/http/connection.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/base/memory.h"
#include "bridge/http/access.h"
#include "bridge/http/exchange.h"
#include "bridge/http/guarded_socket.h"
#include "bridge/http/routes.h"
#include "bridge/process/os.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

Connection::Connection(GuardedSocket *socket, const Access &access, Routes &routes, Logger logger,
                       QObject *parent)
    : QObject(parent)
    , m_socket(socket)
    , m_access(access)
    , m_routes(routes)
    , m_logger(std::move(logger))
{
    socket->setParent(this);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(socket, &GuardedSocket::inputArrived, this, &Connection::advance);
    connect(socket, &GuardedSocket::bytesWritten, this, &Connection::onWritten);
    connect(socket, &GuardedSocket::disconnected, this, &Connection::abort);
    awaitHead();
}

void Connection::advance()
{
    if (m_state == State::ReadingHead)
        readHead();
    if (m_state == State::CheckingHead)
        checkHead();
    if (m_state == State::ReadingBody)
        readBody();
    if (m_state == State::Replying)
        limitPipelinedInput();
    if (m_state == State::Draining)
        drain();
}

void Connection::abort()
{
    if (std::exchange(m_state, State::Closed) == State::Closed)
        return;
    Exchange *exchange = std::exchange(m_exchange, nullptr);
    // From Qt 6.5, QHttpServer frees a closed socket only after its responder is destroyed.
    if (exchange)
        exchange->detach();
    // QHttpServer's readyRead slot may be about to run, and Qt would warn when it read from the
    // closed socket.
    disconnect(m_socket, &GuardedSocket::readyRead, nullptr, nullptr);
    m_socket->abort();
    if (exchange) {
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
    m_timeout.restart(limits::headTime);
}

void Connection::readHead()
{
    m_socket->markChecked(m_headReader.feed(m_socket->uncheckedInput()));
    if (!m_headReader.isComplete() && !m_headReader.refusal())
        return;

    m_timeout.stop();
    m_state = State::CheckingHead;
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
    const QByteArray caseName = m_access.caseIn(head);
    m_exchange->setCaseName(QString::fromLatin1(caseName));
    if (const std::optional<Refusal> refusal = m_access.checkTarget(head))
        refuse(*refusal);
    else if (Access::isHealthCheck(head))
        serveHealthCheck();
    else if (m_access.awaitsToken(head))
        emit tokenNeeded(QString::fromLatin1(caseName)); // The head is then checked again.
    else if (!m_access.isAuthorized(head) && !m_access.hasCaseToken(head))
        refuse(refuse::unauthorized());
    else if (os::outranksTcpPeer(m_socket->peerPort(), m_socket->localPort()))
        refuse(refuse::notElevated());
    else if (!caseName.isEmpty() && !m_access.config().cases.contains(caseName))
        refuse(refuse::notFound());
    else if (head.asksForWebSocket())
        refuse(refuse::malformed(u"WebSocket isn't supported; use Streamable HTTP"_s));
    else
        acceptBody();
}

void Connection::serveHealthCheck()
{
    const RequestHead &head = m_exchange->head();
    if (!head.hasBody() && !head.asksForWebSocket())
        return dispatch();
    // QHttpServer would store the body of a client without the token, or begin the upgrade.
    withholdRequest();
    m_routes.answerHealthCheck(*m_exchange);
}

void Connection::acceptBody()
{
    const RequestHead &head = m_exchange->head();
    m_authorized = true;
    m_caseOfToken = m_access.hasCaseToken(head) ? m_exchange->caseName() : QString();
    m_state = State::ReadingBody;
    m_bodyScanner = BodyScanner(head, m_access.config().maxBodyBytes);
    if (!m_bodyScanner.refusal() && head.hasBody() && !head.isHttp10
        && head.lists("expect"_ba, "100-continue"_ba)) {
        m_socket->write("HTTP/1.1 100 Continue\r\n\r\n");
        m_socket->sendGathered();
    }
}

void Connection::readBody()
{
    m_socket->markChecked(m_bodyScanner.feed(m_socket->uncheckedInput()));
    if (const std::optional<Refusal> &refusal = m_bodyScanner.refusal()) {
        refuse(*refusal);
    } else if (m_bodyScanner.isComplete()) {
        dispatch();
    } else {
        m_socket->allowLongRequest();
        m_timeout.restart(limits::headTime);
    }
}

void Connection::dispatch()
{
    m_timeout.stop();
    m_state = State::Replying;
    m_routes.dispatch(*m_socket, *m_exchange);
}

void Connection::refuse(const Refusal &refusal)
{
    withholdRequest();
    m_exchange->refuse(refusal);
}

/// Prepares to answer the current request without QHttpServer ever reading it.
void Connection::withholdRequest()
{
    m_state = State::Replying;
    m_socket->discardRequest();
    // Unless the request ended with its head, we don't know where the next one begins.
    m_discardsInput = !m_headReader.isComplete() || m_exchange->head().hasBody();
    limitPipelinedInput();
}

/// The socket must keep reading during a reply, because that is how it notices a disconnection. So
/// when its buffer is full, the input is dropped and this reply becomes the last.
void Connection::limitPipelinedInput()
{
    m_discardsInput |= m_socket->isInputFull();
    if (m_discardsInput) {
        m_socket->discardAllInput();
        m_exchange->closeAfterReply();
    }
}

void Connection::onReplyEnded()
{
    if (m_state == State::Replying && m_socket->backlog() == 0)
        QMetaObject::invokeMethod(this, &Connection::onWritten, Qt::QueuedConnection);
    else // A client that has stopped reading loses its connection after this time.
        m_timeout.restart(m_authorized ? limits::uncollectedTime : limits::headTime);
}

void Connection::onWritten()
{
    if (m_state != State::Replying || !m_exchange->hasEnded())
        return;
    if (m_socket->backlog() > 0) {
        m_timeout.restart();
        return;
    }

    Exchange *exchange = std::exchange(m_exchange, nullptr);
    exchange->detach();
    emit exchange->delivered();
    exchange->deleteLater();
    if (exchange->keepsAlive()) {
        awaitHead();
    } else if (m_discardsInput) {
        m_state = State::Draining;
        m_idleSince = Clock::now();
        m_drainDeadline.setRemainingTime(5s);
    } else {
        abort();
    }
    advance();
}

/// Discards input until the client pauses or the deadline passes. Closing a socket with unread
/// input sends a reset, which can make the client lose the reply.
void Connection::drain()
{
    m_socket->discardAllInput();
    if (m_drainDeadline.hasExpired())
        abort();
    else
        m_timeout.restart(500ms);
}

} // namespace bridge
