#pragma once

#include "app/rea/commands/diagnosis.h"
#include "app/rea/tools/evidence.h"
#include "app/rea/tools/inspection.h"

#include <QJsonValue>

/// The JSON of the reports about REA. Programs rely on it, so fields are only ever added. Every
/// field is always present, and is null if REA didn't report it.
namespace app::control {

QJsonValue toJson(const rea::Diagnosis &diagnosis);
QJsonValue toJson(const rea::Inspection &inspection);
QJsonValue toJson(const rea::SavedEvidence &evidence);

rea::Diagnosis diagnosisFrom(const QJsonValue &report);
rea::Inspection inspectionFrom(const QJsonValue &report);
rea::SavedEvidence savedEvidenceFrom(const QJsonValue &report);

} // namespace app::control
