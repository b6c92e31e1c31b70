#pragma once

#include "bridge/base/result.h"

#include <QJsonValue>
#include <QStringList>

#include <optional>

/// These functions read REA's replies, whichever version wrote them. A value that is missing or has
/// the wrong type gives an empty result.
namespace app::rea {

/// Returns a tool result's `{"result":…}` or `{"error":…}`, from its structured content or else
/// from its text.
QJsonValue payloadOf(const QJsonValue &toolResult);

/// Returns the `result` of REA's reply to a request with this method, or its error.
bridge::Result<QJsonValue> resultIn(const QByteArray &reply, const QString &method);
/// Returns what a tool has put under `result` in its payload, or the tool's error.
bridge::Result<QJsonValue> toolPayloadIn(const QJsonValue &toolResult, const QString &tool);

/// Returns a string or number as text, cut to a length that can be kept and shown.
QString textOf(const QJsonValue &value);
/// Returns the text of an array's items, as `textOf` gives it. It skips empty texts, and keeps at
/// most 128.
QStringList textsOf(const QJsonValue &array);
std::optional<bool> boolOf(const QJsonValue &value);
std::optional<qint64> integerOf(const QJsonValue &value);

/// Whether REA's stderr says that a reload failed. REA then keeps its old grants.
bool reportsFailedReload(QByteArrayView errors);

} // namespace app::rea
