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

    /// Returns the anchor that GitHub gives a heading, since the links in the manual use those.
    static QString anchorOf(const QString &heading);
    /// Marks each of these words wherever it is on the page.
    void markWords(const QStringList &words);

private:
    void finishPage(const QUrl &url);
    void styleBlock(const QTextBlock &block);
    void styleFragments(const QTextBlock &block, const QUrl &page);
    QTextImageFormat fitted(QTextImageFormat picture, const QUrl &page);
    void styleTables();
};

} // namespace ui
