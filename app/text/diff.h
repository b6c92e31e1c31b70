#pragma once

#include <QStringList>

namespace app {

/// The lines that differ, with a little context, each starting with "+", "-", " " or "@@".
/// It is for a person to read: secrets are masked, and very long lines are cut around the change.
QStringList diffLines(const QByteArray &before, const QByteArray &after);

} // namespace app
