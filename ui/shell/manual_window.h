#pragma once

#include <QDialog>

class QTextBrowser;

namespace ui {

/// Shows the manual, which is built into the program so that it needs neither a network nor a
/// viewer for Markdown. The window deletes itself when it closes.
class ManualWindow : public QDialog
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent);

    /// `page` is a file of docs/, perhaps with an anchor, such as "guard.md#rules". If it is empty,
    /// the table of contents is shown.
    void showPage(const QString &page);

private:
    void findNext(const QString &text);

    QTextBrowser *m_browser;
};

} // namespace ui
