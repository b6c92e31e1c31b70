#include "bridge/http/reply_writer.h"

#include "bridge/http/guarded_socket.h"
#include "bridge/process/send_now.h"

#include <QStringBuilder>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

using StatusCode = QHttpServerResponder::StatusCode;

qsizetype sizeOf(const QByteArrayList &pieces)
{
    qsizetype size = 0;
    for (const QByteArray &piece : pieces)
        size += piece.size();
    return size;
}

/// The reason phrases of the replies that are written without a responder.
const char *phraseOf(int status)
{
    static constexpr auto phrases = std::to_array<std::pair<int, const char *>>({
        {200, "OK"},
        {204, "No Content"},
        {400, "Bad Request"},
        {401, "Unauthorized"},
        {403, "Forbidden"},
        {404, "Not Found"},
        {405, "Method Not Allowed"},
        {413, "Content Too Large"},
        {431, "Request Header Fields Too Large"},
    });
    for (const auto &[code, phrase] : phrases) {
        if (code == status)
            return phrase;
    }
    return "Internal Server Error";
}

} // namespace

ReplyWriter::ReplyWriter(GuardedSocket *socket, bool isHttp10)
    : m_socket(socket)
    , m_isHttp10(isHttp10)
{
}

void ReplyWriter::setResponder(QHttpServerResponder &&responder)
{
    m_responder.emplace(std::move(responder));
}

void ReplyWriter::close()
{
    m_responder.reset();
    m_socket = nullptr;
}

void ReplyWriter::writeWhole(int status, HeaderFields headers, const QByteArrayList &body)
{
    if (!m_socket)
        return;
    if (!m_responder || !writeWholeToResponder(status, headers, body)) {
        headers.append({"Content-Length"_ba, QByteArray::number(sizeOf(body))});
        writeHeadToSocket(status, headers);
        writeToSocket(body);
    }
    m_socket->sendGathered();
}

void ReplyWriter::writeHeadOnly(int status, HeaderFields headers, const QByteArrayList &omittedBody)
{
    if (!m_socket)
        return;
    // The responder would say "Content-Length: 0", which is wrong for HEAD and forbidden in a 204.
    if (status != 204)
        headers.append({"Content-Length"_ba, QByteArray::number(sizeOf(omittedBody))});
    writeHeadToSocket(status, headers);
    m_socket->sendGathered();
}

bool ReplyWriter::writeWholeToResponder(int status, const HeaderFields &headers,
                                        const QByteArrayList &body)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // This responder takes a body in one piece, and joining a long batch would double its memory.
    if (body.size() > 1 && sizeOf(body) > shortMessage)
        return false;
    m_responder->write(body.size() == 1 ? body.first() : body.join(),
                       QHttpHeaders::fromListOfPairs(headers), StatusCode(status));
#else
    m_responder->writeStatusLine(StatusCode(status));
    for (const auto &[name, value] : headers)
        m_responder->writeHeader(name, value);
    m_responder->writeHeader("Content-Length"_ba, QByteArray::number(sizeOf(body)));
    m_responder->writeBody(""); // This ends the head.
    for (const QByteArray &piece : body) {
        // This responder copies what it is given, whereas the socket shares a long piece.
        if (piece.size() > shortMessage)
            m_socket->write(piece);
        else
            m_responder->writeBody(piece);
    }
#endif
    return true;
}

void ReplyWriter::beginStream(HeaderFields headers)
{
    if (!m_socket)
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (!m_isHttp10)
        return m_responder->writeBeginChunked(QHttpHeaders::fromListOfPairs(headers));
#endif
    // HTTP/1.0 has no chunks. Its stream ends when the connection closes.
    if (!m_isHttp10)
        headers.append({"Transfer-Encoding"_ba, "chunked"_ba});
    writeHeadToSocket(200, headers);
}

void ReplyWriter::writeChunk(const QByteArrayList &pieces)
{
    if (!m_socket)
        return;
    if (m_isHttp10)
        return writeToSocket(pieces);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (sizeOf(pieces) <= shortMessage)
        return m_responder->writeChunk(pieces.join());
    for (const QByteArray &piece : pieces)
        m_responder->writeChunk(piece);
#else
    m_socket->write(QByteArray::number(sizeOf(pieces), 16) + "\r\n");
    writeToSocket(pieces);
    m_socket->write("\r\n");
#endif
}

void ReplyWriter::endStream()
{
    if (!m_socket)
        return;
    if (!m_isHttp10) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        m_responder->writeEndChunked({});
#else
        m_socket->write("0\r\n\r\n");
#endif
    }
    m_socket->sendGathered();
}

void ReplyWriter::setHeld(bool isHeld)
{
    if (m_socket)
        m_socket->setOutputHeld(isHeld);
}

qint64 ReplyWriter::backlog() const
{
    return m_socket ? m_socket->backlog() : 0;
}

void ReplyWriter::writeHeadToSocket(int status, const HeaderFields &headers)
{
    QByteArray head;
    head.reserve(256);
    head += "HTTP/1.1 " % QByteArray::number(status) % ' ' % phraseOf(status) % "\r\n";
    for (const auto &[name, value] : headers)
        head += name % ": " % value % "\r\n";
    m_socket->write(head.append("\r\n"));
}

void ReplyWriter::writeToSocket(const QByteArrayList &pieces)
{
    for (const QByteArray &piece : pieces)
        m_socket->write(piece);
}

} // namespace bridge
