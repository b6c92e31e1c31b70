#include "bridge/process/input_pipe.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/process/os.h"

namespace bridge {

InputPipe::InputPipe(QObject *parent)
    : QObject(parent)
{
    connect(&m_room, &QSocketNotifier::activated, this, &InputPipe::writeSome);
}

InputPipe::~InputPipe()
{
    shut();
}

void InputPipe::open(qintptr descriptor)
{
    m_room.setSocket(descriptor);
}

void InputPipe::writeLine(const QByteArray &line)
{
    if (m_closing || !m_room.isValid())
        return;
    // Short lines are gathered, as a piece for each would take more memory than they do.
    constexpr qsizetype shortPiece = 16 * limits::KiB;
    if (m_pieces.empty() || m_pieces.back().size() + line.size() > shortPiece)
        m_pieces.emplace_back();
    m_pieces.back().reserve(m_pieces.back().size() + line.size() + 1);
    m_pieces.back().append(line).append('\n');
    m_unwritten += line.size() + 1;
    if (!m_room.isEnabled())
        writeSome();
}

void InputPipe::close()
{
    m_closing = true;
    if (m_pieces.empty())
        shut();
}

void InputPipe::writeSome()
{
    while (!m_pieces.empty()) {
        const qint64 written =
            os::writeSome(m_room.socket(), QByteArrayView(m_pieces.front()).sliced(m_offset));
        if (written < 0) {
            shut();
            QMetaObject::invokeMethod(this, &InputPipe::broke, Qt::QueuedConnection);
            return;
        }
        m_unwritten -= written;
        m_offset += written;
        if (m_offset < m_pieces.front().size())
            break;
        m_pieces.pop_front();
        m_offset = 0;
    }
    m_room.setEnabled(!m_pieces.empty());
    if (m_closing)
        close();
}

void InputPipe::shut()
{
    if (!m_room.isValid())
        return;
    const qintptr descriptor = m_room.socket();
    m_room.setSocket(-1);
    os::closeDescriptor(descriptor);
    m_pieces.clear();
    m_unwritten = 0;
}

} // namespace bridge
