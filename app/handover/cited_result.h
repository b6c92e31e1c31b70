#pragma once

#include "app/journal/row_result.h"

namespace app {

/// A part of a result that a report prints.
struct Excerpt
{
    QString caption; ///< It is empty if the text is the whole result, or all its code.
    QString text;
};

/// Chooses what a report prints of a result that a note cites: its code or a program's output, and
/// the lines that have one of the note's names or addresses. A short result is printed whole, and
/// one with none of these by its start.
QList<Excerpt> excerptsOf(const RowResult &result, const QString &note);

} // namespace app
