#pragma once

#include <QByteArray>
#include <QList>

#include <limits>
#include <utility>

namespace bridge {

/// Turns a byte stream into lines, wherever the reads happen to split it.
class LineFramer
{
public:
    /// Bytes of a line past `longestLine` are dropped.
    explicit LineFramer(qsizetype longestLine = std::numeric_limits<qsizetype>::max())
        : m_longestLine(longestLine)
    {
    }

    /// Returns the lines that `bytes` completes, without their line feeds.
    QList<QByteArray> feed(QByteArrayView bytes);

    /// Removes and returns what has arrived of the unfinished last line.
    QByteArray takeRest() { return std::exchange(m_open, {}); }
    const QByteArray &rest() const { return m_open; }
    QByteArray &rest() { return m_open; }

private:
    void keep(QByteArrayView bytes);

    qsizetype m_longestLine;
    QByteArray m_open;
};

} // namespace bridge
