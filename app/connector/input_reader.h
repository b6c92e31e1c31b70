#pragma once

#include "bridge/protocol/line_framer.h"

#include <QObject>

namespace app {

/// Reads the connector's stdin line by line, without blocking the event loop.
class InputReader : public QObject
{
    Q_OBJECT

public:
    InputReader();

signals:
    void lineRead(const QByteArray &line);
    /// Emitted once, after the last line.
    void ended();

private:
    void read(const QByteArray &bytes);

    bridge::LineFramer m_framer;
};

} // namespace app
