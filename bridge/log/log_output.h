#pragma once

#include <QByteArray>

#include <functional>
#include <memory>
#include <thread>

namespace bridge {

/// Writes lines on a thread of its own, so that a stalled pipe or disk stalls nothing else.
class LogOutput
{
    Q_DISABLE_COPY_MOVE(LogOutput)

public:
    using Writer = std::function<void(const QByteArray &lines)>;

    explicit LogOutput(Writer writer);
    /// Waits up to a second for the queued lines to be written.
    ~LogOutput();

    /// Queues a line. Returns false, and drops the line, if the queue is full.
    bool offer(const QByteArray &line);

private:
    struct Queue;

    std::shared_ptr<Queue> m_queue;
    std::thread m_thread;
};

/// Returns a writer that appends to an owner-only file. When the file would grow past `rotateAt`
/// bytes, it is renamed to "PATH.1", and the previous "PATH.1" to "PATH.2".
LogOutput::Writer rotatingFileWriter(const QString &path, qint64 rotateAt);

} // namespace bridge
