#pragma once

#include "bridge/log/logger.h"
#include "bridge/model/session_info.h"

namespace bridge {

/// The two ids that every log line of a session, and of its REA, carries.
struct SessionIds
{
    QString session;
    QString connection;

    static SessionIds generate();
    QJsonObject logFields() const;
};

/// Writes the line "session ended", at the level that suits the reason.
void logSessionEnd(const Logger &logger, const SessionEnd &end);

} // namespace bridge
