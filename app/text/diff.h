#pragma once

#include <QStringList>

namespace app {

/// Returns the lines that differ, with a little context. Each starts with "+", "-", " " or "@@".
/// The result is for a person to read: secrets are masked, and very long lines are cut around the
/// change.
QStringList diffLines(const QByteArray &before, const QByteArray &after);

} // namespace app
