#pragma once

#include <QDialog>

class QTextBrowser;

namespace ui {

/// Shows the manual, which is built into the program so that it needs neither a network nor a
/// viewer for Markdown. It has no parent, so that the user can follow it beside the main window,
/// which it would otherwise cover.
class ManualWindow : public QDialog
{
    Q_OBJECT

public:
    ManualWindow();

    /// `page` is a file of docs/, perhaps with an anchor, such as "guard.md#rules". If it is empty,
    /// the table of contents is shown.
    void showPage(const QString &page);

private:
    void findNext(const QString &text);

    QTextBrowser *m_browser;
};

} // namespace ui
