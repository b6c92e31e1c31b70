#pragma once

#include "app/journal/journal_filter.h"

#include <QVariantList>

namespace app {

/// The SQL expression for the text of a row that a search looks in. The search index holds this
/// text, so a change to it needs a new schema version.
constexpr QLatin1StringView searchedText(
    "printf('%s\n%s\n%s\n%s\n%s\n%s\n%s', tool, target, client, error_code, evidence_id, detail,"
    " iif(kind = 'call', arguments, ''))");

/// A SELECT of the journal's rows that a filter chooses, in no particular order.
struct Selection
{
    explicit Selection(const JournalFilter &filter);

    QString text;
    QVariantList values; ///< They fill the places in the text.

private:
    void add(const QString &condition, const QVariantList &more);
    void addSearch(const QStringList &spellings);
};

} // namespace app
