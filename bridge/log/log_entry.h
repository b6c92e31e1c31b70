#pragma once

#include <QDateTime>
#include <QJsonObject>

#include <optional>

namespace bridge {

enum class LogLevel { Debug, Info, Warn, Error };

QLatin1StringView nameOf(LogLevel level);
std::optional<LogLevel> logLevelNamed(QStringView name);

/// One line of the log, already redacted.
struct LogEntry
{
    quint64 sequence = 0;
    QDateTime time;
    LogLevel level = LogLevel::Info;
    QString message;
    QJsonObject fields;

    /// Returns the entry as a line of JSON with its line feed. It is safe to print on a terminal.
    QByteArray toJsonLine(const QString &service) const;
};

} // namespace bridge
