#include "app/text/markdown.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace app::markdown {

namespace {

qsizetype longestRunOfBackticks(const QString &text)
{
    qsizetype longest = 0;
    qsizetype run = 0;
    for (const QChar c : text) {
        run = c == u'`' ? run + 1 : 0;
        longest = std::max(longest, run);
    }
    return longest;
}

} // namespace

QString words(const QString &text)
{
    // These are markup anywhere, the starts of lists and rules, and what makes a bare link.
    static const QRegularExpression markup(
        uR"(([\\`*\[\]<>|&#~$@]|(?<![[:alnum:]])_|_(?![[:alnum:]])|^[-+=]|^\d++\K[.)]|:(?=//)|(?<=www)\.))"_s,
        QRegularExpression::CaseInsensitiveOption);
    QString escaped;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : markup.globalMatch(text)) {
        escaped.append(QStringView(text).sliced(copied, match.capturedStart() - copied))
            .append(u'\\');
        copied = match.capturedStart();
    }
    return escaped + text.sliced(copied);
}

QString codeSpan(const QString &text)
{
    const QString fence(longestRunOfBackticks(text) + 1, u'`');
    const QString padding = fence.size() > 1 || text.isEmpty() ? u" "_s : QString();
    return fence + padding + text + padding + fence;
}

QString codeBlock(const QString &text)
{
    const QString fence(std::max<qsizetype>(longestRunOfBackticks(text) + 1, 3), u'`');
    return fence + u'\n' + text + u'\n' + fence;
}

} // namespace app::markdown
