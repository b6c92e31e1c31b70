#pragma once

#include "app/cases/case_report.h"

#include <QJsonArray>
#include <QJsonObject>

/// The JSON that commands print about cases. Programs rely on it, so fields are only ever added.
namespace app::control {

QJsonObject toJson(const CaseReport &report);
QJsonArray toJson(const QList<CaseReport> &reports);

} // namespace app::control
