#include "app/rea/version_range.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace app {
namespace {

/// Returns the next version after all those that share this one's first `segments` numbers. For
/// 1.2.3 and 2 segments, that is 1.3.
QVersionNumber nextAfter(const QVersionNumber &version, qsizetype segments)
{
    QList<int> numbers = version.segments().mid(0, segments);
    if (!numbers.isEmpty())
        ++numbers.last();
    return QVersionNumber(numbers);
}

} // namespace

VersionRange::VersionRange(const QString &text)
    : m_text(text.simplified())
{
    static const QRegularExpression hyphen(uR"(\A ?(\S+) - (\S+) ?\z)"_s);
    static const QRegularExpression part(
        uR"(\G ?(\^|~|>=|<=|>|<|=)? ?v?(\d{1,9}(?:\.\d{1,9}){0,2}|[*xX])(?:\.[*xX])*(?:[-+][\w.-]+)? ?)"_s);
    for (QString alternative : m_text.split(u"||"_s, Qt::SkipEmptyParts)) {
        alternative.replace(hyphen, uR"(>=\1 <=\2)"_s);
        QList<Interval> intervals;
        qsizetype read = 0;
        for (const QRegularExpressionMatch &match : part.globalMatch(alternative)) {
            intervals.append(
                intervalOf(match.captured(1), QVersionNumber::fromString(match.captured(2))));
            read = match.capturedEnd();
        }
        if (read < alternative.size()) {
            m_alternatives.clear();
            return;
        }
        m_alternatives.append(intervals);
    }
}

VersionRange::Interval VersionRange::intervalOf(const QString &comparison,
                                                const QVersionNumber &version)
{
    const QVersionNumber next = nextAfter(version, version.segmentCount());
    if (comparison == u"^")
        return {version, nextAfter(version, version.majorVersion() > 0 ? 1 : 2)};
    if (comparison == u"~")
        return {version, nextAfter(version, 2)};
    if (comparison.startsWith(u'>'))
        return {comparison == u">" ? next : version, {}};
    if (comparison.startsWith(u'<'))
        return {{}, comparison == u"<" ? version : next};
    return {version, next};
}

bool VersionRange::contains(const QVersionNumber &version) const
{
    // Qt orders 12.2 before 12.2.0, so both are given three numbers.
    const auto whole = [](const QVersionNumber &each) {
        return QVersionNumber(each.majorVersion(), each.minorVersion(), each.microVersion());
    };
    const auto holds = [&](const Interval &interval) {
        return whole(version) >= whole(interval.least)
               && (interval.beyond.isNull() || whole(version) < whole(interval.beyond));
    };
    const auto allHold = [&](const QList<Interval> &intervals) {
        return std::all_of(intervals.begin(), intervals.end(), holds);
    };
    return !version.isNull()
           && (isEmpty() || std::any_of(m_alternatives.begin(), m_alternatives.end(), allHold));
}

} // namespace app
