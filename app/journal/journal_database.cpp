#include "app/journal/journal_database.h"

#include "app/platform/os.h"
#include "app/text/config_text.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {
namespace {

constexpr int schemaVersion = 1;

constexpr std::array schema{
    "CREATE TABLE IF NOT EXISTS entries (id INTEGER PRIMARY KEY, time INTEGER NOT NULL,"
    " kind TEXT NOT NULL, case_name TEXT, session TEXT, client TEXT, tool TEXT, target TEXT,"
    " target_sha256 TEXT, outcome TEXT, error_code TEXT, duration_ms INTEGER, reply_bytes INTEGER,"
    " evidence_id TEXT, detail TEXT, arguments_cut INTEGER NOT NULL, arguments TEXT)"_L1,
    "CREATE INDEX IF NOT EXISTS by_time ON entries (time)"_L1,
    "CREATE INDEX IF NOT EXISTS by_case ON entries (case_name, time)"_L1,
    "CREATE INDEX IF NOT EXISTS by_sample ON entries (target_sha256, time)"_L1,
    "CREATE INDEX IF NOT EXISTS running ON entries (time) WHERE outcome = 'running'"_L1,
    "CREATE INDEX IF NOT EXISTS sessions ON entries (time) WHERE kind = 'session_ended'"_L1};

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

/// A SELECT of the rows that a filter chooses, in no particular order.
struct Selection
{
    explicit Selection(const JournalFilter &filter)
    {
        static constexpr std::array kinds{"kind = 'call'"_L1, "kind != 'session_ended'"_L1,
                                          "kind = 'session_ended'"_L1};
        text = u"SELECT * FROM entries WHERE "_s + kinds.at(static_cast<size_t>(filter.kinds));
        constexpr qsizetype wholeHash = 64;
        if (!filter.caseName.isEmpty())
            add("case_name = ?"_L1, {filter.caseName});
        if (filter.sample.size() == wholeHash)
            add("target_sha256 = ?"_L1, {filter.sample});
        else if (!filter.sample.isEmpty()) // No hexadecimal digit comes after "g".
            add("target_sha256 BETWEEN ? AND ?"_L1, {filter.sample, filter.sample + u'g'});
        if (filter.since.isValid())
            add("time >= ?"_L1, {filter.since.toMSecsSinceEpoch()});
        if (!filter.search.isEmpty())
            addSearch(filter.search);
        if (filter.limit) {
            text += " ORDER BY time DESC, id DESC LIMIT ?"_L1;
            values.append(*filter.limit);
        }
    }

    void add(const QString &condition, const QVariantList &more)
    {
        text += u" AND ("_s + condition + u')';
        values += more;
    }

    void addSearch(const QString &search)
    {
        QStringList conditions;
        QVariantList patterns;
        const auto lookIn = [&](QLatin1StringView column, QString wanted) {
            wanted.replace(u'!', "!!"_L1).replace(u'%', "!%"_L1).replace(u'_', "!_"_L1);
            conditions.append(column + u" LIKE ? ESCAPE '!'"_s);
            patterns.append(u'%' + wanted + u'%');
        };
        for (const auto column : {"arguments"_L1, "tool"_L1, "target"_L1, "client"_L1,
                                  "error_code"_L1, "evidence_id"_L1, "detail"_L1})
            lookIn(column, search);
        // In the arguments, a quote or a backslash is spelled as JSON spells it.
        const QString inJson =
            QString::fromUtf8(ConfigText::compactJson(search)).sliced(1).chopped(1);
        if (inJson != search)
            lookIn("arguments"_L1, inJson);
        add(conditions.join(" OR "_L1), patterns);
    }

    QString text;
    QVariantList values;
};

void bindAll(QSqlQuery &query, const QVariantList &values)
{
    for (int index = 0; index < values.size(); ++index)
        query.bindValue(index, values[index]);
}

} // namespace

JournalDatabase::JournalDatabase(const QString &file)
    : m_file(file)
    , m_connection(QUuid::createUuid().toString())
{
}

JournalDatabase::~JournalDatabase()
{
    QSqlDatabase::removeDatabase(m_connection);
}

Result<std::unique_ptr<JournalDatabase>> JournalDatabase::open(const QString &file)
{
    if (!QSqlDatabase::isDriverAvailable(u"QSQLITE"_s))
        return failure(ErrorCode::ProgramMissing,
                       trText("Qt's SQLite driver isn't installed, and the journal needs it."));
    if (const Result<> made = os::ensurePrivateFolder(QFileInfo(file).path()); !made)
        return failure(made.error());
    // SQLite gives its other files the permissions of this one. Closing a descriptor would drop the
    // locks of our other connections, so a file that exists is never opened here.
    std::ignore = QFile(file).open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);

    std::unique_ptr<JournalDatabase> journal(new JournalDatabase(file));
    QSqlDatabase connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, journal->m_connection);
    connection.setDatabaseName(file);
    const Result<> ready =
        connection.open() ? journal->prepareSchema() : journal->failureOf(connection.lastError());
    if (!ready)
        return failure(ready.error());
    return journal;
}

