#pragma once

#include <QStringList>

class QPlainTextEdit;

namespace ui {

/// Shows the lines of a diff, coloured by their first character.
void showDiff(QPlainTextEdit *view, const QStringList &lines);

} // namespace ui
