#include "bridge/process/input_pipe.h"

#include "bridge/process/os.h"

namespace bridge {

InputPipe::InputPipe(QObject *parent)
    : QObject(parent)
{
    connect(&m_writable, &QSocketNotifier::activated, this, &InputPipe::writeSome);
}

InputPipe::~InputPipe()
{
    closeNow();
}

void InputPipe::open(qintptr descriptor)
{
    m_writable.setSocket(descriptor);
}

void InputPipe::writeLine(const QByteArray &line)
{
    if (m_closing || !m_writable.isValid())
        return;
    m_queue.appendLine(line);
    if (!m_writable.isEnabled())
        writeSome();
}

void InputPipe::close()
{
    m_closing = true;
    if (m_queue.isEmpty())
        closeNow();
}

void InputPipe::writeSome()
{
    while (!m_queue.isEmpty()) {
        const QByteArrayView next = m_queue.front();
        const qint64 written = os::writeSome(m_writable.socket(), next);
        if (written < 0) {
            closeNow();
            QMetaObject::invokeMethod(this, &InputPipe::writeFailed, Qt::QueuedConnection);
            return;
        }
        m_queue.consume(written);
        if (written < next.size())
            break;
    }
    m_writable.setEnabled(!m_queue.isEmpty());
    if (m_closing)
        close();
}

void InputPipe::closeNow()
{
    if (!m_writable.isValid())
        return;
    const qintptr descriptor = m_writable.socket();
    m_writable.setSocket(-1);
    os::closeDescriptor(descriptor);
    m_queue.clear();
}

} // namespace bridge
