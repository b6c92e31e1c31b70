#include "app/cli/terminal.h"

#include "app/platform/os.h"

using namespace Qt::StringLiterals;

namespace app::terminal {
namespace {

bool isControl(QChar c)
{
    const char16_t code = c.unicode();
    const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return reorders || c.category() == QChar::Other_Control;
}

} // namespace

QString escaped(const QString &text)
{
    QString safe;
    safe.reserve(text.size());
    for (const QChar c : text) {
        if (isControl(c))
            safe += u"\\u%1"_s.arg(int{c.unicode()}, 4, 16, QChar(u'0'));
        else
            safe += c;
    }
    return safe;
}

bool print(const QString &line)
{
    return os::writeAll(os::Stream::Out, escaped(line).toUtf8() + '\n');
}

void tell(const QString &line)
{
    os::writeAll(os::Stream::Error, escaped(line).toUtf8() + '\n');
}

void complain(const QString &problem)
{
    tell(u"rea-bridge: "_s + problem);
}

QStringList table(const QList<QStringList> &rows)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], escaped(row[column]).size());
    }
    QStringList lines;
    for (const QStringList &row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += escaped(row[column]).leftJustified(widths[column] + 2);
        while (line.endsWith(u' '))
            line.chop(1);
        lines.append(line);
    }
    return lines;
}

QString duration(qint64 seconds)
{
    if (seconds < 60)
        return u"%1s"_s.arg(seconds);
    if (seconds < 3600)
        return u"%1m %2s"_s.arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
    return u"%1h %2m"_s.arg(seconds / 3600).arg(seconds / 60 % 60, 2, 10, QChar(u'0'));
}

} // namespace app::terminal
