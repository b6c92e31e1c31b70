#include "app/text/diff.h"

#include "bridge/log/redactor.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace app {
namespace {

constexpr qsizetype contextLines = 2;

QStringList textLines(const QByteArray &bytes)
{
    QStringList lines =
        QString::fromUtf8(bytes).remove(u'\r').replace(u'\t', "    "_L1).split(u'\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

/// Returns how many lines to skip in `a` from `i`, and in `b` from `j`, until the two agree again.
/// The search is limited to a short distance, because our edits are small.
std::pair<qsizetype, qsizetype> resync(const QStringList &a, qsizetype i, const QStringList &b,
                                       qsizetype j)
{
    constexpr qsizetype farthest = 200;
    constexpr qsizetype agreeing = 3;
    for (qsizetype distance = 1; distance < farthest; ++distance) {
        for (qsizetype removed = 0; removed <= distance; ++removed) {
            const qsizetype added = distance - removed;
            if (i + removed <= a.size() && j + added <= b.size()
                && a.mid(i + removed, agreeing) == b.mid(j + added, agreeing))
                return {removed, added};
        }
    }
    return {a.size() - i, b.size() - j};
}

/// Formats one line of the diff. `other` is the line that `line` replaces or is replaced by. A long
/// line is cut around its first difference from `other`.
QString shown(QChar mark, const QString &line, const QString &other = {})
{
    constexpr qsizetype longest = 400;
    const bridge::Redactor redactor;
    const QString text = redactor.redact(line);
    if (text.size() <= longest)
        return mark + text;
    const QString counterpart = redactor.redact(other);
    const qsizetype same =
        std::mismatch(text.begin(), text.end(), counterpart.begin(), counterpart.end()).first
        - text.begin();
    const qsizetype from = std::max<qsizetype>(0, same - 40);
    return mark + (from > 0 ? u"…"_s : QString()) + text.mid(from, longest) + u'…';
}

} // namespace

QStringList diffLines(const QByteArray &before, const QByteArray &after)
{
    const QStringList a = textLines(before);
    const QStringList b = textLines(after);
    QStringList out;
    qsizetype printed = 0;
    qsizetype contextEnd = 0;
    for (qsizetype i = 0, j = 0; i < a.size() || j < b.size();) {
        if (i < a.size() && j < b.size() && a[i] == b[j]) {
            if (i < contextEnd)
                out.append(shown(u' ', a[printed++]));
            ++i;
            ++j;
            continue;
        }
        const qsizetype from = std::max(printed, i - contextLines);
        if (out.isEmpty() || from > printed)
            out.append(u"@@ %1 @@"_s.arg(from + 1));
        for (qsizetype line = from; line < i; ++line)
            out.append(shown(u' ', a[line]));
        const auto [removed, added] = resync(a, i, b, j);
        for (qsizetype line = 0; line < removed; ++line)
            out.append(shown(u'-', a[i + line], b.value(j + line)));
        for (qsizetype line = 0; line < added; ++line)
            out.append(shown(u'+', b[j + line], a.value(i + line)));
        printed = i += removed;
        contextEnd = i + contextLines;
        j += added;
    }
    return out;
}

} // namespace app
