#pragma once

#include "bridge/session/session_info.h"

#include <QJsonObject>

namespace app::rea {

/// The arguments for which `binary_session` tells all, going by its input schema.
QJsonObject argumentsForAll(const QJsonValue &inputSchema);

/// What `inspect --json` prints, from `binary_session`'s data. Every field is there, and is null
/// where REA didn't say.
QJsonObject inspectionOf(const bridge::SessionInfo &session, const QJsonValue &status);

} // namespace app::rea
