#include "ui/widgets/widgets.h"

#include "app/platform/files.h"
#include "ui/widgets/look.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScrollArea>
#include <QShortcut>
#include <QTimer>

namespace ui {
namespace {

QMessageBox *makeBox(QWidget *parent, QMessageBox::Icon icon, const QString &text,
                     QMessageBox::StandardButton button)
{
    auto *box = new QMessageBox(icon, QApplication::applicationDisplayName(), {}, button, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

/// Removes the mnemonic from a menu item's text, because the menus' mnemonics would clash with each
/// other on a page. Japanese and Chinese append theirs in the form "(&X)".
QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(QStringLiteral(R"(\(&\w\)|&)"));
    return text.remove(mnemonic);
}

class Divider : public QWidget
{
protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter(this).fillRect(rect(), dividerColour(palette()));
    }
};

Button *newButton(Emphasis emphasis)
{
    return emphasis == Emphasis::Primary ? new PrimaryButton : new Button;
}

} // namespace

Label::Label(const QString &text, Tone tone)
    : m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setForegroundRole(QPalette::WindowText);
    recolour();
}

void Label::setMessage(const QString &text, Tone tone)
{
    setText(text);
    if (std::exchange(m_tone, tone) != tone)
        recolour();
    // Showing a widget that has no parent yet would make it a window.
    if (text.isEmpty() || isHidden())
        setHidden(text.isEmpty() || !parentWidget());
}

Label *Label::wrapped()
{
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    // The label's preferred width is ignored, because a long path can't be wrapped and would widen
    // the window.
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    return this;
}

Label *Label::strong(double scale)
{
    QFont bold = font();
    bold.setBold(true);
    bold.setPointSizeF(fontInfo().pointSizeF() * scale);
    setFont(bold);
    return this;
}

bool Label::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        recolour();
    return QLabel::event(event);
}

void Label::recolour()
{
    const QPalette usual = QApplication::palette();
    const QColor colour =
        m_tone == Tone::Normal ? usual.color(QPalette::WindowText) : colourOf(m_tone, usual);
    if (palette().color(QPalette::Active, QPalette::WindowText) == colour)
        return;
    QPalette own;
    for (const QPalette::ColorGroup group : {QPalette::Active, QPalette::Inactive})
        own.setColor(group, QPalette::WindowText, colour);
    setPalette(own);
}

void PrimaryButton::paintEvent(QPaintEvent *event)
{
    if (!isEnabled())
        return Button::paintEvent(event);
    // Native styles ignore a button's palette, so we paint it ourselves.
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    const QColor ink = palette().color(QPalette::Active, QPalette::HighlightedText);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isDown() ? accent.darker(125) : underMouse() ? accent.darker(110) : accent);
    painter.drawRoundedRect(rect(), 3, 3);
    painter.setPen(ink);
    painter.setBrush(Qt::NoBrush);
    if (hasFocus())
        painter.drawRoundedRect(QRectF(rect()).adjusted(2.5, 2.5, -2.5, -2.5), 2, 2);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextShowMnemonic, text());
}

QPushButton *makeActionButton(QAction *action, Emphasis emphasis)
{
    Button *button = newButton(emphasis);
    const auto follow = [button, action] {
        button->setText(withoutMnemonic(action->text()));
        button->setToolTip(action->statusTip());
        button->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton *makeButton(const QString &text, QObject *context, std::function<void()> onClick,
                        Emphasis emphasis)
{
    Button *button = newButton(emphasis);
    button->setText(text);
    QObject::connect(button, &QPushButton::clicked, context, std::move(onClick));
    return button;
}

QPushButton *makeMenuButton(const QString &text)
{
    auto *button = new Button(text);
    button->setMenu(new QMenu(button));
    return button;
}

QLineEdit *makeSearchField(const QString &purpose)
{
    auto *field = new QLineEdit;
    field->setPlaceholderText(purpose);
    field->setAccessibleName(purpose);
    field->setClearButtonEnabled(true);
    field->setMinimumWidth(lineUnit(*field) * 8);
    // With several fields on display, the keys go to each in turn.
    const auto focus = [field] {
        field->setFocus();
        field->selectAll();
    };
    new QShortcut(QKeySequence::Find, field, field, focus, focus);
    return field;
}

QWidget *makeDivider()
{
    auto *line = new Divider;
    line->setFixedHeight(1);
    return line;
}

QPlainTextEdit *makeTextView(const QString &accessibleName)
{
    auto *view = new QPlainTextEdit;
    view->setAccessibleName(accessibleName);
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return view;
}

QWidget *makeScrollingColumn(QLayout *content)
{
    auto *column = new QWidget;
    column->setLayout(content);
    column->setMaximumWidth(lineUnit(*column) * 62);
    auto *area = new QScrollArea;
    area->setWidget(column);
    area->setWidgetResizable(true);
    area->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

void scrollTo(QWidget *widget)
{
    QTimer::singleShot(0, widget, [widget] {
        for (QWidget *above = widget; above; above = above->parentWidget()) {
            if (auto *area = qobject_cast<QScrollArea *>(above))
                area->ensureWidgetVisible(widget, 0, area->height() / 3);
        }
    });
}

QMessageBox *confirm(QWidget *parent, const QString &question, const QString &verb,
                     std::function<void()> onYes)
{
    QMessageBox *box = makeBox(parent, QMessageBox::Warning, question, QMessageBox::Cancel);
    QObject::connect(box->addButton(verb, QMessageBox::DestructiveRole), &QPushButton::clicked,
                     parent, std::move(onYes));
    box->setDefaultButton(QMessageBox::Cancel);
    box->open();
    return box;
}

void showError(QWidget *parent, const QString &message, const std::function<void()> &onClosed)
{
    QMessageBox *box = makeBox(parent, QMessageBox::Critical, message, QMessageBox::Ok);
    if (onClosed)
        QObject::connect(box, &QDialog::finished, box, onClosed);
    box->open();
}

void pickPath(QWidget *parent, Pick what, const QString &title, const QString &start,
              std::function<void(const QString &)> onPicked)
{
    auto *dialog = new QFileDialog(parent, title, start.isEmpty() ? QDir::homePath() : start);
    if (what == Pick::NewFile)
        dialog->setAcceptMode(QFileDialog::AcceptSave);
    else
        dialog->setFileMode(what == Pick::Folder ? QFileDialog::Directory
                                                 : QFileDialog::ExistingFile);
    dialog->setOption(QFileDialog::DontResolveSymlinks);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(onPicked));
    dialog->open();
}

QString typedPath(const QLineEdit &field)
{
    const QString text = app::expandHome(QDir::fromNativeSeparators(field.text().trimmed()));
    return text.isEmpty() ? text : QDir::home().filePath(text);
}

QWidget *makeEmptyPage(const QString &title, Label *advice, const QList<QWidget *> &buttons)
{
    auto *row = new QHBoxLayout;
    row->addStretch();
    for (QWidget *button : buttons)
        row->addWidget(button);
    row->addStretch();
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setSpacing(12);
    layout->setContentsMargins(QMargins(10, 0, 10, 0) * lineUnit(*page));
    layout->addStretch(2);
    for (Label *label : {(new Label(title))->strong(1.4), advice->wrapped()}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addLayout(row);
    layout->addStretch(3);
    return page;
}

QLayout *makeRow(const QList<QWidget *> &widgets, qsizetype stretching)
{
    auto *row = new QHBoxLayout;
    for (QWidget *widget : widgets)
        row->addWidget(widget, row->count() == stretching ? 1 : 0);
    if (stretching >= widgets.size())
        row->addStretch();
    return row;
}

} // namespace ui
