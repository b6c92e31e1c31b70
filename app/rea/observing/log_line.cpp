#include "app/rea/observing/log_line.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;
using bridge::LogEntry;
using bridge::LogLevel;

namespace app::rea {

std::optional<LogEntry> parseLogLine(const QString &line)
{
    if (!line.startsWith(u'{'))
        return std::nullopt;
    QJsonObject fields = QJsonDocument::fromJson(line.toUtf8()).object();
    const QJsonValue level = fields.take(u"level");
    const QJsonValue message = fields.take(u"msg");
    // A record that was logged with fields alone has no message.
    if (!level.isDouble() || !(message.isString() || message.isUndefined()))
        return std::nullopt;
    const QJsonValue time = fields.take(u"time");
    // Every record repeats these two.
    fields.remove(u"application");
    fields.remove(u"mode");
    // pino numbers its levels in tens: trace is 10, debug 20, info 30, warn 40, error 50, fatal 60.
    return LogEntry{.time = time.isDouble() ? QDateTime::fromMSecsSinceEpoch(time.toInteger())
                                            : QDateTime(),
                    .level = LogLevel(std::clamp(level.toInt() / 10, 2, 5) - 2),
                    .message = message.toString(),
                    .fields = fields};
}

LogEntry unwrapped(LogEntry entry)
{
    std::optional<LogEntry> record =
        entry.fields.value(u"source") == u"rea"_s ? parseLogLine(entry.message) : std::nullopt;
    if (!record)
        return entry;
    // Our own fields win, so that REA can't pass a line off as another session's or as ours.
    for (auto field = entry.fields.begin(); field != entry.fields.end(); ++field)
        record->fields.insert(field.key(), field.value());
    return {entry.sequence, entry.time, record->level, record->message, record->fields};
}

} // namespace app::rea
