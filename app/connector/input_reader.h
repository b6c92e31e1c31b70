#pragma once

#include "bridge/protocol/line_framer.h"

#include <QSocketNotifier>

namespace app {

/// Reads the connector's stdin from the event loop. A thread of its own would add a wake-up to
/// every call, which costs more than all else that the connector does with the call.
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
    void read();

    QSocketNotifier m_readable;
    bridge::LineFramer m_framer;
};

} // namespace app
