#pragma once

#include "app/core/finding.h"
#include "app/monitor/usage_meter.h"
#include "app/rea/rea_locator.h"
#include "app/settings/settings_store.h"
#include "bridge/session/session_info.h"

#include <QJsonArray>
#include <QJsonObject>

/// The JSON that commands print. Programs rely on it, so fields are only ever added.
namespace app::report {

QJsonObject of(const bridge::SessionInfo &session, const Usage &usage = {});
/// What it proposes for a denial is a change to `ofNewSessions`.
QJsonObject of(const bridge::SessionDetail &session, const Usage &usage,
               const bridge::Environment &ofNewSessions);
QJsonObject of(const bridge::Result<FoundRea> &rea);
QJsonObject of(const SettingValue &value);

QJsonObject of(const Finding &finding);
QJsonArray of(const QList<bridge::SessionInfo> &sessions);

} // namespace app::report
