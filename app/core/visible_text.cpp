#include "app/core/visible_text.h"

using namespace Qt::StringLiterals;

namespace app {

QString visibleText(const QString &text)
{
    QString safe;
    safe.reserve(text.size());
    for (const QChar c : text) {
        const int code = c.unicode();
        const bool reordersText =
            (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        if (reordersText || c.category() == QChar::Other_Control)
            safe += u"\\u%1"_s.arg(code, 4, 16, QChar(u'0'));
        else
            safe += c;
    }
    return safe;
}

} // namespace app
