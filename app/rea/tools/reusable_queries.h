#pragma once

#include "bridge/process/environment.h"

#include <QJsonValue>
#include <optional>

/// Says when an answer of Ghidra's depends on nothing but the sample, so that it can be given
/// again.
namespace app::rea {

/// Lists the tools. The real Ghidra's test in `tests/interop` compares the answers of each.
const QStringList &reusableQueries();

/// Whether a call with these arguments does nothing but answer.
bool onlyAnswers(const QJsonObject &arguments);
/// Whether a reply has no part that failed or ran out of time, and might do better the next time.
bool isWholeAnswer(QByteArrayView reply);

/// Returns what `binary_session` says of the engine and its profile. It is empty unless the engine
/// is Ghidra, and both are stated.
QByteArray ghidraIn(const QJsonValue &binding);
/// Returns the variables that may bear on Ghidra's answers, or nothing if Ghidra starts from files
/// that can change unseen.
std::optional<QStringList> ghidraVariablesIn(const bridge::Environment &environment);

} // namespace app::rea
