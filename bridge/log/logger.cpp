#include "bridge/log/logger.h"

#include "bridge/log/log.h"

namespace bridge {

Logger Logger::with(const QJsonObject &fields) const
{
    Logger wider = *this;
    for (auto field = fields.begin(); field != fields.end(); ++field)
        wider.m_fields.insert(field.key(), field.value());
    return wider;
}

bool Logger::wants(LogLevel level) const
{
    return m_log->wants(level);
}

QString Logger::redacted(const QString &text) const
{
    return m_log->redacted(text);
}

void Logger::write(LogLevel level, const QString &message, const QJsonObject &fields) const
{
    if (wants(level))
        m_log->write(level, message, with(fields).m_fields);
}

void Logger::debug(const QString &message, const QJsonObject &fields) const
{
    write(LogLevel::Debug, message, fields);
}

void Logger::info(const QString &message, const QJsonObject &fields) const
{
    write(LogLevel::Info, message, fields);
}

void Logger::warn(const QString &message, const QJsonObject &fields) const
{
    write(LogLevel::Warn, message, fields);
}

void Logger::error(const QString &message, const QJsonObject &fields) const
{
    write(LogLevel::Error, message, fields);
}

} // namespace bridge
