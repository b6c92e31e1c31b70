#include "app/core/visible_text.h"
#include "app/handover/report_format.h"

using namespace Qt::StringLiterals;

namespace app {

namespace {

// The policy forbids scripts and requests, even if some text were to get past the escaping.
constexpr auto htmlHead = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%1</title>
<style>
:root { color-scheme: light dark; --line: #8884; --tint: #8881; --accent: #2a72c3; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1.5rem; }
h1, h2, h3, h4 { line-height: 1.25; break-after: avoid; overflow-wrap: anywhere; }
h2 { margin-top: 2.5rem; padding-bottom: .3rem; border-bottom: 1px solid var(--line); }
h3 { margin: 2rem 0 .5rem; }
h4 { margin: 1.4rem 0 .4rem; }
code, pre { font: .87em/1.45 ui-monospace, "DejaVu Sans Mono", Consolas, monospace; }
code, pre, blockquote, dd { overflow-wrap: anywhere; }
pre, blockquote { white-space: pre-wrap; margin: .7rem 0; padding: .7rem 1rem; background: var(--tint); }
pre { border: 1px solid var(--line); border-radius: 4px; tab-size: 4; }
blockquote { border-left: 4px solid var(--accent); font-size: 1.05em; }
dl { display: grid; grid-template-columns: 6.5rem 1fr; gap: 0 1rem; margin: .5rem 0; font-size: .93em; }
dt { opacity: .7; }
dd { margin: 0; }
table { border-collapse: collapse; width: 100%; font-size: .9em; }
th, td { padding: .3rem .6rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
td { overflow-wrap: break-word; max-width: 18rem; }
tr, dl { break-inside: avoid; }
@media print { body { margin: 0; max-width: none; font-size: 10pt; } a { color: inherit; } #calls { break-before: page; } }
</style>
</head>
<body>
<h1>%1</h1>
)"_L1;

class HtmlFormat : public ReportFormat
{
public:
    QString start(const QString &title) const override { return htmlHead.arg(escaped(title)); }
    QString heading(int level, const QString &text, const QString &anchor) const override
    {
        return u"<h%1 id=\"%2\">%3</h%1>\n"_s.arg(QString::number(level), anchor, escaped(text));
    }
    QString paragraph(const Line &line) const override
    {
        return element("p"_L1, spelled(line)) + u'\n';
    }
    QString facts(const QList<std::pair<QString, Line>> &facts) const override
    {
        QString items;
        for (const auto &[name, value] : facts)
            items += element("dt"_L1, escaped(name)) + element("dd"_L1, spelled(value)) + u'\n';
        return element("dl"_L1, items) + u'\n';
    }
    QString quotation(const QString &text) const override
    {
        return element("blockquote"_L1, visibleLines(text).toHtmlEscaped()) + u'\n';
    }
    QString listing(const QString &text) const override
    {
        return element("pre"_L1, visibleLines(text).toHtmlEscaped()) + u'\n';
    }
    QString startOfTable(const QStringList &titles) const override
    {
        QString cells;
        for (const QString &title : titles)
            cells += element("th"_L1, escaped(title));
        return u"<table>\n<thead><tr>%1</tr></thead>\n<tbody>\n"_s.arg(cells);
    }
    QString row(const QList<Line> &cells) const override
    {
        QString all;
        for (const Line &cell : cells)
            all += element("td"_L1, spelled(cell));
        return element("tr"_L1, all) + u'\n';
    }
    QString endOfTable() const override { return u"</tbody>\n</table>\n"_s; }
    QString end() const override { return u"</body>\n</html>\n"_s; }

private:
    static QString escaped(const QString &text) { return visibleText(text).toHtmlEscaped(); }
    static QString element(QLatin1StringView name, const QString &markup)
    {
        return u"<%1>%2</%1>"_s.arg(name, markup);
    }
    static QString spelled(const Line &line)
    {
        QString all;
        for (const auto &[text, style, link] : line) {
            const QString markup =
                style == Phrase::Style::Code ? element("code"_L1, escaped(text)) : escaped(text);
            all += link.isEmpty() ? markup : u"<a href=\"#%1\">%2</a>"_s.arg(link, markup);
        }
        return all;
    }
};

} // namespace

std::unique_ptr<ReportFormat> makeHtmlFormat()
{
    return std::make_unique<HtmlFormat>();
}

} // namespace app
