#pragma once

#include <QJsonValue>
#include <QStringList>

/// Turns the JSON in which the host reports on itself and its sessions into lines for a person.
namespace app::cli {

QStringList statusLines(const QJsonValue &report);
QStringList sessionListLines(const QJsonValue &report);
QStringList sessionLines(const QJsonValue &report);
QString logLine(const QString &json);

} // namespace app::cli
