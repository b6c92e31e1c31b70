#pragma once

#include <QJsonValue>
#include <QStringList>

#include <optional>

/// Reads REA's replies, whichever version wrote them. What is missing or of another type is empty.
namespace app::rea {

/// A tool result's `{"result":…}` or `{"error":…}`, from its structured content or else its text.
QJsonValue payloadOf(const QJsonValue &toolResult);

/// A string or number as text, cut to a length that can be kept and shown.
QString textOf(const QJsonValue &value);
/// Those members of an array that have a text.
QStringList textsOf(const QJsonValue &array);
std::optional<bool> boolOf(const QJsonValue &value);
std::optional<qint64> integerOf(const QJsonValue &value);

/// Whether this stderr says that a reload failed, upon which REA keeps the old grants.
bool tellsOfFailedReload(QByteArrayView errors);

} // namespace app::rea
