#pragma once

#include "ui/models/roles.h"

#include <QLabel>
#include <QPushButton>

#include <functional>

class QMessageBox;
class QPlainTextEdit;

/// The small widgets that the pages share. None of them takes markup.
namespace ui {

/// Plain text in a tone that follows the palette.
class Label : public QLabel
{
    Q_OBJECT

public:
    explicit Label(const QString &text = {}, Tone tone = Tone::Normal);

    /// Hides itself while it has no text.
    void say(const QString &text, Tone tone);
    Label *wrapped();
    Label *strong(double scale = 1);

protected:
    bool event(QEvent *event) override;

private:
    void recolour();

    Tone m_tone;
};

/// Has room around its text, which Fusion doesn't leave.
class Button : public QPushButton
{
    Q_OBJECT

public:
    using QPushButton::QPushButton;

    QSize sizeHint() const override
    {
        const QSize usual = QPushButton::sizeHint();
        return usual.expandedTo({fontMetrics().horizontalAdvance(text()) + usual.height(), 0});
    }
};

/// A button, or for a checkable action a check box, that says and does what the action does.
QAbstractButton *makeActionButton(QAction *action);
QPushButton *makeButton(const QString &text, QObject *context, std::function<void()> onClick);

/// Read-only text in a fixed font.
QPlainTextEdit *makeTextView(const QString &accessibleName);

/// Makes `content` scroll, and keeps it narrow enough to read in a wide window.
QWidget *makeScrollingColumn(QLayout *content);
/// Brings a widget in such a column into view, once it has been laid out.
void scrollTo(QWidget *widget);

/// Asks without blocking. Going back is the default.
QMessageBox *confirm(QWidget *parent, const QString &question, const QString &verb,
                     std::function<void()> onYes);
void showError(QWidget *parent, const QString &message, const std::function<void()> &onClosed = {});

enum class Pick { Folder, File, NewFile };
/// A file dialog that doesn't block.
void pickPath(QWidget *parent, Pick what, const QString &title, const QString &start,
              std::function<void(const QString &)> onPicked);

/// Side by side. The widget at `stretching` takes the room that is left; past the last, none does.
QLayout *makeRow(const QList<QWidget *> &widgets, qsizetype stretching);

} // namespace ui
