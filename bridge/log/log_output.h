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
    /// Gives the queued lines a second to get out.
    ~LogOutput();

    /// False if the queue is full.
    bool offer(const QByteArray &line);

private:
    struct Queue;

    std::shared_ptr<Queue> m_queue;
    std::thread m_thread;
};

/// Appends to an owner-only file. At `rotateAt` bytes it becomes "PATH.1", and that "PATH.2".
LogOutput::Writer rotatingFileWriter(const QString &path, qint64 rotateAt);

} // namespace bridge
