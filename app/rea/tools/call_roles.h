#pragma once

#include "bridge/model/sample_keeper.h"

/// What REA's tools mean for a case's samples. The lists follow the source of REA 3.1.0, and the
/// tools' contracts in REA 6.10.1.
namespace app::rea {

bridge::Purpose purposeOf(const bridge::Message &request);
QJsonObject argumentsOfCall(const bridge::Message &call);
/// Returns the path of the file that a call is to read or run, as it was typed, or an empty text.
QString fileNamedBy(const bridge::Message &call);

/// Returns the `result` of a `close_binary` that writes no file.
QJsonObject closingResult();

/// Whether the tool gives a name, a comment or a bookmark, which lasts only as long as its engine.
bool isEdit(const QString &tool);
/// Whether the tool changes REA's limits until REA exits.
bool changesLimits(const QString &tool);
/// Whether an engine such as Ghidra answers this tool. REA has more of them than are listed here.
bool isAnsweredByEngine(const QString &tool);
/// Whether the answer to this call may depend on the edits.
bool mayNeedEngine(const bridge::Message &call);
/// Whether the tool only reads, although REA doesn't mark it as idempotent.
bool onlyReads(const QString &tool);
/// Returns the cheapest tools that fail if the engine has died, the best first.
QStringList engineProbes();

/// Returns the names in a message that stand for something in one REA's memory, such as a retained
/// bundle or a debugger's session. Only the two ends of a large message are read.
QStringList handlesIn(QByteArrayView message);
/// Returns such names that a request gives as a whole argument, and not merely within some text.
QStringList handlesNamedBy(const bridge::Message &request);
/// Whether the tool starts something that runs until a tool for which `endsSession` holds ends it.
bool startsSession(const QString &tool);
bool endsSession(const QString &tool);

} // namespace app::rea
