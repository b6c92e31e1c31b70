#pragma once

#include <QStringList>

#include <functional>

class QPlainTextEdit;
class QWidget;

namespace ui {

/// Shows the lines of a diff, coloured by their first character.
void showDiff(QPlainTextEdit *view, const QStringList &lines);

/// A change to a file that the user is asked about.
struct ProposedChange
{
    QString question;
    QString warning;
    QString verb;      ///< The label of the button that makes the change.
    QStringList lines; ///< The diff, whole.
};

/// Shows the change, without blocking, and calls `onYes` if the user agrees to it.
void confirmChange(QWidget *parent, const ProposedChange &change, std::function<void()> onYes);

} // namespace ui
