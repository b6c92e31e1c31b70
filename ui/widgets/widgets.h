#pragma once

#include "ui/models/roles.h"

#include <QLabel>
#include <QPushButton>

#include <functional>

class QLineEdit;
class QMessageBox;
class QPlainTextEdit;

/// The small widgets that the pages share. None of them interprets its text as markup.
namespace ui {

/// The margins of the main part of a page.
constexpr QMargins paneMargins(16, 12, 16, 8);

/// A label of plain text, coloured by a tone. The colour is updated when the palette changes.
class Label : public QLabel
{
    Q_OBJECT

public:
    explicit Label(const QString &text = {}, Tone tone = Tone::Normal);

    /// Sets the text and the tone. The label is hidden while its text is empty.
    void setMessage(const QString &text, Tone tone);
    Label *wrapped();
    Label *strong(double scale = 1);

protected:
    bool event(QEvent *event) override;

private:
    void recolour();

    Tone m_tone;
};

/// A push button with padding around its text, which the Fusion style doesn't add.
class Button : public QPushButton
{
    Q_OBJECT

public:
    using QPushButton::QPushButton;

    QSize sizeHint() const override
    {
        const QSize usual = QPushButton::sizeHint();
        const int iconWidth = icon().isNull() ? 0 : iconSize().width();
        return usual.expandedTo(
            {fontMetrics().horizontalAdvance(text()) + iconWidth + usual.height(), 0});
    }
};

/// The button for the one thing that the user most likely wants to do next. It is filled with the
/// accent colour.
class PrimaryButton : public Button
{
    Q_OBJECT

public:
    using Button::Button;

protected:
    void paintEvent(QPaintEvent *event) override;
};

enum class Emphasis { Usual, Primary };

/// Makes a button that triggers the action, and mirrors its text and state.
QPushButton *makeActionButton(QAction *action, Emphasis emphasis = Emphasis::Usual);
QPushButton *makeButton(const QString &text, QObject *context, std::function<void()> onClick,
                        Emphasis emphasis = Emphasis::Usual);
/// Makes a button that opens a menu, and returns the button. The menu is its `menu()`.
QPushButton *makeMenuButton(const QString &text);
/// Makes a field for a search, to which Ctrl+F leads. `purpose` is shown while it is empty.
QLineEdit *makeSearchField(const QString &purpose);
/// Makes a thin horizontal line.
QWidget *makeDivider();

/// Makes a read-only text view with a fixed-width font.
QPlainTextEdit *makeTextView(const QString &accessibleName);

/// Makes a page that has nothing to list yet: a title, advice and buttons in its middle.
QWidget *makeEmptyPage(const QString &title, Label *advice, const QList<QWidget *> &buttons);

/// Makes `content` scroll, and keeps it narrow enough to read in a wide window.
QWidget *makeScrollingColumn(QLayout *content);
/// Scrolls a widget in a scrolling column into view, once it has been laid out.
void scrollTo(QWidget *widget);

/// Asks the user to confirm, without blocking. `verb` labels the button that calls `onYes`, and
/// Cancel is the default button.
QMessageBox *confirm(QWidget *parent, const QString &question, const QString &verb,
                     std::function<void()> onYes);
void showError(QWidget *parent, const QString &message, const std::function<void()> &onClosed = {});

enum class Pick { Folder, File, NewFile };
/// Opens a file dialog, without blocking.
void pickPath(QWidget *parent, Pick what, const QString &title, const QString &start,
              std::function<void(const QString &)> onPicked);

/// Returns the absolute path that the user has typed, or an empty one. The window has no working
/// folder that the user knows of, so a relative path starts from the home.
QString typedPath(const QLineEdit &field);

/// Lays the widgets out side by side. The widget at index `stretching` takes the spare room. If
/// that index is past the last widget, the spare room stays empty.
QLayout *makeRow(const QList<QWidget *> &widgets, qsizetype stretching);

} // namespace ui
