#include "bridge/http/exchange.h"

#include "bridge/process/send_now.h"

#include <QTcpSocket>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

const char *phraseOf(int status)
{
    static constexpr auto phrases = std::to_array<std::pair<int, const char *>>({
        {200, "OK"},
        {202, "Accepted"},
        {204, "No Content"},
        {400, "Bad Request"},
        {401, "Unauthorized"},
        {403, "Forbidden"},
        {404, "Not Found"},
        {405, "Method Not Allowed"},
        {406, "Not Acceptable"},
        {413, "Content Too Large"},
        {415, "Unsupported Media Type"},
        {431, "Request Header Fields Too Large"},
        {503, "Service Unavailable"},
    });
    for (const auto &[code, phrase] : phrases) {
        if (code == status)
            return phrase;
    }
    return "Internal Server Error";
}

qsizetype sizeOf(const QByteArrayList &pieces)
{
    qsizetype size = 0;
    for (const QByteArray &piece : pieces)
        size += piece.size();
    return size;
}

} // namespace

Exchange::Exchange(QTcpSocket *socket, RequestHead head, const Logger &logger, QObject *parent)
    : QObject(parent)
    , m_socket(socket)
    , m_head(std::move(head))
    , m_logger(logger)
    , m_keepAlive(!m_head.isHttp10 && !m_head.lists("connection"_ba, "close"_ba))
{
}

Logger Exchange::logger() const
{
    // Made when first asked for, as most requests log nothing.
    if (m_id.isEmpty())
        m_id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    return m_logger.with({{u"request_id"_s, m_id}}).with(m_logFields);
}

void Exchange::addHeader(const QByteArray &name, const QByteArray &value)
{
    m_headers += name + ": " + value + "\r\n";
}

void Exchange::reply(int status, const QByteArrayList &body)
{
    QByteArray head = beginHead(status);
    if (!body.isEmpty())
        head += "Content-Type: application/json\r\n";
    if (status != 204)
        head += "Content-Length: " + QByteArray::number(sizeOf(body)) + "\r\n";
    write(QByteArrayList{head + "\r\n"} + (m_head.method == "HEAD" ? QByteArrayList() : body));
    end();
}

void Exchange::refuse(const Refusal &refusal)
{
    m_headers += refusal.headers;
    emit refused(refusal);
    reply(refusal.status, {refusal.body});
}

void Exchange::beginEventStream()
{
    write({beginHead(200)
           + "Content-Type: text/event-stream; charset=utf-8\r\nX-Accel-Buffering: no\r\n"
           + (m_head.isHttp10 ? "\r\n" : "Transfer-Encoding: chunked\r\n\r\n")});
}

void Exchange::writeChunk(const QByteArrayList &pieces)
{
    if (m_head.isHttp10)
        write(pieces);
    else
        write(QByteArrayList{QByteArray::number(sizeOf(pieces), 16) + "\r\n"} + pieces
              << "\r\n"_ba);
}

void Exchange::endEventStream()
{
    if (!m_head.isHttp10)
        write({"0\r\n\r\n"_ba});
    end();
}

qint64 Exchange::backlog() const
{
    return m_socket ? m_socket->bytesToWrite() + m_gathered.size() : 0;
}

QByteArray Exchange::beginHead(int status)
{
    m_begun = true;
    if (status < 400 && m_logger.wants(LogLevel::Debug))
        logger().debug(u"request"_s,
                       {{u"method"_s, QString::fromLatin1(m_head.method)}, {u"status"_s, status}});
    return "HTTP/1.1 " + QByteArray::number(status) + ' ' + phraseOf(status)
           + "\r\nCache-Control: no-cache, no-transform\r\n" + m_headers
           + (m_keepAlive ? "" : "Connection: close\r\n");
}

void Exchange::write(const QByteArrayList &pieces)
{
    // Short pieces go as one, at the end of the reply or of this turn of the event loop. The socket
    // shares a long piece without copying it.
    if (!m_socket || m_socket->state() != QAbstractSocket::ConnectedState)
        return;
    for (const QByteArray &piece : pieces) {
        if (m_gathered.size() + piece.size() > shortMessage)
            sendGathered();
        if (piece.size() > shortMessage)
            m_socket->write(piece);
        else
            m_gathered += piece;
    }
    if (!std::exchange(m_sendIsDue, true)) {
        const auto send = [this] {
            m_sendIsDue = false;
            sendGathered();
        };
        QMetaObject::invokeMethod(this, send, Qt::QueuedConnection);
    }
}

void Exchange::sendGathered()
{
    if (m_socket && !m_gathered.isEmpty())
        sendNow(*m_socket, std::exchange(m_gathered, {}));
}

void Exchange::end()
{
    sendGathered();
    m_ended = true;
    emit ended();
}

} // namespace bridge
