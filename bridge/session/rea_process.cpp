#include "bridge/session/rea_process.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/base/memory.h"
#include "bridge/protocol/envelope.h"

using namespace Qt::StringLiterals;

namespace bridge {

ReaProcess::ReaProcess(const QString &keeperPath, const Logger &logger, QObject *parent)
    : QObject(parent)
    , m_logger(logger)
    , m_errorLogger(logger.with({{u"source"_s, u"rea"_s}}))
    , m_child(*makeChildProcess(keeperPath, this))
    , m_errorOutput(limits::logMessageBytes + 4) // The log cuts it between characters.
    , m_strayLines(logger, u"stray stdout lines"_s, {})
    , m_errorLines(logger, u"stderr lines"_s, {.burst = 2000, .perSecond = 200})
{
    connect(&m_child, &ChildProcess::output, this, &ReaProcess::readOutput);
    connect(&m_child, &ChildProcess::errorOutput, this, [this](const QByteArray &bytes) {
        for (QByteArray &line : m_errorOutput.feed(bytes))
            logErrorLine(std::move(line));
        emit wroteErrors();
    });
    connect(&m_child, &ChildProcess::done, this, &ReaProcess::onExited);
}

void ReaProcess::ignoreOutput()
{
    m_ignoringOutput = true;
    m_output.takeRest();
}

QStringList ReaProcess::lastErrorLines() const
{
    QStringList lines;
    for (const QByteArray &line : m_lastErrors)
        lines.append(m_logger.redacted(QString::fromUtf8(QByteArrayView(line))));
    return lines;
}

QString ReaProcess::lastWords() const
{
    constexpr qsizetype mostLines = 5;
    constexpr qsizetype longest = 600;
    QStringList lines = lastErrorLines();
    // REA's own log lines are JSON, and Node.js indents the frames of a stack.
    lines.removeIf(
        [](const QString &line) { return line.startsWith(u'{') || line.startsWith(u"    at "); });
    return lines.last(std::min(lines.size(), mostLines)).join(u' ').simplified().left(longest);
}

void ReaProcess::readOutput(const QByteArray &bytes)
{
    if (m_ignoringOutput)
        return;
    for (LineReader::Line &line : m_output.feed(bytes))
        readLine(std::move(line));
    if (m_output.restSize() > 0)
        emit receiving(m_output.restSize());
}

void ReaProcess::readLine(LineReader::Line line)
{
    const qsizetype size = line.bytes.size();
    if (m_ignoringOutput || QByteArrayView(line.bytes).trimmed().isEmpty())
        return;
    const QList<Message> messages = readServerLine(std::move(line.bytes), std::move(line.skimmer));
    if (messages.isEmpty() && m_strayLines.admit())
        m_logger.warn(u"skipped a stdout line that isn't JSON-RPC"_s, {{u"bytes"_s, size}});
    for (const Message &message : messages) {
        if (!m_ignoringOutput)
            emit received(message);
    }
}

void ReaProcess::logErrorLine(QByteArray line)
{
    constexpr size_t keptLines = 200;
    constexpr qsizetype keptBytes = 1000;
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

void ReaProcess::onExited(const ExitStatus &status)
{
    readLine(m_output.takeRest());
    logErrorLine(m_errorOutput.takeRest());

    QJsonObject fields{{u"pid"_s, m_child.pid()}};
    if (status.kind != ExitStatus::Kind::Failed)
        fields[status.kind == ExitStatus::Kind::Exited ? u"code"_s : u"signal"_s] = status.number;
    const bool clean = status.kind == ExitStatus::Kind::Exited && status.number == 0;
    m_logger.write(clean ? LogLevel::Info : LogLevel::Warn, u"REA "_s + status.describe(), fields);
    emit exited(status);
    returnFreeMemorySoon();
}

} // namespace bridge
