#pragma once

#include "app/monitor/usage_meter.h"
#include "bridge/process/environment.h"

#include <QJsonObject>

/// The JSON that commands print about sessions. Programs rely on it, so fields are only ever added.
namespace app::control {

QJsonObject toJson(const bridge::SessionInfo &session, const Usage &usage = {});
/// What the report proposes for a denial is a change to the variables `ofNewSessions`.
QJsonObject toJson(const bridge::SessionDetail &session, const Usage &usage,
                   const bridge::Environment &ofNewSessions);

} // namespace app::control
