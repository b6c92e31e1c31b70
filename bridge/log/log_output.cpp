#include "bridge/log/log_output.h"

#include "bridge/base/fixed_limits.h"

#include <QFile>

#include <condition_variable>
#include <mutex>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace bridge {

/// The state that a LogOutput shares with its thread. The thread outlives the LogOutput if a write
/// never returns.
struct LogOutput::Queue
{
    std::mutex mutex;
    std::condition_variable changed;
    QByteArray lines;
    bool closing = false;
    bool done = false;

    void drainInto(const Writer &writer)
    {
        std::unique_lock lock(mutex);
        while (!closing || !lines.isEmpty()) {
            changed.wait(lock, [this] { return closing || !lines.isEmpty(); });
            const QByteArray batch = std::exchange(lines, {});
            lock.unlock();
            if (!batch.isEmpty())
                writer(batch);
            lock.lock();
        }
        done = true;
        changed.notify_all();
    }
};

LogOutput::LogOutput(Writer writer)
    : m_queue(std::make_shared<Queue>())
    , m_thread([queue = m_queue, write = std::move(writer)] { queue->drainInto(write); })
{
}

LogOutput::~LogOutput()
{
    std::unique_lock lock(m_queue->mutex);
    m_queue->closing = true;
    m_queue->changed.notify_all();
    const bool done = m_queue->changed.wait_for(lock, 1s, [this] { return m_queue->done; });
    lock.unlock();
    if (done)
        m_thread.join();
    else
        m_thread.detach();
}

bool LogOutput::offer(const QByteArray &line)
{
    constexpr qsizetype capacity = 4 * limits::MiB;
    const std::lock_guard lock(m_queue->mutex);
    if (m_queue->lines.size() + line.size() > capacity)
        return false;
    m_queue->lines += line;
    m_queue->changed.notify_all();
    return true;
}

LogOutput::Writer rotatingFileWriter(const QString &path, qint64 rotateAt)
{
    return [path, rotateAt](const QByteArray &lines) {
        // The file is opened for each batch, so that logging goes on after it is deleted or moved.
        QFile file(path);
        if (file.size() > 0 && file.size() + lines.size() > rotateAt) {
            QFile::remove(path + ".2"_L1);
            QFile::rename(path + ".1"_L1, path + ".2"_L1);
            QFile::rename(path, path + ".1"_L1);
        }
        if (file.open(QIODevice::Append, QFile::ReadOwner | QFile::WriteOwner))
            file.write(lines);
    };
}

} // namespace bridge
