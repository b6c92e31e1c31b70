#pragma once

#include "bridge/log/log_entry.h"

namespace bridge {

class Log;

/// A handle on the log whose every line carries the same fields, such as a session's ids.
class Logger
{
public:
    explicit Logger(Log &log)
        : m_log(&log)
    {
    }

    Logger with(const QJsonObject &fields) const;
    bool wants(LogLevel level) const;
    QString redacted(const QString &text) const;

    void write(LogLevel level, const QString &message, const QJsonObject &fields = {}) const;
    void debug(const QString &message, const QJsonObject &fields = {}) const;
    void info(const QString &message, const QJsonObject &fields = {}) const;
    void warn(const QString &message, const QJsonObject &fields = {}) const;
    void error(const QString &message, const QJsonObject &fields = {}) const;

    const QJsonObject &fields() const { return m_fields; }

private:
    Log *m_log;
    QJsonObject m_fields;
};

} // namespace bridge
