#pragma once

#include "bridge/http/request_head.h"

#include <utility>

namespace bridge {

/// Reads one request body as it arrives, and refuses it as soon as it can't fit the limit.
class BodyReader
{
public:
    BodyReader() = default;
    /// A chunked body counts against `limit` with its framing.
    BodyReader(const RequestHead &head, qint64 limit);

    /// Takes bytes up to the end of the body, and says how many.
    qsizetype feed(QByteArrayView bytes);

    bool isComplete() const { return m_part == Part::Done; }
    const std::optional<Refusal> &refusal() const { return m_refusal; }
    QByteArray takeBody() { return std::exchange(m_body, {}); }

private:
    enum class Part { Data, ChunkSize, ChunkEnd, Trailer, Done };

    qsizetype takeData(QByteArrayView bytes);
    qsizetype takeLine(QByteArrayView bytes);
    void readChunkSize(const QByteArray &line);
    bool spend(quint64 bytes);

    Part m_part = Part::Done;
    bool m_chunked = false;
    quint64 m_allowance = 0;
    qint64 m_dataDue = 0;
    QByteArray m_line;
    QByteArray m_body;
    std::optional<Refusal> m_refusal;
};

} // namespace bridge
