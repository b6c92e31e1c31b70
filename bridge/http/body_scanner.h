#pragma once

#include "bridge/http/request_head.h"

namespace bridge {

/// Counts a request's body as it arrives, to find its end and to refuse it as soon as it can't fit
/// the limit. It stores nothing of the body, which QHttpServer decodes afterwards.
///
/// QHttpServer takes a malformed chunk for the end of the body, so the scanner refuses those.
class BodyScanner
{
public:
    BodyScanner() = default;
    /// A chunked body counts against `limit` with its framing.
    BodyScanner(const RequestHead &head, qint64 limit);

    /// Takes bytes up to the end of the body, and returns how many it took.
    qsizetype feed(QByteArrayView bytes);

    bool isComplete() const { return m_part == Part::Done; }
    const std::optional<Refusal> &refusal() const { return m_refusal; }

private:
    enum class Part { Data, ChunkSize, ChunkEnd, Trailer, Done };

    qsizetype takeData(QByteArrayView bytes);
    qsizetype takeLine(QByteArrayView bytes);
    void readChunkSize(const QByteArray &line);
    /// Returns false, and refuses the body, if these bytes take it over the limit.
    bool count(quint64 bytes);

    Part m_part = Part::Done;
    bool m_isChunked = false;
    quint64 m_bytesAllowed = 0;
    qint64 m_dataLeft = 0;
    QByteArray m_line;
    std::optional<Refusal> m_refusal;
};

} // namespace bridge