Result<> JournalDatabase::prepareSchema()
{
    int version = 0;
    Result<> done = run(u"PRAGMA user_version"_s, {}, [&version](const QSqlQuery &row) {
        version = row.value(0).toInt();
        return true;
    });
    if (done && version > schemaVersion)
        return failure(ErrorCode::Unsupported,
                       trText("The journal %1 has schema version %2, and this REA Bridge knows "
                              "version %3. It was left as it is.")
                           .arg(m_file, QString::number(version), QString::number(schemaVersion)));
    // With a write-ahead log, readers don't hold up the writer, and a crash loses no commit.
    for (const auto setting : {"journal_mode = WAL"_L1, "synchronous = NORMAL"_L1,
                               "secure_delete = ON"_L1, "cache_size = -1024"_L1})
        done = done.and_then([&] { return run(u"PRAGMA "_s + setting); });
    if (!done || version == schemaVersion)
        return done;
    return inTransaction([this] {
        Result<> made = run(u"PRAGMA user_version = %1"_s.arg(schemaVersion));
        for (const QLatin1StringView statement : schema)
            made = made.and_then([&] { return run(statement); });
        return made;
    });
}

Result<> JournalDatabase::store(const QList<JournalEntry *> &entries)
{
    const QString places = u"?, "_s.repeated(valuesOf({}).size()).chopped(2);
    QSqlQuery insert(QSqlDatabase::database(m_connection));
    QSqlQuery update(QSqlDatabase::database(m_connection));
    if (!insert.prepare(u"INSERT INTO entries (%1) VALUES (%2)"_s.arg(entryColumns, places)))
        return failureOf(insert.lastError());
    if (!update.prepare(u"UPDATE entries SET (%1) = (%2) WHERE id = ? AND time = ?"_s.arg(
            entryColumns, places)))
        return failureOf(update.lastError());
    QList<qint64> oldIds;
    for (const JournalEntry *entry : entries)
        oldIds.append(entry->id);
    return inTransaction([&] {
               Result<> done;
               for (JournalEntry *entry : entries)
                   done = done.and_then([&] { return storeOne(*entry, insert, update); });
               return done;
           })
        .or_else([&](const bridge::Error &) {
            for (JournalEntry *entry : entries)
                entry->id = oldIds.takeFirst();
        });
}

Result<> JournalDatabase::storeOne(JournalEntry &entry, QSqlQuery &insert, QSqlQuery &update) const
{
    const QVariantList values = valuesOf(entry);
    if (entry.id != 0) {
        bindAll(update, values + QVariantList{entry.id, values.first()});
        if (!update.exec())
            return failureOf(update.lastError());
        // The row is missing if the file has been replaced since it was stored.
        if (update.numRowsAffected() > 0)
            return {};
    }
    bindAll(insert, values);
    if (!insert.exec())
        return failureOf(insert.lastError());
    entry.id = insert.lastInsertId().toLongLong();
    return {};
}

Result<> JournalDatabase::interruptRunning()
{
    return run(u"UPDATE entries SET outcome = ? WHERE outcome = 'running'"_s,
               {QString(JournalEntry::interrupted)});
}

Result<> JournalDatabase::removeBefore(const QDateTime &time)
{
    return run(u"DELETE FROM entries WHERE time < ? AND outcome IS NOT 'running'"_s,
               {time.toMSecsSinceEpoch()});
}

Result<> JournalDatabase::removeCase(const QString &name)
{
    return run(u"DELETE FROM entries WHERE case_name = ?"_s, {name}).and_then([this] {
        return run(u"PRAGMA wal_checkpoint(TRUNCATE)"_s);
    });
}

Result<> JournalDatabase::read(const JournalFilter &filter, Order order, const Visitor &visit)
{
    const Selection chosen(filter);
    const auto bySample = order == Order::BySample ? "target_sha256 NULLS LAST, "_L1 : ""_L1;
    return run(
        u"SELECT id, %1 FROM (%2) ORDER BY %3time, id"_s.arg(entryColumns, chosen.text, bySample),
        chosen.values, [&visit](const QSqlQuery &row) { return visit(entryIn(row)); });
}

Result<QList<JournalDatabase::Sample>> JournalDatabase::samples(const JournalFilter &filter)
{
    const Selection chosen(filter);
    QList<Sample> found;
    return run(u"SELECT target_sha256, max(target), count(*), min(time), max(time) FROM (%1) "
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

Result<> JournalDatabase::inTransaction(const std::function<Result<>()> &work)
{
    return run(u"BEGIN IMMEDIATE"_s)
        .and_then(work)
        .and_then([this] { return run(u"COMMIT"_s); })
        .or_else([this](const bridge::Error &) { run(u"ROLLBACK"_s); });
}

Result<> JournalDatabase::run(const QString &statement, const QVariantList &values,
                              const std::function<bool(const QSqlQuery &)> &onRow)
{
    QSqlQuery query(QSqlDatabase::database(m_connection));
    query.setForwardOnly(true);
    if (!query.prepare(statement))
        return failureOf(query.lastError());
    bindAll(query, values);
    query.exec();
    while (onRow && query.next() && onRow(query)) {
    }
    return query.lastError().isValid() ? failureOf(query.lastError()) : Result<>();
}

bridge::Failure JournalDatabase::failureOf(const QSqlError &error) const
{
    // These are SQLITE_CORRUPT and SQLITE_NOTADB. An extended code has them in its lowest byte.
    const int code = error.nativeErrorCode().toInt() & 0xFF;
    return failure(code == 11 || code == 26 ? ErrorCode::BadFormat : ErrorCode::FileAccess,
                   trText("Can't use the journal %1: %2").arg(m_file, error.databaseText()));
}

} // namespace app
