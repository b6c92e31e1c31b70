#include "bridge/instance/rea_output.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/base/memory.h"
#include "bridge/protocol/envelope.h"

using namespace Qt::StringLiterals;

namespace bridge {

ReaOutput::ReaOutput(ChildProcess &child, const Logger &logger)
    : m_child(child)
    , m_logger(logger)
    , m_errorLogger(logger.with({{u"source"_s, u"rea"_s}}))
    , m_stderr(limits::logMessageBytes + 4) // The slack lets the log cut between two characters.
    , m_strayLines(logger, u"stray stdout lines"_s, {})
    , m_errorLines(logger, u"stderr lines"_s, {.burst = 2000, .perSecond = 200})
{
    connect(&m_child, &ChildProcess::output, this, &ReaOutput::readStdout);
    connect(&m_child, &ChildProcess::errorOutput, this, [this](const QByteArray &bytes) {
        for (QByteArray &line : m_stderr.feed(bytes))
            logErrorLine(std::move(line));
        emit wroteErrors();
    });
    connect(&m_child, &ChildProcess::done, this, &ReaOutput::onProcessDone);
}

void ReaOutput::discardStdout()
{
    m_discardsStdout = true;
    m_stdout.takeRest();
}

QStringList ReaOutput::lastErrorLines() const
{
    QStringList lines;
    for (const QByteArray &line : m_lastErrors)
        lines.append(m_logger.redacted(QString::fromUtf8(QByteArrayView(line))));
    return lines;
}

QString ReaOutput::errorSummary() const
{
    constexpr qsizetype mostLines = 5;
    constexpr qsizetype longest = 600;
    QStringList lines = lastErrorLines();
    // The summary leaves out REA's own log lines, which are JSON, and the frames of a Node.js stack
    // trace, which are indented.
    lines.removeIf(
        [](const QString &line) { return line.startsWith(u'{') || line.startsWith(u"    at "); });
    return lines.last(std::min(lines.size(), mostLines)).join(u' ').simplified().left(longest);
}

void ReaOutput::readStdout(const QByteArray &bytes)
{
    if (m_discardsStdout)
        return;
    for (LineReader::Line &line : m_stdout.feed(bytes))
        readLine(std::move(line));
    if (m_stdout.restSize() > 0)
        emit receiving(m_stdout.restSize());
}

void ReaOutput::readLine(LineReader::Line line)
{
    const qsizetype size = line.bytes.size();
    if (m_discardsStdout || QByteArrayView(line.bytes).trimmed().isEmpty())
        return;
    const QList<Message> messages = readServerLine(std::move(line.bytes), std::move(line.skimmer));
    if (messages.isEmpty() && m_strayLines.admit())
        m_logger.warn(u"skipped a stdout line that isn't JSON-RPC"_s, {{u"bytes"_s, size}});
    for (const Message &message : messages) {
        if (!m_discardsStdout)
            emit received(message);
    }
}

void ReaOutput::logErrorLine(QByteArray line)
{
    constexpr size_t keptLines = 200;
    // One of REA's log records can be read only if it is whole, and it may hold a stack trace.
    constexpr qsizetype keptBytes = 4000;
    if (line.endsWith('\r'))
        line.chop(1);
    if (line.isEmpty())
        return;
    if (m_errorLogger.wants(LogLevel::Info) && m_errorLines.admit())
        m_errorLogger.info(QString::fromUtf8(QByteArrayView(line)));
    if (m_lastErrors.size() == keptLines)
        m_lastErrors.pop_front();
    m_lastErrors.push_back(line.left(keptBytes));
}

void ReaOutput::onProcessDone(const ExitStatus &status)
{
    readLine(m_stdout.takeRest());
    logErrorLine(m_stderr.takeRest());

    QJsonObject fields{{u"pid"_s, m_child.pid()}};
    if (status.kind != ExitStatus::Kind::Failed)
        fields[status.kind == ExitStatus::Kind::Exited ? u"code"_s : u"signal"_s] = status.number;
    const bool clean = status.kind == ExitStatus::Kind::Exited && status.number == 0;
    m_logger.write(clean ? LogLevel::Info : LogLevel::Warn, u"REA "_s + status.describe(), fields);
    emit finished(status);
    returnFreeMemorySoon();
}

} // namespace bridge
