#pragma once

#include "bridge/log/flood_guard.h"
#include "bridge/process/child_process.h"
#include "bridge/protocol/line_reader.h"
#include "bridge/protocol/message.h"

#include <deque>

namespace bridge {

/// Turns what one REA writes into messages, from its stdout, and log lines, from its stderr.
class ReaOutput : public QObject
{
    Q_OBJECT

public:
    ReaOutput(ChildProcess &child, const Logger &logger);

    /// From now on, stdout is read and thrown away.
    void discardStdout();
    /// The last lines of stderr, redacted. They are kept even if the log had no room for them.
    QStringList lastErrorLines() const;
    /// The end of stderr as one line, for the message about a failed start.
    QString errorSummary() const;

signals:
    void received(const bridge::Message &message);
    /// Emitted while a message is still arriving, with its size so far.
    void receiving(qsizetype bytes);
    void wroteErrors();
    /// Emitted when the process is done and the last of its output has been handled.
    void finished(const bridge::ExitStatus &status);

private:
    void readStdout(const QByteArray &bytes);
    void readLine(LineReader::Line line);
    void logErrorLine(QByteArray line);
    void onProcessDone(const ExitStatus &status);

    ChildProcess &m_child;
    Logger m_logger;
    Logger m_errorLogger;
    LineReader m_stdout;
    LineFramer m_stderr;
    FloodGuard m_strayLines;
    FloodGuard m_errorLines;
    std::deque<QByteArray> m_lastErrors;
    bool m_discardsStdout = false;
};

} // namespace bridge
