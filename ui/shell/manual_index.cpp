#include "ui/shell/manual_index.h"

#include "ui/widgets/markdown_view.h"

#include <QDir>
#include <QTextBlock>
#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace ui {

void ManualIndex::addPage(const QString &file)
{
    QFile source(u":/manual/"_s + file);
    QTextDocument document;
    if (source.open(QIODevice::ReadOnly))
        document.setMarkdown(QString::fromUtf8(source.readAll()));
    const QString title = document.firstBlock().text();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 || block == document.begin())
            m_sections.append(
                {file + u'#' + MarkdownView::anchorOf(block.text()), title, block.text()});
        else
            m_sections.last().excerpt += block.text() + u' ';
    }
}

QList<ManualIndex::Hit> ManualIndex::search(const QString &words)
{
    if (m_sections.isEmpty()) {
        addPage(u"README.md"_s);
        for (const QString &page : QDir(u":/manual/docs"_s).entryList({u"*.md"_s}))
            addPage(u"docs/"_s + page);
    }
    const QStringList wanted = words.split(u' ', Qt::SkipEmptyParts);
    const auto hasAll = [&wanted](const QString &text) {
        return std::all_of(wanted.begin(), wanted.end(), [&text](const QString &word) {
            return text.contains(word, Qt::CaseInsensitive);
        });
    };
    QList<Hit> hits;
    for (Hit section : std::as_const(m_sections)) {
        if (wanted.isEmpty() || !hasAll(section.heading + u' ' + section.excerpt))
            continue;
        const qsizetype lead = section.excerpt.indexOf(wanted.first(), 0, Qt::CaseInsensitive) - 20;
        const qsizetype start = lead > 0 ? section.excerpt.lastIndexOf(u' ', lead) + 1 : 0;
        section.excerpt =
            (start > 0 ? u"…"_s : QString()) + section.excerpt.mid(start, 200).simplified();
        hits.append(section);
    }
    std::stable_partition(hits.begin(), hits.end(),
                          [&hasAll](const Hit &hit) { return hasAll(hit.heading); });
    return hits;
}

} // namespace ui
