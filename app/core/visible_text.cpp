#include "app/core/visible_text.h"

using namespace Qt::StringLiterals;

namespace app {

namespace {

QString escapedExcept(QStringView kept, const QString &text)
{
    QString safe;
    safe.reserve(text.size());
    for (const QChar c : text) {
        const int code = c.unicode();
        const bool reordersText =
            (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        if (reordersText || (c.category() == QChar::Other_Control && !kept.contains(c)))
            safe += u"\\u%1"_s.arg(code, 4, 16, QChar(u'0'));
        else
            safe += c;
    }
    return safe;
}

} // namespace

QString visibleText(const QString &text)
{
    return escapedExcept({}, text);
}

QString visibleLines(const QString &text)
{
    return escapedExcept(u"\n\t", QString(text).replace("\r\n"_L1, "\n"_L1));
}

} // namespace app
