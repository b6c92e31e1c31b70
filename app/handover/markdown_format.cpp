#include "app/core/visible_text.h"
#include "app/handover/report_format.h"
#include "app/text/markdown.h"

using namespace Qt::StringLiterals;

namespace app {

namespace {

/// Markdown has no anchors that every viewer knows, so a link is only its text.
class MarkdownFormat : public ReportFormat
{
public:
    QString start(const QString &title) const override { return heading(1, title, {}); }
    QString heading(int level, const QString &text, const QString & /*anchor*/) const override
    {
        return QString(level, u'#') + u' ' + markdown::words(visibleText(text)) + u"\n\n"_s;
    }
    QString paragraph(const Line &line) const override { return spelled(line) + u"\n\n"_s; }
    QString facts(const QList<std::pair<QString, Line>> &facts) const override
    {
        QString items;
        for (const auto &[name, value] : facts)
            items += u"- %1: %2\n"_s.arg(name, spelled(value));
        return items + u'\n';
    }
    QString quotation(const QString &text) const override
    {
        QStringList lines;
        for (const QString &line : visibleLines(text).split(u'\n'))
            lines.append(u"> "_s + markdown::words(line.trimmed()));
        return lines.join(u"  \n") + u"\n\n"_s;
    }
    QString listing(const QString &text) const override
    {
        return markdown::codeBlock(visibleLines(text)) + u"\n\n"_s;
    }
    QString startOfTable(const QStringList &titles) const override
    {
        return u"| %1 |\n%2|\n"_s.arg(titles.join(u" | "), u"|---"_s.repeated(titles.size()));
    }
    QString row(const QList<Line> &cells) const override
    {
        QStringList texts;
        for (Line cell : cells) {
            // Viewers disagree on where a cell ends if a code span has a bar.
            for (Phrase &phrase : cell)
                phrase.style = phrase.text.contains(u'|') ? Phrase::Style::Words : phrase.style;
            texts.append(spelled(cell));
        }
        return u"| %1 |\n"_s.arg(texts.join(u" | "));
    }
    QString endOfTable() const override { return u"\n"_s; }
    QString end() const override { return {}; }

private:
    static QString spelled(const Line &line)
    {
        QString all;
        for (const auto &[text, style, link] : line)
            all += style == Phrase::Style::Code && !text.isEmpty()
                       ? markdown::codeSpan(visibleText(text))
                       : markdown::words(visibleText(text));
        return all;
    }
};

} // namespace

std::unique_ptr<ReportFormat> makeMarkdownFormat()
{
    return std::make_unique<MarkdownFormat>();
}

} // namespace app
