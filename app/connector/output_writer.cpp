#include "app/connector/output_writer.h"

#include "app/platform/os.h"
#include "bridge/process/send_now.h"

#include <cstdio>

using namespace Qt::StringLiterals;

namespace app {

OutputWriter::OutputWriter()
    : m_thread(&OutputWriter::writeQueued, this)
{
}

OutputWriter::~OutputWriter()
{
    std::unique_lock lock(m_mutex);
    m_isClosing = true;
    lock.unlock();
    m_changed.notify_one();
    m_thread.join();
}

void OutputWriter::writeLine(const QByteArray &message)
{
    constexpr qsizetype most = 32 * bridge::limits::MiB;
    // A long message is written as it is, since adding the line feed would copy it.
    const QByteArrayList pieces = message.size() <= bridge::shortMessage
                                      ? QByteArrayList{message + '\n'}
                                      : QByteArrayList{message, "\n"_ba};
    const std::lock_guard lock(m_mutex);
    if (m_unwritten == 0 && pieces.size() == 1
        && os::tryWriteWithoutBlocking(os::Stream::Out, pieces.first()))
        return;
    // Large pipes share a quota, so a chat gets one only once it has a use for it.
    if (pieces.size() > 1 && !std::exchange(m_hasEnlargedPipe, true))
        bridge::os::enlargePipe(fileno(stdout));
    m_queue += pieces;
    m_unwritten += message.size() + 1;
    if (m_unwritten > most && !std::exchange(m_isBackedUp, true))
        emit backedUp(true);
    m_changed.notify_one();
}

void OutputWriter::writeQueued()
{
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [this] { return m_isClosing || !m_queue.isEmpty(); });
        if (m_queue.isEmpty())
            return;
        const QByteArray piece = m_queue.takeFirst();
        lock.unlock();
        if (!os::writeAll(os::Stream::Out, piece)) {
            emit writeFailed();
            return;
        }
        lock.lock();
        m_unwritten -= piece.size();
        if (m_unwritten == 0 && std::exchange(m_isBackedUp, false))
            emit backedUp(false);
    }
}

} // namespace app
