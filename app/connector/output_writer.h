#pragma once

#include <QByteArrayList>
#include <QObject>

#include <condition_variable>
#include <thread>

namespace app {

/// Writes the connector's messages to stdout without ever blocking the caller. A client that has
/// stopped reading therefore can't keep us from seeing that its input has ended.
class OutputWriter : public QObject
{
    Q_OBJECT

public:
    OutputWriter();
    /// Waits until all is written, or the reader has gone.
    ~OutputWriter() override;

    void writeLine(const QByteArray &message);

signals:
    /// Emitted with true when too much output is waiting for the client to read it, and with false
    /// when all of that output has been written.
    void backedUp(bool isBackedUp);
    /// Emitted when the client has closed our stdout.
    void writeFailed();

private:
    void writeQueued();

    std::mutex m_mutex;
    std::condition_variable m_changed;
    QByteArrayList m_queue;
    qsizetype m_unwritten = 0;
    bool m_isBackedUp = false;
    bool m_hasEnlargedPipe = false;
    bool m_isClosing = false;
    std::thread m_thread;
};

} // namespace app
