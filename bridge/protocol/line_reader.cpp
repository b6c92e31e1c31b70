#include "bridge/protocol/line_reader.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/base/memory.h"

namespace bridge {
namespace {

constexpr qsizetype longLine = 256 * limits::KiB;

} // namespace

LineReader::LineReader()
{
    os::returnLargeBlocks();
    m_release.setSingleShot(true);
    m_release.setInterval(std::chrono::seconds(1));
    m_release.callOnTimeout([this] { m_lastLong.clear(); });
}

QList<LineReader::Line> LineReader::feed(QByteArrayView bytes, Skimming skimming)
{
    returnFreeMemorySoon();
    if (restSize() > 0)
        makeRoom(restSize() + bytes.size());
    QList<Line> lines;
    for (QByteArray &line : m_framer.feed(bytes))
        lines.append(finish(std::move(line)));
    if (skimming == Skimming::Now)
        m_skimmer.advance(m_framer.rest());
    return lines;
}

void LineReader::makeRoom(qsizetype size)
{
    QByteArray &open = m_framer.rest();
    if (size < longLine || size <= open.capacity())
        return;
    if (m_lastLong.isDetached() && m_lastLong.capacity() >= size) {
        m_lastLong.resize(0);
        m_lastLong += QByteArrayView(open);
        open = std::exchange(m_lastLong, {});
    } else {
        open.reserve(size + std::clamp(size, 4 * limits::MiB, 32 * limits::MiB));
        os::preferLargePages(open.data(), open.capacity());
    }
}

LineReader::Line LineReader::finish(QByteArray bytes)
{
    if (bytes.capacity() >= longLine) {
        // The limit on undelivered output counts sizes, so a buffer must not be far larger than its
        // message.
        if (bytes.capacity() / 3 > bytes.size())
            bytes.squeeze();
        m_lastLong = bytes;
        m_release.start();
    }
    return {std::move(bytes), std::exchange(m_skimmer, {})};
}

} // namespace bridge
