#include "bridge/process/input_pipe.h"

#include <QLocalSocket>

namespace bridge {
namespace {

/// On Windows a QLocalSocket is a named pipe, which it writes to without blocking.
class NamedPipe final : public InputPipe
{
public:
    explicit NamedPipe(QObject *parent)
        : InputPipe(parent)
    {
        const auto reportFailure = [this] {
            if (!m_closing)
                emit writeFailed();
        };
        connect(&m_pipe, &QLocalSocket::disconnected, this, reportFailure, Qt::QueuedConnection);
    }

    void open(qintptr descriptor) override { m_pipe.setSocketDescriptor(descriptor); }

    void writeLine(const QByteArray &line) override
    {
        if (m_closing || m_pipe.state() != QLocalSocket::ConnectedState)
            return;
        m_pipe.write(line + '\n');
    }

    qint64 unwritten() const override { return m_pipe.bytesToWrite(); }

    void close() override
    {
        m_closing = true;
        m_pipe.disconnectFromServer();
    }

private:
    bool m_closing = false;
    QLocalSocket m_pipe{this};
};

} // namespace

InputPipe *makeInputPipe(QObject *parent)
{
    return new NamedPipe(parent);
}

} // namespace bridge
