#include "ui/widgets/diff_view.h"

#include "app/present/wording.h"
#include "ui/widgets/look.h"
#include "ui/widgets/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QVBoxLayout>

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

void confirmChange(QWidget *parent, const ProposedChange &change, std::function<void()> onYes)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(change.verb);
    resizeInLines(*dialog, {42, 26});
    QPlainTextEdit *view = makeTextView(change.question);
    showDiff(view, change.lines);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(change.verb, QDialogButtonBox::AcceptRole);

    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget((new Label(change.question))->wrapped());
    if (!change.warning.isEmpty())
        layout->addWidget((new Label(change.warning, Tone::Warning))->wrapped());
    layout->addWidget(view, 1);
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, std::move(onYes));
    dialog->open();
}

} // namespace ui
