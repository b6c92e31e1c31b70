#include "ui/widgets/markdown_view.h"

#include "ui/widgets/look.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

using namespace Qt::StringLiterals;

namespace ui {
namespace {

constexpr int pageMargin = 20;

} // namespace

QString MarkdownView::anchorOf(const QString &heading)
{
    static const QRegularExpression punctuation(uR"([^\w -])"_s);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

void MarkdownView::markWords(const QStringList &words)
{
    QTextCharFormat look;
    QColor tint = colourOf(Tone::Warning, palette());
    tint.setAlpha(80);
    look.setBackground(tint);
    QList<QTextEdit::ExtraSelection> marks;
    for (const QString &word : words) {
        for (QTextCursor at = document()->find(word); !at.isNull() && marks.size() < 1000;
             at = document()->find(word, at))
            marks.append({at, look});
    }
    setExtraSelections(marks);
}

MarkdownView::MarkdownView()
{
    setOpenExternalLinks(true);
    connect(this, &QTextBrowser::sourceChanged, this, &MarkdownView::finishPage);
}

void MarkdownView::finishPage(const QUrl &url)
{
    QTextCursor edit(document());
    edit.beginEditBlock();
    document()->setDocumentMargin(pageMargin);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        styleBlock(block);
        styleFragments(block, url);
    }
    styleTables();
    edit.endEditBlock();
    if (url.hasFragment())
        scrollToAnchor(url.fragment());
}

void MarkdownView::styleBlock(const QTextBlock &block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(18);
        format.setBottomMargin(8);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
        format.setBackground(palette().window());
        format.setNonBreakableLines(false);
    }
    cursor.setBlockFormat(format);
}

void MarkdownView::styleFragments(const QTextBlock &block, const QUrl &page)
{
    for (const QTextLayout::FormatRange &range : block.textFormats()) {
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
        if (range.format.isImageFormat()) {
            cursor.setCharFormat(fitted(range.format.toImageFormat(), page));
        } else if (!range.format.anchorHref().isEmpty()) {
            QTextCharFormat link;
            link.setForeground(colourOf(Tone::Active, palette()));
            cursor.mergeCharFormat(link);
        }
    }
}

QTextImageFormat MarkdownView::fitted(QTextImageFormat picture, const QUrl &page)
{
    // A link to an anchor on the same page leaves the pictures as they were fitted before.
    if (picture.hasProperty(QTextFormat::ImageWidth))
        return picture;
    const QString file = page.resolved(QUrl(picture.name())).path();
    const QImage image(u':' + file);
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2 * pageMargin - 8;
    picture.setWidth(std::min(image.width(), room));
    picture.setName(u"fitted:"_s + file);
    // Qt would scale the picture as it paints, and so coarsely that its text breaks up.
    document()->addResource(QTextDocument::ImageResource, QUrl(picture.name()),
                            image.scaledToWidth(qRound(picture.width() * devicePixelRatioF()),
                                                Qt::SmoothTransformation));
    return picture;
}

void MarkdownView::styleTables()
{
    for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
        auto *table = qobject_cast<QTextTable *>(frame);
        if (!table)
            continue;
        QTextTableFormat format = table->format();
        format.setCellPadding(5);
        format.setCellSpacing(0);
        format.setBorder(1);
        format.setBorderCollapse(true);
        format.setBorderBrush(dividerColour(palette()));
        format.setTopMargin(6);
        format.setBottomMargin(6);
        table->setFormat(format);
    }
}

} // namespace ui
