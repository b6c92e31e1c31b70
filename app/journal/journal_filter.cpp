#include "app/journal/journal_filter.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;

namespace app {

bridge::Result<QDateTime> JournalFilter::parseTime(const QString &text, const QDateTime &now)
{
    static const QRegularExpression age(uR"(\A(\d{1,6})([smhd])\z)"_s);
    if (const QRegularExpressionMatch match = age.match(text); match.hasMatch()) {
        constexpr std::array<qint64, 4> secondsPerUnit{1, 60, 60 * 60, 24 * 60 * 60};
        return now.addSecs(-match.captured(1).toLongLong()
                           * secondsPerUnit.at(u"smhd"_s.indexOf(match.captured(2))));
    }
    if (QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs); time.isValid())
        return time;
    return failure(ErrorCode::InvalidArgument,
                   trText("A time is like 2026-03-31, 2026-03-31T14:00, 90m, 2h or 7d; got \"%1\".")
                       .arg(text.left(200)));
}

bridge::Result<QString> JournalFilter::parseSample(const QString &text)
{
    static const QRegularExpression shape(uR"(\A[0-9a-f]{1,64}\z)"_s);
    if (QString hash = text.trimmed().toLower(); hash.contains(shape))
        return hash;
    return failure(ErrorCode::InvalidArgument,
                   trText("A sample is named by its SHA-256, or the start of that; got \"%1\".")
                       .arg(text.left(200)));
}

bridge::Result<qint64> JournalFilter::parseLimit(const QString &text)
{
    if (const qint64 limit = text.toLongLong(); limit > 0)
        return limit;
    return failure(
        ErrorCode::InvalidArgument,
        trText("The limit must be a whole number above 0; got \"%1\".").arg(text.left(200)));
}

bridge::Result<qint64> JournalFilter::parseId(const QString &text)
{
    if (const qint64 id = text.toLongLong(); id > 0)
        return id;
    return failure(ErrorCode::InvalidArgument,
                   trText("An id is a whole number above 0; got \"%1\".").arg(text.left(200)));
}

} // namespace app
