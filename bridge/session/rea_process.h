#pragma once

#include "bridge/log/flood_guard.h"
#include "bridge/process/child_process.h"
#include "bridge/protocol/line_reader.h"
#include "bridge/protocol/message.h"

#include <deque>

namespace bridge {

/// REA's pipes as MCP sees them: messages from stdout, and log lines from stderr.
class ReaProcess : public QObject
{
    Q_OBJECT

public:
    ReaProcess(const QString &keeperPath, const Logger &logger, QObject *parent = nullptr);

    ChildProcess &child() { return m_child; }
    const ChildProcess &child() const { return m_child; }

    /// From now on stdout is read and thrown away.
    void ignoreOutput();
    /// The last of its stderr, redacted, whatever the log let through.
    QStringList lastErrorLines() const;
    /// The end of that on one line, for the message about a failed start.
    QString lastWords() const;

signals:
    void received(const bridge::Message &message);
    /// A message has come this far, and isn't whole yet.
    void receiving(qsizetype bytes);
    void wroteErrors();
    void exited(const bridge::ExitStatus &status);

private:
    void readOutput(const QByteArray &bytes);
    void readLine(LineReader::Line line);
    void logErrorLine(QByteArray line);
    void onExited(const ExitStatus &status);

    Logger m_logger;
    Logger m_errorLogger;
    ChildProcess &m_child;
    LineReader m_output;
    LineFramer m_errorOutput;
    FloodGuard m_strayLines;
    FloodGuard m_errorLines;
    std::deque<QByteArray> m_lastErrors;
    bool m_ignoringOutput = false;
};

} // namespace bridge
