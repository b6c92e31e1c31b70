#include "app/journal/selection.h"

#include "app/journal/journal_entry.h"
#include "app/text/config_text.h"

using namespace Qt::StringLiterals;

namespace app {
namespace {

constexpr qsizetype trigramSize = 3;

/// Returns the ways in which a row may hold the text. In a call's arguments, a quote or a backslash
/// is spelled as JSON spells it.
QStringList spellingsOf(const QString &search)
{
    QStringList spellings{search,
                          QString::fromUtf8(ConfigText::compactJson(search)).sliced(1).chopped(1)};
    spellings.removeDuplicates();
    return spellings;
}

/// The search index knows which runs of three characters each row holds, and not where. This query
/// finds the rows that hold all those of one spelling, which are the only ones that can match.
QString indexQuery(const QStringList &spellings)
{
    constexpr qsizetype mostTrigrams = 64;
    QStringList alternatives;
    for (const QString &spelling : spellings) {
        const std::u32string characters = spelling.toStdU32String();
        QStringList trigrams;
        for (qsizetype at = 0; at + trigramSize <= std::ssize(characters) && at < mostTrigrams;
             ++at)
            trigrams << u'"'
                            + QString::fromUcs4(characters.data() + at, trigramSize)
                                  .replace(u'"', R"("")"_L1)
                            + u'"';
        alternatives << u'(' + trigrams.join(" AND "_L1) + u')';
    }
    return alternatives.join(" OR "_L1);
}

} // namespace

Selection::Selection(const JournalFilter &filter)
{
    static constexpr std::array kinds{"kind = 'call'"_L1, "kind != 'session_ended'"_L1,
                                      "kind = 'session_ended'"_L1};
    constexpr qsizetype wholeHash = 64;
    // One sample's rows are few, so reading them all is quicker than asking the search index.
    const bool usesSearchIndex =
        filter.search.toUcs4().size() >= trigramSize && filter.sample.isEmpty();
    text = u"SELECT entries.* FROM "_s
           + (usesSearchIndex ? "search CROSS JOIN entries ON id = search.rowid"_L1 : "entries"_L1)
           + " WHERE "_L1 + kinds.at(static_cast<size_t>(filter.kinds));
    if (!filter.caseName.isEmpty())
        add("case_name = ?"_L1, {filter.caseName});
    else
        add(JournalEntry::isNotHidden, {});
    if (filter.sample.size() == wholeHash)
        add("target_sha256 = ?"_L1, {filter.sample});
    else if (!filter.sample.isEmpty()) // No hexadecimal digit comes after "g".
        add("target_sha256 BETWEEN ? AND ?"_L1, {filter.sample, filter.sample + u'g'});
    if (filter.since.isValid())
        add("time >= ?"_L1, {filter.since.toMSecsSinceEpoch()});
    if (filter.until.isValid())
        add("time <= ?"_L1, {filter.until.toMSecsSinceEpoch()});
    if (filter.since.isValid() && usesSearchIndex)
        add("search.rowid >= (SELECT min(id) FROM entries INDEXED BY by_time WHERE time >= ?)"_L1,
            {filter.since.toMSecsSinceEpoch()});
    if (usesSearchIndex)
        add("search MATCH ?"_L1, {indexQuery(spellingsOf(filter.search))});
    if (!filter.search.isEmpty())
        addSearch(spellingsOf(filter.search));
    // The search index gives its rows in the order in which they were added, with no sorting.
    if (filter.limit) {
        text += usesSearchIndex ? " ORDER BY search.rowid DESC LIMIT ?"_L1
                                : " ORDER BY time DESC, id DESC LIMIT ?"_L1;
        values.append(*filter.limit);
    }
}

void Selection::add(const QString &condition, const QVariantList &more)
{
    text += u" AND ("_s + condition + u')';
    values += more;
}

void Selection::addSearch(const QStringList &spellings)
{
    QStringList conditions;
    QVariantList patterns;
    for (QString wanted : spellings) {
        wanted.replace(u'!', "!!"_L1).replace(u'%', "!%"_L1).replace(u'_', "!_"_L1);
        conditions.append(searchedText + u" LIKE ? ESCAPE '!'"_s);
        patterns.append(u'%' + wanted + u'%');
    }
    add(conditions.join(" OR "_L1), patterns);
}

} // namespace app
