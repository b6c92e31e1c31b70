#include "bridge/http/body_scanner.h"

#include <charconv>
#include <utility>

using namespace Qt::StringLiterals;

namespace bridge {

BodyScanner::BodyScanner(const RequestHead &head, qint64 limit)
    : m_isChunked(head.isChunked)
    , m_bytesAllowed(limit)
    , m_dataLeft(head.contentLength)
{
    if (head.hasBody())
        m_part = m_isChunked ? Part::ChunkSize : Part::Data;
    count(m_dataLeft);
}

qsizetype BodyScanner::feed(QByteArrayView bytes)
{
    qsizetype taken = 0;
    while (taken < bytes.size() && !isComplete() && !m_refusal) {
        const QByteArrayView rest = bytes.sliced(taken);
        taken += m_part == Part::Data ? takeData(rest) : takeLine(rest);
    }
    return taken;
}

qsizetype BodyScanner::takeData(QByteArrayView bytes)
{
    const qsizetype size = std::min<qint64>(bytes.size(), m_dataLeft);
    m_dataLeft -= size;
    if (m_dataLeft == 0)
        m_part = m_isChunked ? Part::ChunkEnd : Part::Done;
    return size;
}

qsizetype BodyScanner::takeLine(QByteArrayView bytes)
{
    const qsizetype end = bytes.indexOf('\n');
    const qsizetype size = end < 0 ? bytes.size() : end + 1;
    if (!count(size))
        return size;
    m_line += bytes.first(size);
    if (end < 0)
        return size;

    const QByteArray line = std::exchange(m_line, {});
    if (!line.endsWith("\r\n"))
        m_refusal = refuse::malformed(u"a line of a chunked body must end with CRLF"_s);
    else if (m_part == Part::ChunkSize)
        readChunkSize(line.trimmed());
    else if (line == "\r\n")
        m_part = m_part == Part::Trailer ? Part::Done : Part::ChunkSize;
    else if (m_part == Part::ChunkEnd)
        m_refusal = refuse::malformed(u"a chunk is longer than its stated size"_s);
    return size;
}

void BodyScanner::readChunkSize(const QByteArray &line)
{
    const qsizetype extension = line.indexOf(';');
    const QByteArray digits = extension < 0 ? line : line.first(extension).trimmed();
    quint64 size = std::numeric_limits<quint64>::max(); // An overflow leaves this value.
    if (digits.isEmpty()
        || std::from_chars(digits.begin(), digits.end(), size, 16).ptr != digits.end()) {
        m_refusal = refuse::malformed(u"malformed chunk size"_s);
    } else if (count(size)) {
        m_dataLeft = static_cast<qint64>(size);
        m_part = size == 0 ? Part::Trailer : Part::Data;
    }
}

bool BodyScanner::count(quint64 bytes)
{
    if (bytes > m_bytesAllowed) {
        m_refusal = refuse::bodyTooLarge();
        return false;
    }
    m_bytesAllowed -= bytes;
    return true;
}

} // namespace bridge
