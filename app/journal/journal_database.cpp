#include "app/journal/journal_database.h"

#include "app/journal/selection.h"

#include <QSqlQuery>

using namespace Qt::StringLiterals;
using bridge::failure;
using bridge::Result;

namespace app {
namespace {

constexpr std::array pragmas{"synchronous = NORMAL"_L1, "secure_delete = ON"_L1,
                             "cache_size = -1024"_L1};

constexpr std::array schema{
    "CREATE TABLE IF NOT EXISTS entries (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    " time INTEGER NOT NULL, kind TEXT NOT NULL, case_name TEXT, session TEXT, client TEXT, tool "
    "TEXT, target TEXT,"
    " target_sha256 TEXT, outcome TEXT, error_code TEXT, duration_ms INTEGER, reply_bytes INTEGER,"
    " evidence_id TEXT, detail TEXT, arguments_cut INTEGER NOT NULL, arguments TEXT)"_L1,
    "CREATE INDEX IF NOT EXISTS by_time ON entries (time)"_L1,
    "CREATE INDEX IF NOT EXISTS by_case ON entries (case_name, time)"_L1,
    "CREATE INDEX IF NOT EXISTS by_sample ON entries (target_sha256, time)"_L1,
    "CREATE INDEX IF NOT EXISTS running ON entries (time) WHERE outcome = 'running'"_L1,
    "CREATE INDEX IF NOT EXISTS sessions ON entries (time) WHERE kind = 'session_ended'"_L1,
    "CREATE VIRTUAL TABLE IF NOT EXISTS search USING fts5(text, content='', detail=none,"
    " columnsize=0, tokenize=trigram)"_L1};

/// The columns other than `id`, in the order of `valuesOf` and `entryIn`.
constexpr auto entryColumns =
    "time, kind, case_name, session, client, tool, target, target_sha256, outcome, error_code, "
    "duration_ms, reply_bytes, evidence_id, detail, arguments_cut, arguments"_L1;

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
            text(entry.arguments)};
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
    return journal->m_file.open({1, pragmas, schema}).map([&] { return std::move(journal); });
}

Result<> JournalDatabase::store(const QList<JournalEntry *> &entries)
{
    QList<qint64> oldIds;
    for (const JournalEntry *entry : entries)
        oldIds.append(entry->id);
    return m_file.inTransaction([&] { return storeInTransaction(entries); })
        .or_else([&](const bridge::Error &) {
            for (JournalEntry *entry : entries)
                entry->id = oldIds.takeFirst();
        });
}

Result<> JournalDatabase::storeInTransaction(const QList<JournalEntry *> &entries)
{
    const QString places = u"?, "_s.repeated(valuesOf({}).size()).chopped(2);
    const Result<std::shared_ptr<QSqlQuery>> insert =
        m_file.prepare(u"INSERT INTO entries (id, %1) VALUES (?, %2)"_s.arg(entryColumns, places));
    if (!insert)
        return failure(insert.error());
    // A changed row is removed and added again under its id, which keeps the search index right.
    QStringList ids;
    for (JournalEntry *entry : entries) {
        const Result<bool> isStored = entry->id == 0 ? false : takeOut(*entry);
        if (!isStored)
            return failure(isStored.error());
        const QVariantList values =
            QVariantList{*isStored ? entry->id : QVariant()} + valuesOf(*entry);
        if (Result<> inserted = m_file.run(**insert, values); !inserted)
            return inserted;
        entry->id = (*insert)->lastInsertId().toLongLong();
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
    bool isFound = false;
    return removeWhere(u"id = ? AND time = ?"_s, {entry.id, entry.time.toMSecsSinceEpoch()})
        .and_then([&] {
            return m_file.run(u"SELECT changes()"_s, {}, [&isFound](const QSqlQuery &row) {
                return isFound = row.value(0).toBool();
            });
        })
        .map([&isFound] { return isFound; });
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

Result<> JournalDatabase::removeBefore(const QDateTime &time)
{
    return m_file.inTransaction([&] {
        return removeWhere(u"time < ? AND outcome IS NOT 'running'"_s, {time.toMSecsSinceEpoch()});
    });
}

Result<bool> JournalDatabase::hasCase(const QString &name)
{
    bool isFound = false;
    return m_file
        .run(u"SELECT 1 FROM entries WHERE case_name = ? LIMIT 1"_s, {name},
             [&isFound](const QSqlQuery &) { return isFound = true; })
        .map([&isFound] { return isFound; });
}

Result<> JournalDatabase::renameCase(const QString &name, const QString &newName)
{
    return m_file.run(u"UPDATE entries SET case_name = ? WHERE case_name = ?"_s, {newName, name});
}

Result<> JournalDatabase::removeCase(const QString &name)
{
    // Traces of the rows stay in the search index until it is merged, and in the log until that is
    // cut.
    return m_file.inTransaction([&] { return removeWhere(u"case_name = ?"_s, {name}); })
        .and_then(
            [this] { return m_file.run(u"INSERT INTO search (search) VALUES ('optimize')"_s); })
        .and_then([this] { return m_file.run(u"PRAGMA wal_checkpoint(TRUNCATE)"_s); });
}

Result<> JournalDatabase::read(const JournalFilter &filter, Order order, const Visitor &visit)
{
    const Selection chosen(filter);
    const auto bySample = order == Order::BySample ? "target_sha256 NULLS LAST, "_L1 : ""_L1;
    return m_file.run(
        u"SELECT id, %1 FROM (%2) ORDER BY %3time, id"_s.arg(entryColumns, chosen.text, bySample),
        chosen.values, [&visit](const QSqlQuery &row) { return visit(entryIn(row)); });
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

} // namespace app
