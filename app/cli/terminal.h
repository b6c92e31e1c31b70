#pragma once

#include <QStringList>

/// Output for a person. Others' text can't move the cursor, recolour or reorder anything.
namespace app::terminal {

/// One escaped line on stdout. False if nobody reads it.
bool print(const QString &line);
/// One escaped line on stderr.
void tell(const QString &line);
void complain(const QString &problem);

/// Lines with the cells in aligned columns.
QStringList table(const QList<QStringList> &rows);

} // namespace app::terminal
