#include "bridge/http/guarded_socket.h"

#include "bridge/process/send_now.h"

namespace bridge {
namespace {

/// How much input is buffered for a client that is not sending an accepted body.
constexpr qsizetype readAhead = 256 * limits::KiB;

} // namespace

GuardedSocket::GuardedSocket(QObject *parent)
    : QTcpSocket(parent)
{
    setReadBufferSize(readAhead);
    // Slots run in the order of their connection, so this one runs before QHttpServer's.
    connect(this, &QIODevice::readyRead, this, &GuardedSocket::onReadyRead);
}

bool GuardedSocket::isInputFull() const
{
    return m_unchecked.size() >= readAhead;
}

void GuardedSocket::onReadyRead()
{
    if (m_isReleasing || bytesAvailable() == 0)
        return;
    hideAvailableInput();
    emit inputArrived();
}

void GuardedSocket::hideAvailableInput()
{
    if (!isTransactionStarted())
        startTransaction();
    m_unchecked += read(bytesAvailable());
}

void GuardedSocket::releaseRequest()
{
    // QHttpServer parses one request for each readyRead, so it leaves a pipelined one alone.
    rollbackTransaction();
    m_isReleasing = true;
    emit readyRead();
    m_isReleasing = false;
    // QHttpServer leaves a chunked body's trailers unread, and would take them for a request.
    discardRequest();
}

void GuardedSocket::discardRequest()
{
    if (!isOpen())
        return;
    if (isTransactionStarted())
        rollbackTransaction();
    skip(std::max<qint64>(0, bytesAvailable() - m_unchecked.size()));
    m_unchecked.clear();
    hideAvailableInput();
    setReadBufferSize(readAhead);
}

void GuardedSocket::discardAllInput()
{
    m_unchecked.clear();
    discardRequest();
}

/// QHttpServer writes a reply in many short pieces, which QTcpSocket would send a turn of the event
/// loop later. Gathering them lets the whole reply go at once, in one system call.
qint64 GuardedSocket::writeData(const char *data, qint64 size)
{
    const QByteArrayView bytes(data, size);
    // From Qt 6.5, QHttpServer answers Expect when it reads the head. That is after the body has
    // arrived, and the guard has already answered.
    if (state() != ConnectedState || (m_isReleasing && bytes.startsWith("HTTP/1.1 100 ")))
        return size;

    if (m_gathered.size() + size > shortMessage)
        sendGathered();
    if (size > shortMessage)
        return QTcpSocket::writeData(data, size); // This shares a QByteArray without copying it.

    m_gathered += bytes;
    scheduleSend();
    return size;
}

void GuardedSocket::setOutputHeld(bool isHeld)
{
    m_isOutputHeld = isHeld;
    scheduleSend();
}

void GuardedSocket::scheduleSend()
{
    if (m_isOutputHeld || m_gathered.isEmpty() || std::exchange(m_isSendScheduled, true))
        return;
    const auto send = [this] {
        m_isSendScheduled = false;
        if (!m_isOutputHeld)
            sendGathered();
    };
    QMetaObject::invokeMethod(this, send, Qt::QueuedConnection);
}

void GuardedSocket::sendGathered()
{
    m_isOutputHeld = false;
    const QByteArray bytes = std::exchange(m_gathered, {});
    if (bytes.isEmpty() || state() != ConnectedState)
        return;
    if (const QByteArrayView rest = sendWhatFits(*this, bytes); !rest.isEmpty())
        QTcpSocket::writeData(rest.data(), rest.size());
}

} // namespace bridge
