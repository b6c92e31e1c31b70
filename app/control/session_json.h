#pragma once

#include "app/monitor/usage_meter.h"
#include "bridge/process/environment.h"

#include <QJsonObject>

/// The JSON that commands print about sessions. Programs rely on it, so fields are only ever added.
namespace app::control {

QJsonObject toJson(const bridge::SessionInfo &session, const Usage &usage = {});
/// Returns the full report on one session. For each denied call it proposes the variables that
/// would allow it, as a change to `ofNewSessions`, the environment that new sessions get.
QJsonObject toJson(const bridge::SessionDetail &session, const Usage &usage,
                   const CommandLines &commandLines, const bridge::Environment &ofNewSessions);

} // namespace app::control
