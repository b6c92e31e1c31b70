#include "app/journal/result_search.h"

#include "app/journal/journal_entry.h"
#include "app/journal/result_tables.h"
#include "bridge/base/find_text.h"
#include "bridge/base/utf8.h"

#include <QSet>
#include <QSqlQuery>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app {
namespace {

/// Returns a match with some of the string around it. `text` is that of a `StoredResult`.
QString excerptAround(const QString &text, qsizetype at, qsizetype length)
{
    constexpr qsizetype context = 70;
    const qsizetype stringStart = text.lastIndexOf(QChar::Null, at) + 1;
    const qsizetype stringEnd = std::max(text.indexOf(QChar::Null, at), at);
    qsizetype start = std::max(stringStart, at - context);
    qsizetype end = std::min(stringEnd, at + std::min(length, 2 * context) + context);
    start -= start > stringStart && text[start].isLowSurrogate() ? 1 : 0;
    end += end < stringEnd && text[end].isLowSurrogate() ? 1 : 0;
    return (start > stringStart ? u"…"_s : QString()) + text.sliced(start, end - start).simplified()
           + (end < stringEnd ? u"…"_s : QString());
}

/// The conditions on a row of `entries`, each with its leading AND.
struct RowConditions
{
    explicit RowConditions(const ResultSearch &search)
    {
        if (!search.caseName.isEmpty())
            add("case_name = ?"_L1, {search.caseName});
        if (!search.sample.isEmpty()) // No hexadecimal digit comes after "g".
            add("target_sha256 BETWEEN ? AND ?"_L1, {search.sample, search.sample + u'g'});
        if (!search.target.isEmpty())
            add("target = ?"_L1, {search.target});
    }

    void add(const QString &condition, const QVariantList &more)
    {
        text += " AND "_L1 + condition;
        values += more;
    }

    QString text;
    QVariantList values;
};

/// Returns the first and the last id that a hit can have. Without them, a search in a small case
/// would go through the hits of all the others.
Result<std::pair<qint64, qint64>> rangeOfIds(SqliteFile &journal, const RowConditions &rows)
{
    std::pair<qint64, qint64> range{0, std::numeric_limits<qint64>::max() / 2};
    if (rows.text.isEmpty())
        return range;
    return journal
        .run(u"SELECT min(id), max(id) FROM entries WHERE true"_s + rows.text, rows.values,
             [&range](const QSqlQuery &row) {
                 range = {row.value(0).toLongLong(), row.value(1).toLongLong()};
                 return false;
             })
        .map([&range] { return range; });
}

} // namespace

QJsonObject SearchHit::toJson() const
{
    return {{u"kind"_s, isNote ? u"note"_s : u"result"_s},
            {u"id"_s, id},
            {u"case"_s, caseName},
            {u"time"_s, JournalEntry::textOfTime(time)},
            {u"tool"_s, JournalEntry::textOrNull(tool)},
            {u"target"_s, JournalEntry::textOrNull(target)},
            {u"target_sha256"_s, JournalEntry::textOrNull(targetHash)},
            {u"excerpt"_s, excerpt},
            {u"imported"_s, isImported}};
}

Result<> ResultSearch::check() const
{
    if (text.isEmpty())
        return bridge::failure(bridge::ErrorCode::InvalidArgument,
                               trText("The text to find is empty."));
    return {};
}

Result<QList<SearchHit>> ResultSearch::run(SqliteFile &journal) const
{
    using result_tables::Part;
    using result_tables::slotOf;
    constexpr qsizetype mostTerms = 64;
    const QString wanted = QString(text).replace(QChar::Null, u'\n');

    RowConditions conditions(*this);
    const Result<std::pair<qint64, qint64>> ids = rangeOfIds(journal, conditions);
    if (!ids)
        return bridge::failure(ids.error());
    const qint64 lastId =
        std::min(ids->second, before ? std::max(*before, qint64{1}) - 1 : ids->second);

    if (caseName.isEmpty())
        conditions.add(u'(' + JournalEntry::isNotHidden + u')', {});
    // The index knows which terms each result has, and not where. So it only names the results that
    // can match, and each of those is then read. A text too short for a term has them all read.
    const QByteArrayList terms = indexTermsOf(wanted.toUtf8()).mid(0, mostTerms);
    const auto slot = terms.isEmpty() ? "slot"_L1 : "result_index.rowid"_L1;
    if (!terms.isEmpty())
        conditions.add("result_index MATCH ?"_L1, {QString::fromLatin1(terms.join(' '))});
    const QString statement =
        u"SELECT entries.id, result, text, kind, case_name, time, tool, target, target_sha256, "
        "imported FROM %1 "
        "CROSS JOIN entries ON entries.id = slot / 2 CROSS JOIN results ON results.id = result "
        "WHERE %2 BETWEEN ? AND ?%3 ORDER BY %2 DESC"_s.arg(
            terms.isEmpty() ? "attachments"_L1
                            : "result_index CROSS JOIN attachments ON slot = result_index.rowid"_L1,
            slot, conditions.text);

    QList<SearchHit> hits;
    QSet<qint64> resultsWithout;
    const auto look = [&](const QSqlQuery &row) {
        const auto field = [&row](int column) { return row.value(column).toString(); };
        const qint64 id = row.value(0).toLongLong();
        const bool isLastHit = !hits.isEmpty() && hits.last().id == id;
        if (!isLastHit && hits.size() == limit)
            return false;
        if (resultsWithout.contains(row.value(1).toLongLong()))
            return true;
        const QString held = bridge::decodeUtf8(qUncompress(row.value(2).toByteArray()));
        const qsizetype at = bridge::findText(held, wanted);
        if (at < 0) {
            resultsWithout.insert(row.value(1).toLongLong());
            return true;
        }
        // A row's reply comes after its Evidence here, and gives the better excerpt.
        if (isLastHit)
            hits.removeLast();
        hits.append({id, field(3) == JournalEntry::noteKind, field(4),
                     QDateTime::fromMSecsSinceEpoch(row.value(5).toLongLong()), field(6), field(7),
                     field(8), excerptAround(held, at, wanted.size()), !row.isNull(9)});
        return true;
    };
    const QVariantList range{slotOf(ids->first, Part::Reply), slotOf(lastId, Part::Evidence)};
    return journal.run(statement, range + conditions.values, look).map([&hits] { return hits; });
}

} // namespace app
