#pragma once

#include "app/control/session_json.h"
#include "app/health/checkup.h"
#include "app/host/variable_operations.h"

#include <QJsonArray>
#include <QJsonObject>

/// The JSON that commands print about the host and its settings. Programs rely on it, so fields are
/// only ever added.
namespace app::control {

QJsonObject toJson(const HostChecks &checks);
QJsonObject toJson(const bridge::Result<FoundRea> &rea);
QJsonObject toJson(const SettingValue &value);
QJsonObject toJson(const VariableState &variable);
QJsonObject toJson(const Finding &finding);
QJsonObject toJson(const Checkup &checkup);
Checkup checkupFrom(const QJsonValue &report);

template <typename T>
QJsonArray toJson(const QList<T> &values)
{
    QJsonArray rows;
    for (const T &value : values)
        rows.append(toJson(value));
    return rows;
}

} // namespace app::control
