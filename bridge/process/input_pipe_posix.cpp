#include "bridge/process/input_pipe.h"

#include "bridge/base/write_queue.h"
#include "bridge/process/os.h"

#include <QSocketNotifier>

namespace bridge {
namespace {

/// QProcess would write one turn of the event loop later, and this writes at once.
class DirectPipe final : public InputPipe
{
    Q_DISABLE_COPY_MOVE(DirectPipe)

public:
    explicit DirectPipe(QObject *parent)
        : InputPipe(parent)
    {
        connect(&m_writable, &QSocketNotifier::activated, this, &DirectPipe::writeSome);
    }
    ~DirectPipe() override { closeNow(); }

    void open(qintptr descriptor) override { m_writable.setSocket(descriptor); }
    void writeLine(const QByteArray &line) override;
    qint64 unwritten() const override { return m_queue.size(); }
    void close() override;

private:
    void writeSome();
    void closeNow();

    QSocketNotifier m_writable{QSocketNotifier::Write};
    WriteQueue m_queue;
    bool m_closing = false;
};

void DirectPipe::writeLine(const QByteArray &line)
{
    if (m_closing || !m_writable.isValid())
        return;
    m_queue.appendLine(line);
    if (!m_writable.isEnabled())
        writeSome();
}

void DirectPipe::close()
{
    m_closing = true;
    if (m_queue.isEmpty())
        closeNow();
}

void DirectPipe::writeSome()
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

void DirectPipe::closeNow()
{
    if (!m_writable.isValid())
        return;
    const qintptr descriptor = m_writable.socket();
    m_writable.setSocket(-1);
    os::closeDescriptor(descriptor);
    m_queue.clear();
}

} // namespace

InputPipe *makeInputPipe(QObject *parent)
{
    return new DirectPipe(parent);
}

} // namespace bridge
