#include "ui/widgets/diff_view.h"

#include "app/present/wording.h"
#include "ui/widgets/look.h"

#include <QPlainTextEdit>

namespace ui {

void showDiff(QPlainTextEdit *view, const QStringList &lines)
{
    view->clear();
    QTextCursor cursor(view->document());
    for (const QString &line : lines) {
        const Tone tone = line.startsWith(u'+')   ? Tone::Good
                          : line.startsWith(u'-') ? Tone::Bad
                          : line.startsWith(u'@') ? Tone::Muted
                                                  : Tone::Normal;
        QTextCharFormat format;
        format.setForeground(colourOf(tone, view->palette()));
        cursor.insertText(app::Wording::escaped(line) + u'\n', format);
    }
    view->moveCursor(QTextCursor::Start);
}

} // namespace ui
