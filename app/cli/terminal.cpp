#include "app/cli/terminal.h"

#include "app/monitor/wording.h"
#include "app/platform/os.h"

using namespace Qt::StringLiterals;

namespace app::terminal {

bool print(const QString &line)
{
    return os::writeAll(os::Stream::Out, Wording::visible(line).toUtf8() + '\n');
}

void tell(const QString &line)
{
    os::writeAll(os::Stream::Error, Wording::visible(line).toUtf8() + '\n');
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
            widths[column] = std::max(widths[column], Wording::visible(row[column]).size());
    }
    QStringList lines;
    for (const QStringList &row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += Wording::visible(row[column]).leftJustified(widths[column] + 2);
        while (line.endsWith(u' '))
            line.chop(1);
        lines.append(line);
    }
    return lines;
}

} // namespace app::terminal
