#pragma once

#include <QJsonValue>
#include <QStringList>

#include "bridge/base/error.h"
#include <optional>

/// These functions read REA's replies, whichever version wrote them. A value that is missing or has
/// the wrong type gives an empty result.
namespace app::rea {

/// Returns a tool result's `{"result":…}` or `{"error":…}`, from its structured content or else
/// from its text.
QJsonValue payloadOf(const QJsonValue &toolResult);

/// Says what kind of fault one of REA's errors reports.
bridge::ErrorCode codeOfRefusal(const QJsonValue &error);

/// Returns the id of the Evidence record that a tool's reply holds or names. It doesn't parse the
/// whole reply, but may reallocate it.
QString evidenceIdIn(QByteArray &reply);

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
