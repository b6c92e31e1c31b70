#include "bridge/model/session_log.h"

#include <QUuid>

using namespace Qt::StringLiterals;

namespace bridge {

SessionIds SessionIds::generate()
{
    return {QUuid::createUuid().toString(QUuid::WithoutBraces),
            QUuid::createUuid().toString(QUuid::WithoutBraces)};
}

QJsonObject SessionIds::logFields() const
{
    return {{u"connection_id"_s, connection}, {u"session_id"_s, session}};
}

void logSessionEnd(const Logger &logger, const SessionEnd &end)
{
    LogLevel level = isFault(end.reason) ? LogLevel::Warn : LogLevel::Info;
    if (end.reason == EndReason::StartFailed)
        level = LogLevel::Error;
    logger.write(level, u"session ended"_s,
                 {{u"reason"_s, nameOf(end.reason)}, {u"detail"_s, end.detail.english()}});
}

} // namespace bridge
