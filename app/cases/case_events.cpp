#include "app/cases/case_events.h"

#include "app/journal/journal_database.h"

namespace app {

void noteCaseEvent(const QString &journalFile, const QList<CaseSettings> &cases,
                   QLatin1StringView event, const QString &detail)
{
    QList<JournalEntry> entries;
    for (const CaseSettings &each : cases) {
        if (each.keepsJournal)
            entries.append({.time = QDateTime::currentDateTimeUtc(),
                            .kind = event,
                            .caseName = each.name,
                            .detail = detail});
    }
    QList<JournalEntry *> rows;
    for (JournalEntry &entry : entries)
        rows.append(&entry);
    if (!rows.isEmpty())
        JournalDatabase::open(journalFile).and_then([&rows](const auto &journal) {
            return journal->store(rows);
        });
}

} // namespace app
