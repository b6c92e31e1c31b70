#include "app/cases/case_events.h"

#include "app/journal/journal_database.h"

using namespace Qt::StringLiterals;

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

void noteGuardChange(const QString &journalFile, const SettingsStore &store,
                     const QString &caseName, QLatin1StringView event, const QString &detail)
{
    const QMap<QString, CaseSettings> cases = store.cases().value_or(Cases()).byName;
    if (caseName.isEmpty())
        noteCaseEvent(journalFile, cases.values() << CaseSettings{.keepsJournal = true}, event,
                      u"Global: "_s + detail);
    else
        noteCaseEvent(journalFile, {cases.value(caseName)}, event, detail);
}

void noteGuardSettings(const QString &journalFile, const SettingsStore &store,
                       const QString &caseName,
                       const QMap<QString, std::optional<QString>> &changes)
{
    QStringList parts;
    for (const QLatin1StringView key : guardKeys) {
        if (changes.contains(key))
            parts << key + u' ' + changes.value(key).value_or(u"unset"_s);
    }
    if (!parts.isEmpty())
        noteGuardChange(journalFile, store, caseName, "guard_changed"_L1, parts.join("; "_L1));
}

} // namespace app
