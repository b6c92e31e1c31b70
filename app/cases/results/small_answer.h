#pragma once

#include <QJsonObject>

/// Builds the answers of the agents' tools, which must fit the client with the least room.
namespace app::small_answer {

/// Returns a tool's `result` that has these fields as its structured content, and again as its
/// text. It adds a field that marks the others as untrusted.
QJsonObject resultWith(QJsonObject fields);
/// Returns how many more bytes that result could take. It is negative if the result is too large.
qsizetype roomBeside(const QJsonObject &fields);

/// Returns the length of the longest start of a text that adds at most `bytes` to such a result.
qsizetype fittingLength(QStringView text, qsizetype bytes);
/// Returns that start of the text, with an ellipsis if it isn't all.
QString cut(const QString &text, qsizetype bytes);
/// Cuts each string among an object's members.
QJsonObject withStringsCut(QJsonObject object, qsizetype bytes);

} // namespace app::small_answer
