#pragma once

#include "bridge/base/write_queue.h"

#include <QSocketNotifier>

namespace bridge {

/// The writing end of a child's stdin. It never blocks. QProcess would write one turn of the event
/// loop later, and this writes at once.
class InputPipe : public QObject
{
    Q_OBJECT

public:
    explicit InputPipe(QObject *parent = nullptr);
    ~InputPipe() override;

    /// Takes ownership of `descriptor`, which must be non-blocking.
    void open(qintptr descriptor);
    void writeLine(const QByteArray &line);
    qint64 unwritten() const { return m_queue.size(); }
    /// Closes the pipe once all that is queued has been written.
    void close();

signals:
    /// Emitted when the child has closed its end, and never from within the calls above.
    void writeFailed();

private:
    void writeSome();
    void closeNow();

    QSocketNotifier m_writable{QSocketNotifier::Write};
    WriteQueue m_queue;
    bool m_closing = false;
};

} // namespace bridge
