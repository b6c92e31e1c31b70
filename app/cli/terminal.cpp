#include "app/cli/terminal.h"

#include "app/platform/os.h"
#include "app/present/wording.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <iostream>

using namespace Qt::StringLiterals;

namespace app::terminal {

bool print(const QString &line)
{
    return os::writeAll(os::Stream::Out, Wording::escaped(line).toUtf8() + '\n');
}

void printToStderr(const QString &line)
{
    os::writeAll(os::Stream::Error, Wording::escaped(line).toUtf8() + '\n');
}

void printError(const bridge::Text &problem)
{
    printToStderr(u"rea-bridge: "_s + problem.english());
}

bool print(const QStringList &lines)
{
    return std::all_of(lines.begin(), lines.end(), qOverload<const QString &>(print));
}

void showProgress(const QString &step, int percent)
{
    static bool isShown = false;
    if (!os::isTerminal(os::Stream::Error) || !(std::exchange(isShown, !step.isEmpty()) || isShown))
        return;
    const QString share = percent < 0 ? QString() : QStringLiteral(" %1%").arg(percent);
    os::writeAll(os::Stream::Error, "\r\x1b[K" + Wording::escaped(step + share).toUtf8());
}

bool printText(const QString &text)
{
    QByteArray shown;
    for (QStringView line : text.tokenize(u'\n')) {
        if (line.endsWith(u'\r'))
            line.chop(1);
        for (const QStringView cell : line.tokenize(u'\t'))
            shown += Wording::escaped(cell.toString()).toUtf8() + '\t';
        shown.back() = '\n';
    }
    return os::writeAll(os::Stream::Out, shown);
}

QStringList jsonLines(const QJsonValue &value)
{
    const auto document =
        value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject());
    return QString::fromUtf8(document.toJson()).split(u'\n', Qt::SkipEmptyParts);
}

std::optional<QString> askText(const QString &question)
{
    os::writeAll(os::Stream::Error, Wording::escaped(question).toUtf8() + ' ');
    std::string line;
    if (std::getline(std::cin, line))
        return QString::fromLocal8Bit(line).trimmed();
    printToStderr({});
    return std::nullopt;
}

std::optional<bool> ask(const QString &question, bool byDefault)
{
    for (;;) {
        const std::optional<QString> answer =
            askText(question + (byDefault ? u" [Y/n]"_s : u" [y/N]"_s));
        if (!answer)
            return std::nullopt;
        const QString word = answer->toLower();
        if (word.isEmpty())
            return byDefault;
        if (u"yes"_s.startsWith(word) || u"no"_s.startsWith(word))
            return word.startsWith(u'y');
    }
}

QStringList table(const QList<QStringList> &rows)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], Wording::escaped(row[column]).size());
    }
    QStringList lines;
    for (const QStringList &row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += Wording::escaped(row[column]).leftJustified(widths[column] + 2);
        while (line.endsWith(u' '))
            line.chop(1);
        lines.append(line);
    }
    return lines;
}

QStringList facts(QList<QStringList> rows)
{
    rows.removeIf([](const QStringList &row) { return row.last().isEmpty(); });
    return table(rows);
}

QStringList furtherTable(const QList<QStringList> &rows)
{
    return rows.size() > 1 ? QStringList{QString()} + table(rows) : QStringList();
}

} // namespace app::terminal
