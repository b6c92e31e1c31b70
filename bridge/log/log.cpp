#include "bridge/log/log.h"

#include "bridge/base/fixed_limits.h"

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

constexpr size_t historyEntries = 10'000;
constexpr qsizetype historyCharacters = 2 * limits::MiB;

/// Cuts `text` so that its UTF-8 form fits `logMessageBytes`. It never cuts in the middle of a
/// character.
QString cutToSize(const QString &text)
{
    if (text.size() * 3 <= limits::logMessageBytes)
        return text;
    const QByteArray bytes = text.toUtf8();
    qsizetype size = std::min(bytes.size(), limits::logMessageBytes);
    while (size < bytes.size() && (bytes[size] & 0xC0) == 0x80)
        --size;
    return QString::fromUtf8(bytes.first(size));
}

} // namespace

Log::Log(QString service, QObject *parent)
    : QObject(parent)
    , m_service(std::move(service))
{
}

void Log::addOutput(LogOutput::Writer writer)
{
    const QMutexLocker lock(&m_mutex);
    m_outputs.push_back({std::make_unique<LogOutput>(std::move(writer))});
}

void Log::addSecret(const QString &secret)
{
    const QMutexLocker lock(&m_mutex);
    m_redactor.addSecret(secret);
}

void Log::addDigest(const QByteArray &digest)
{
    const QMutexLocker lock(&m_mutex);
    m_redactor.addDigest(digest);
}

void Log::write(LogLevel level, const QString &message, QJsonObject fields)
{
    if (!wants(level))
        return;
    {
        const QMutexLocker lock(&m_mutex);
        for (auto field : fields) {
            if (field.isString())
                field = clean(field.toString());
        }
        const LogEntry entry{++m_sequence, QDateTime::currentDateTimeUtc(), level, clean(message),
                             std::move(fields)};
        const QByteArray line = entry.toJsonLine(m_service);
        for (Output &output : m_outputs)
            send(output, entry, line);
        remember(entry);
    }
    if (!m_signalDue.exchange(true)) {
        const auto signal = [this] {
            m_signalDue = false;
            emit entriesAdded();
        };
        QMetaObject::invokeMethod(this, signal, Qt::QueuedConnection);
    }
}

QList<LogEntry> Log::since(quint64 sequence) const
{
    const QMutexLocker lock(&m_mutex);
    const auto count = std::min<quint64>(m_sequence - sequence, m_history.size());
    return {m_history.end() - static_cast<qsizetype>(count), m_history.end()};
}

Redactor Log::redactor() const
{
    const QMutexLocker lock(&m_mutex);
    return m_redactor;
}

QString Log::redacted(const QString &text) const
{
    const QMutexLocker lock(&m_mutex);
    return clean(text);
}

QString Log::clean(const QString &text) const
{
    const QString kept = cutToSize(text);
    return cutToSize(kept.size() < text.size() ? m_redactor.redactCut(kept)
                                               : m_redactor.redact(kept));
}

void Log::send(Output &output, const LogEntry &entry, const QByteArray &line) const
{
    QByteArray notice;
    if (output.dropped > 0) {
        notice = LogEntry{.time = entry.time,
                          .level = LogLevel::Warn,
                          .message = u"log lines dropped: this output wasn't being read"_s,
                          .fields = {{u"count"_s, output.dropped}}}
                     .toJsonLine(m_service);
    }
    output.dropped = output.queue->offer(notice + line) ? 0 : output.dropped + 1;
}

void Log::remember(const LogEntry &entry)
{
    m_history.push_back(entry);
    m_historyCharacters += entry.message.size();
    while (m_history.size() > historyEntries || m_historyCharacters > historyCharacters) {
        m_historyCharacters -= m_history.front().message.size();
        m_history.pop_front();
    }
}

} // namespace bridge
