#pragma once

#include <QJsonValue>
#include <QStringList>

/// Turns what the host reports into lines for a person.
namespace app::presentation {

QStringList status(const QJsonValue &report);
QStringList sessions(const QJsonValue &report);
QStringList session(const QJsonValue &report);
QStringList settings(const QJsonValue &report);
QString logLine(const QString &json);

} // namespace app::presentation
