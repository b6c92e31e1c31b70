#include "app/journal/journal_database.h"

#include "app/journal/journal_schema.h"
#include "app/journal/result_tables.h"
#include "app/journal/selection.h"
#include "bridge/base/fixed_limits.h"

#include <QFile>
#include <QSqlQuery>

using namespace Qt::StringLiterals;
using bridge::failure;
using bridge::Result;

namespace app {
namespace {

/// The values are in the order of the table's columns, and so are those that `entryIn` reads.
QVariantList valuesOf(const JournalEntry &entry)
{
    const auto text = [](const QString &value) { return value.isEmpty() ? QVariant() : value; };
    const auto number = [](std::optional<qint64> value) { return value ? *value : QVariant(); };
    return {entry.time.toMSecsSinceEpoch(),
            entry.kind,
            text(entry.caseName),
            text(entry.session),
            text(entry.client),
            text(entry.tool),
            text(entry.target),
            text(entry.targetHash),
            text(entry.outcome),
            text(entry.errorCode),
            number(entry.durationMs),
            number(entry.replyBytes),
            text(entry.evidenceId),
            text(entry.detail),
            entry.areArgumentsCut,
            text(entry.arguments),
            entry.isReused,
            static_cast<int>(entry.record),
            entry.reachesOut ? *entry.reachesOut : QVariant(),
            entry.isImported() ? entry.importedAt.toMSecsSinceEpoch() : QVariant()};
}

QDateTime timeIn(const QVariant &value)
{
    static const QDateTime epoch = QDateTime::fromMSecsSinceEpoch(0).toUTC();
    return epoch.addMSecs(value.toLongLong());
}

JournalEntry entryIn(const QSqlQuery &row)
{
    int column = 0;
    const auto next = [&] { return row.value(column++); };
    const auto number = [](const QVariant &value) {
        return value.isNull() ? std::nullopt : std::optional(value.toLongLong());
    };
    JournalEntry entry{.id = next().toLongLong(), .time = timeIn(next())};
    for (QString *text : {&entry.kind, &entry.caseName, &entry.session, &entry.client, &entry.tool,
                          &entry.target, &entry.targetHash, &entry.outcome, &entry.errorCode})
        *text = next().toString();
    entry.durationMs = number(next());
    entry.replyBytes = number(next());
    entry.evidenceId = next().toString();
    entry.detail = next().toString();
    entry.areArgumentsCut = next().toBool();
    entry.arguments = next().toString();
    entry.isReused = next().toBool();
    entry.record = static_cast<JournalEntry::Record>(next().toInt());
    if (const QVariant reachesOut = next(); !reachesOut.isNull())
        entry.reachesOut = reachesOut.toBool();
    if (const QVariant imported = next(); !imported.isNull())
        entry.importedAt = timeIn(imported);
    return entry;
}

} // namespace

JournalDatabase::JournalDatabase(const QString &file)
    : m_file(file, trText("Can't use the journal %1: %2"))
{
}

Result<std::unique_ptr<JournalDatabase>> JournalDatabase::open(const QString &file)
{
    std::unique_ptr<JournalDatabase> journal(new JournalDatabase(file));
    return journal->m_file.open(journalFormat()).map([&] { return std::move(journal); });
}

bool JournalDatabase::isOutdated(const QString &file)
{
    return QFile::exists(file)
           && JournalDatabase(file).m_file.isOlderThan(journalFormat()).value_or(false);
}

Result<> JournalDatabase::store(const QList<JournalEntry *> &entries,
                                const std::function<Result<>()> &then)
{
    QList<qint64> oldIds;
    for (const JournalEntry *entry : entries)
        oldIds.append(entry->id);
    return m_file
        .inTransaction([&] {
            return storeInTransaction(entries).and_then([&] { return then ? then() : Result<>(); });
        })
        .or_else([&](const bridge::Error &) {
            for (JournalEntry *entry : entries)
                entry->id = oldIds.takeFirst();
        });
}

Result<> JournalDatabase::storeInTransaction(const QList<JournalEntry *> &entries)
{
    // A changed row is removed and added again under its id, which keeps the search index right.
    QStringList ids;
    for (JournalEntry *entry : entries) {
        const Result<bool> isStored = entry->id == 0 ? false : takeOut(*entry);
        if (!isStored)
            return failure(isStored.error());
        const QVariantList values =
            QVariantList{*isStored ? entry->id : QVariant()} + valuesOf(*entry);
        const auto takeId = [entry](const QSqlQuery &row) {
            entry->id = row.value(0).toLongLong();
            return false;
        };
        if (Result<> inserted =
                m_file
                    .runOften(
                        "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"_L1,
                        values)
                    .and_then([&] {
                        return m_file.runOften("SELECT last_insert_rowid()"_L1, {}, takeId);
                    });
            !inserted)
            return inserted;
        ids.append(QString::number(entry->id));
    }
    // Each statement writes a new part of the index, so one statement indexes the whole batch.
    return m_file.run(
        u"INSERT INTO search (rowid, text) SELECT id, %1 FROM entries WHERE id IN (%2)"_s.arg(
            searchedText, ids.join(u',')));
}

/// Removes an entry's row. Gives false if there is none, as after the file has been replaced.
Result<bool> JournalDatabase::takeOut(const JournalEntry &entry)
{
    return removeWhere(u"id = ? AND time = ?"_s, {entry.id, entry.time.toMSecsSinceEpoch()})
        .and_then([this] { return m_file.valueOf(u"SELECT changes()"_s); })
        .map(std::mem_fn(&QVariant::toBool));
}

/// The caller must be in a transaction. The search index keeps no text, so it is first told that of
/// the rows.
Result<> JournalDatabase::removeWhere(const QString &condition, const QVariantList &values)
{
    return m_file
        .run(
            u"INSERT INTO search (search, rowid, text) SELECT 'delete', id, %1 FROM entries WHERE %2"_s
                .arg(searchedText, condition),
            values)
        .and_then([&] { return m_file.run(u"DELETE FROM entries WHERE "_s + condition, values); });
}

Result<> JournalDatabase::interruptRunning()
{
    return m_file.run(u"UPDATE entries SET outcome = ? WHERE outcome = 'running'"_s,
                      {QString(JournalEntry::interrupted)});
}

Result<> JournalDatabase::remove(const QList<qint64> &ids)
{
    QStringList numbers;
    for (const qint64 id : ids)
        numbers.append(QString::number(id));
    const QString list = u" IN (%1)"_s.arg(numbers.join(u','));
    return result_tables::detach(m_file, ids)
        .and_then([&] { return m_file.run(u"DELETE FROM citations WHERE note"_s + list); })
        .and_then([&] { return removeWhere(u"id"_s + list, {}); });
}

/// Removes only so many rows that no other writer has to wait for long.
Result<qint64> JournalDatabase::removeSome(const QString &condition, const QVariantList &values)
{
    QList<qint64> ids;
    const auto keep = [&ids](const QSqlQuery &row) {
        ids.append(row.value(0).toLongLong());
        return true;
    };
    return m_file
        .inTransaction([&] {
            return m_file
                .run(u"SELECT id FROM entries WHERE %1 LIMIT 250"_s.arg(condition), values, keep)
                .and_then([&] { return ids.isEmpty() ? Result<>() : remove(ids); });
        })
        .map([&ids] { return qint64{ids.size()}; });
}

Result<qint64> JournalDatabase::removeSomeBefore(const QDateTime &time)
{
    return removeSome(u"time < ? AND coalesce(imported, 0) < ? AND outcome IS NOT 'running' "
                      "AND kind NOT IN ('note', 'imported') "
                      "AND NOT EXISTS (SELECT 1 FROM citations WHERE cited = id)"_s,
                      {time.toMSecsSinceEpoch(), time.toMSecsSinceEpoch()});
}

/// Traces of removed rows stay in the search indexes until those are merged.
Result<> JournalDatabase::mergeIndexes()
{
    return m_file.run(u"INSERT INTO search (search) VALUES ('optimize')"_s).and_then([this] {
        return m_file.run(u"INSERT INTO result_index (result_index) VALUES ('optimize')"_s);
    });
}

Result<> JournalDatabase::shrink()
{
    // Rewriting the file takes long, and new rows use a little free room up by themselves.
    constexpr qint64 leastBytes = 8 * bridge::limits::MiB;
    return m_file
        .valueOf(u"SELECT 4 * freelist_count > page_count AND freelist_count * page_size > ? "
                 "FROM pragma_freelist_count, pragma_page_count, pragma_page_size"_s,
                 {leastBytes})
        .and_then([this](const QVariant &isWorthIt) {
            return isWorthIt.toBool()
                       ? mergeIndexes().and_then([this] { return m_file.run(u"VACUUM"_s); })
                       : Result<>();
        })
        .and_then([this] { return m_file.run(u"PRAGMA wal_checkpoint(TRUNCATE)"_s); });
}

Result<bool> JournalDatabase::hasCase(const QString &name)
{
    return m_file.valueOf(u"SELECT 1 FROM entries WHERE case_name = ? LIMIT 1"_s, {name})
        .map(std::mem_fn(&QVariant::toBool));
}

Result<> JournalDatabase::renameCase(const QString &name, const QString &newName)
{
    const auto renameIn = [&](QLatin1StringView table) {
        return m_file.run(
            u"UPDATE OR REPLACE %1 SET case_name = ? WHERE case_name = ?"_s.arg(table),
            {newName, name});
    };
    return m_file.inTransaction([&] {
        return renameIn("entries"_L1)
            .and_then([&] { return renameIn("evidence_marks"_L1); })
            .and_then([&] { return renameIn("quoted_secrets"_L1); });
    });
}

Result<> JournalDatabase::removeCase(const QString &name)
{
    Result<qint64> removed = 1;
    while (removed && *removed > 0)
        removed = removeSome(u"case_name = ?"_s, {name});
    return removed
        .and_then([&](qint64) {
            return m_file.run(u"DELETE FROM evidence_marks WHERE case_name = ?"_s, {name});
        })
        .and_then(
            [&] { return m_file.run(u"DELETE FROM quoted_secrets WHERE case_name = ?"_s, {name}); })
        .and_then([this] { return mergeIndexes(); })
        .and_then([this] { return m_file.run(u"PRAGMA wal_checkpoint(TRUNCATE)"_s); })
        // The rows are gone even if the disk has no room to rewrite the file.
        .map([this] { std::ignore = shrink(); });
}

Result<> JournalDatabase::read(const JournalFilter &filter, Order order, const Visitor &visit)
{
    const Selection chosen(filter);
    const auto bySample = order == Order::BySample ? "target_sha256 NULLS LAST, "_L1 : ""_L1;
    return m_file.run(u"SELECT * FROM (%1) ORDER BY %2time, id"_s.arg(chosen.text, bySample),
                      chosen.values,
                      [&visit](const QSqlQuery &row) { return visit(entryIn(row)); });
}

Result<QList<JournalDatabase::Sample>> JournalDatabase::samples(const JournalFilter &filter)
{
    const Selection chosen(filter);
    QList<Sample> found;
    return m_file
        .run(u"SELECT target_sha256, max(target), count(*), min(time), max(time) FROM (%1) "
             "GROUP BY target_sha256 ORDER BY target_sha256 NULLS LAST"_s.arg(chosen.text),
             chosen.values,
             [&found](const QSqlQuery &row) {
                 found.append({row.value(0).toString(), row.value(1).toString(),
                               row.value(2).toLongLong(), timeIn(row.value(3)),
                               timeIn(row.value(4))});
                 return true;
             })
        .map([&found] { return found; });
}

Result<QList<JournalEntry>> JournalDatabase::rowsWhere(QLatin1StringView statement,
                                                       const QVariantList &values)
{
    QList<JournalEntry> found;
    return m_file
        .runOften(statement, values,
                  [&found](const QSqlQuery &row) {
                      found.append(entryIn(row));
                      return true;
                  })
        .map([&found] { return found; });
}

Result<std::optional<JournalEntry>> JournalDatabase::find(qint64 id)
{
    return rowsWhere("SELECT * FROM entries WHERE id = ?"_L1, {id})
        .map([](const QList<JournalEntry> &rows) {
            return rows.isEmpty() ? std::nullopt : std::optional(rows.first());
        });
}

Result<QList<JournalEntry>> JournalDatabase::rowsWithEvidence(const QString &caseName,
                                                              const QString &id, int most)
{
    return rowsWhere(
        "SELECT * FROM entries INDEXED BY by_evidence WHERE substr(evidence_id, 1, 16) = "
        "substr(?, 1, 16) AND evidence_id = ? AND case_name = ? ORDER BY id LIMIT ?"_L1,
        {id, id, caseName, most});
}

Result<QList<JournalEntry>> JournalDatabase::rowsWithRecordDue(const QString &caseName, int most)
{
    return rowsWhere(
        "SELECT * FROM entries INDEXED BY due WHERE record = 1 AND case_name = ? ORDER BY id LIMIT ?"_L1,
        {caseName, most});
}

Result<QList<JournalDatabase::ToolUse>> JournalDatabase::toolUses(const QString &caseName)
{
    QList<ToolUse> found;
    // With one max() in a query, SQLite takes the plain columns from the row that has the maximum.
    return m_file
        .run(u"SELECT *, count(*), id < coalesce((SELECT max(id) FROM entries WHERE case_name = ? "
             u"AND kind = 'reset'), 0) AS is_old, "
             "max(id) AS latest FROM entries WHERE case_name = ? AND outcome = 'done' "
             "GROUP BY coalesce(target_sha256, target), tool, is_old ORDER BY latest DESC"_s,
             {caseName, caseName},
             [&found,
              countColumn = static_cast<int>(valuesOf({}).size()) + 1](const QSqlQuery &row) {
                 found.append({row.value(countColumn).toLongLong(), entryIn(row),
                               row.value(countColumn + 1).toBool()});
                 return true;
             })
        .map([&found] { return found; });
}

Result<> JournalDatabase::noteQuotedSecret(const QString &caseName, const QString &secret)
{
    return m_file.run(u"INSERT OR IGNORE INTO quoted_secrets VALUES (?, ?)"_s, {caseName, secret});
}

Result<QStringList> JournalDatabase::quotedSecrets(const QString &caseName)
{
    QStringList secrets;
    return m_file
        .run(u"SELECT secret FROM quoted_secrets WHERE case_name = ?"_s, {caseName},
             [&secrets](const QSqlQuery &row) {
                 secrets.append(row.value(0).toString());
                 return true;
             })
        .map([&secrets] { return secrets; });
}

Result<JournalDatabase::EvidenceMark> JournalDatabase::evidenceMark(const QString &caseName)
{
    EvidenceMark mark;
    return m_file
        .runOften("SELECT number, id FROM evidence_marks WHERE case_name = ?"_L1, {caseName},
                  [&mark](const QSqlQuery &row) {
                      mark = {row.value(0).toLongLong(), row.value(1).toString()};
                      return false;
                  })
        .map([&mark] { return mark; });
}

Result<> JournalDatabase::setEvidenceMark(const QString &caseName, const EvidenceMark &mark)
{
    return m_file.runOften("INSERT OR REPLACE INTO evidence_marks VALUES (?, ?, ?)"_L1,
                           {caseName, mark.number, mark.id});
}

} // namespace app
