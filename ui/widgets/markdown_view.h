#pragma once

#include <QTextBrowser>

namespace ui {

/// Shows pages of our own Markdown, and follows the links between them. It adds what Qt leaves out:
/// anchors for the headings, room around the text, and pictures that fit the width.
class MarkdownView : public QTextBrowser
{
    Q_OBJECT

public:
    MarkdownView();

private:
    void finishPage(const QUrl &url);
    void styleBlock(const QTextBlock &block);
    void styleFragments(const QTextBlock &block, const QUrl &page);
    QTextImageFormat fitted(QTextImageFormat picture, const QUrl &page);
    void styleTables();
};

} // namespace ui
