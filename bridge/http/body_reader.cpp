#include "bridge/http/body_reader.h"

#include <charconv>

using namespace Qt::StringLiterals;

namespace bridge {

BodyReader::BodyReader(const RequestHead &head, qint64 limit)
    : m_chunked(head.isChunked)
    , m_allowance(limit)
    , m_dataDue(head.contentLength)
{
    if (head.hasBody())
        m_part = m_chunked ? Part::ChunkSize : Part::Data;
    spend(m_dataDue);
}

qsizetype BodyReader::feed(QByteArrayView bytes)
{
    qsizetype taken = 0;
    while (taken < bytes.size() && !isComplete() && !m_refusal) {
        const QByteArrayView rest = bytes.sliced(taken);
        taken += m_part == Part::Data ? takeData(rest) : takeLine(rest);
    }
    return taken;
}

qsizetype BodyReader::takeData(QByteArrayView bytes)
{
    const qsizetype size = std::min<qint64>(bytes.size(), m_dataDue);
    m_body += bytes.first(size);
    m_dataDue -= size;
    if (m_dataDue == 0)
        m_part = m_chunked ? Part::ChunkEnd : Part::Done;
    return size;
}

qsizetype BodyReader::takeLine(QByteArrayView bytes)
{
    const qsizetype end = bytes.indexOf('\n');
    const qsizetype size = end < 0 ? bytes.size() : end + 1;
    if (!spend(size))
        return size;
    m_line += bytes.first(size);
    if (end < 0)
        return size;

    const QByteArray line = std::exchange(m_line, {}).trimmed();
    if (m_part == Part::ChunkSize)
        readChunkSize(line);
    else if (line.isEmpty())
        m_part = m_part == Part::Trailer ? Part::Done : Part::ChunkSize;
    else if (m_part == Part::ChunkEnd)
        m_refusal = refuse::malformed(u"a chunk is longer than its stated size"_s);
    return size;
}

void BodyReader::readChunkSize(const QByteArray &line)
{
    const qsizetype extension = line.indexOf(';');
    const QByteArray digits = extension < 0 ? line : line.first(extension).trimmed();
    quint64 size = std::numeric_limits<quint64>::max(); // Stays so on overflow.
    if (digits.isEmpty()
        || std::from_chars(digits.begin(), digits.end(), size, 16).ptr != digits.end()) {
        m_refusal = refuse::malformed(u"malformed chunk size"_s);
    } else if (spend(size)) {
        m_dataDue = static_cast<qint64>(size);
        m_part = size == 0 ? Part::Trailer : Part::Data;
    }
}

bool BodyReader::spend(quint64 bytes)
{
    if (bytes > m_allowance) {
        m_refusal = refuse::bodyTooLarge();
        return false;
    }
    m_allowance -= bytes;
    return true;
}

} // namespace bridge
