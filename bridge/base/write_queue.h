#pragma once

#include <QByteArray>

#include <deque>

namespace bridge {

/// Lines that wait to be written to a pipe or a socket, which may take only a part at a time.
class WriteQueue
{
public:
    /// Adds the line and a line feed. A long line is shared with the caller, not copied.
    void appendLine(const QByteArray &line);

    /// The next bytes to write. The queue must not be empty.
    QByteArrayView front() const { return QByteArrayView(m_pieces.front()).sliced(m_offset); }
    /// Removes `count` bytes, which must be no more than `front` gave.
    void consume(qsizetype count);
    void clear() { *this = {}; }

    bool isEmpty() const { return m_pieces.empty(); }
    qint64 size() const { return m_size; }

private:
    std::deque<QByteArray> m_pieces;
    qsizetype m_offset = 0; ///< How much of the first piece has been written.
    qint64 m_size = 0;
};

} // namespace bridge
