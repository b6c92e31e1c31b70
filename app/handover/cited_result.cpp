#include "app/handover/cited_result.h"

#include "app/journal/stored_result.h"
#include "app/rea/evidence/record.h"
#include "app/text/json_for_reading.h"
#include "app/text/json_tree.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace app {

namespace {

constexpr qsizetype mostCode = 100'000;

constexpr qsizetype longestQuotedLine = 400;

QList<Excerpt> codeIn(const RowResult &result)
{
    const JsonTree tree(result.withoutRepeats());
    QList<Excerpt> excerpts;
    qsizetype room = mostCode;
    for (const JsonTree::Node listing : tree.listings()) {
        static const QRegularExpression emptyStart(uR"(\A[\r\n]+)"_s);
        QString code = tree.value(listing).remove(emptyStart);
        while (!code.isEmpty() && code.back().isSpace())
            code.chop(1);
        excerpts.append(
            {tree.listings().size() > 1 ? tree.titleOf(listing) : QString(), code.left(room)});
        if ((room -= code.size()) <= 0) {
            excerpts.last().caption +=
                u" The code is too long to print whole, so it ends here after %1 characters."_s.arg(
                    mostCode);
            break;
        }
    }
    return excerpts;
}

/// Returns what a note quotes, and its words that are no ordinary ones, such as check_key or
/// 0x4011d6.
QStringList namesIn(const QString &note)
{
    static const QRegularExpression word(
        uR"((?<=["`])\w[^"`\n]{2,200}(?=["`])|\w[\w.:/@\\-]{2,200}\w)"_s);
    static const QRegularExpression unusual(uR"([\d_.:/@\\ ]|.[A-Z])"_s);
    QStringList names;
    for (const QRegularExpressionMatch &match : word.globalMatch(note)) {
        if (match.captured().contains(unusual) && names.size() < 50)
            names.append(match.captured());
    }
    return names;
}

QString shortenedLine(QStringView line, qsizetype keptAt = 0)
{
    const qsizetype start = line.size() > longestQuotedLine
                                ? std::max<qsizetype>(keptAt - longestQuotedLine / 2, 0)
                                : 0;
    return (start > 0 ? u"…"_s : QString()) + line.mid(start, longestQuotedLine).toString()
           + (line.size() > start + longestQuotedLine ? u"…"_s : QString());
}

/// Returns the line at `at`, with one before and one after it.
QString linesAround(const QString &text, qsizetype at)
{
    const auto startOfLine = [&text](qsizetype place) {
        return place <= 0 ? 0 : text.lastIndexOf(u'\n', place - 1) + 1;
    };
    const auto lineFrom = [&text](qsizetype start) {
        const qsizetype end = text.indexOf(u'\n', start);
        return QStringView(text).mid(start, end < 0 ? -1 : end - start);
    };
    const qsizetype start = startOfLine(at);
    const QStringView line = lineFrom(start);
    QStringList lines{start > 0 ? shortenedLine(lineFrom(startOfLine(start - 1))) : QString(),
                      shortenedLine(line, at - start),
                      shortenedLine(lineFrom(start + line.size() + 1))};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

Excerpt startOf(const QString &text, qsizetype mostLines)
{
    QStringList lines;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (lines.size() == mostLines)
            return {u"These are the first %1 of its %2 lines."_s.arg(mostLines).arg(
                        text.count(u'\n') + 1),
                    lines.join(u'\n')};
        lines.append(shortenedLine(line));
    }
    return {{}, lines.join(u'\n')};
}

} // namespace

QList<Excerpt> excerptsOf(const RowResult &result, const QString &note)
{
    constexpr qsizetype shortResult = 60;
    QList<Excerpt> excerpts;
    if (const std::optional<rea::ProgramRun> run = rea::ProgramRun::in(result.json())) {
        const Excerpt output = startOf(QString::fromUtf8(run->output).remove(u'\r').trimmed(), 200);
        excerpts = {{u"The program wrote this. "_s + output.caption, output.text},
                    {u"This is how it exited."_s, QString::fromUtf8(jsonForReading(run->exit))}};
    } else {
        excerpts = codeIn(result);
    }
    const QString reply = excerpts.isEmpty() ? resultForReading(result.json()) : QString();
    if (excerpts.isEmpty() && reply.count(u'\n') < shortResult)
        excerpts.append(startOf(reply, shortResult));

    const QString whole = result.forReading();
    QStringList named;
    for (const QString &name : namesIn(note)) {
        const bool isShown =
            !named.filter(name).isEmpty() || result.row.target.contains(name)
            || result.row.arguments.contains(name)
            || std::any_of(excerpts.cbegin(), excerpts.cend(),
                           [&name](const Excerpt &each) { return each.text.contains(name); });
        if (const qsizetype at = isShown ? -1 : whole.indexOf(name); at >= 0)
            named.append(linesAround(whole, at));
    }
    if (!named.isEmpty())
        excerpts.append(
            {u"This is an excerpt of the result's %1 lines, around what the finding mentions."_s
                 .arg(whole.count(u'\n') + 1),
             named.join(u"\n…\n")});
    return excerpts.isEmpty() ? QList{startOf(reply, shortResult)} : excerpts;
}

} // namespace app
