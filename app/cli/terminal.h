#pragma once

#include "bridge/base/text.h"

#include <QJsonValue>
#include <QStringList>
#include <optional>

/// Output for a person. Others' text can't move the cursor, recolour or reorder anything.
namespace app::terminal {

/// One escaped line on stdout. False if nobody reads it.
bool print(const QString &line);
/// One escaped line on stderr.
void tell(const QString &line);
void complain(const bridge::Text &problem);

bool print(const QStringList &lines);
/// An object or array, indented.
QStringList jsonLines(const QJsonValue &value);

/// Asks on stderr, and reads a line. Nothing if the input has ended.
std::optional<bool> ask(const QString &question, bool byDefault);

/// Lines with the cells in aligned columns.
QStringList table(const QList<QStringList> &rows);

} // namespace app::terminal
