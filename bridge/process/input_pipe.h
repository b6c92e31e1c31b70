#pragma once

#include <QObject>

namespace bridge {

/// The writing end of a child's stdin. It never blocks.
class InputPipe : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Takes ownership of `descriptor`, which is our end of a pipe from `os::makePipe`.
    virtual void open(qintptr descriptor) = 0;
    virtual void writeLine(const QByteArray &line) = 0;
    virtual qint64 unwritten() const = 0;
    /// Closes the pipe once all that is queued has been written.
    virtual void close() = 0;

signals:
    /// Emitted when the child has closed its end, and never from within the calls above.
    void writeFailed();
};

InputPipe *makeInputPipe(QObject *parent);

} // namespace bridge
