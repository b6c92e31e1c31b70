#include "bridge/base/write_queue.h"

#include "bridge/base/fixed_limits.h"

namespace bridge {

void WriteQueue::appendLine(const QByteArray &line)
{
    // Up to this size, copying a line costs less than a second write for its line feed.
    constexpr qsizetype longestCopiedLine = 64 * limits::KiB;
    // Short lines share a piece, because a piece for each would take more memory than the lines do.
    constexpr qsizetype longestSharedPiece = 16 * limits::KiB;

    m_size += line.size() + 1;
    if (line.size() > longestCopiedLine) {
        m_pieces.push_back(line);
        m_pieces.emplace_back(1, '\n');
        return;
    }
    if (m_pieces.empty() || m_pieces.back().size() + line.size() > longestSharedPiece)
        m_pieces.emplace_back();
    QByteArray &piece = m_pieces.back();
    piece.reserve(piece.size() + line.size() + 1);
    piece.append(QByteArrayView(line)).append('\n');
}

void WriteQueue::consume(qsizetype count)
{
    m_size -= count;
    m_offset += count;
    if (m_offset == m_pieces.front().size()) {
        m_pieces.pop_front();
        m_offset = 0;
    }
}

} // namespace bridge
