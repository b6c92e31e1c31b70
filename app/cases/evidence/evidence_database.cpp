#include "app/cases/evidence/evidence_database.h"

#include "app/cases/samples/sample_tables.h"

#include <QSqlQuery>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app {
namespace {

// A file that REA has exported is deleted after the commit, so each commit waits for the disk.
constexpr std::array evidencePragmas{"synchronous = FULL"_L1, "cache_size = -512"_L1,
                                     "journal_size_limit = 4194304"_L1};

// The bodies have a table of their own, so that going through the records reads few pages.
constexpr std::array evidenceSchema{
    "CREATE TABLE IF NOT EXISTS eras (era INTEGER PRIMARY KEY)"_L1,
    "CREATE TABLE IF NOT EXISTS records (number INTEGER PRIMARY KEY, era INTEGER NOT NULL,"
    " time INTEGER NOT NULL, id TEXT NOT NULL UNIQUE, format INTEGER NOT NULL, sample TEXT,"
    " path TEXT, operation TEXT, parameters TEXT, links TEXT, bytes INTEGER NOT NULL,"
    " nodes INTEGER NOT NULL)"_L1,
    "CREATE INDEX IF NOT EXISTS by_era ON records (era, time, bytes)"_L1,
    "CREATE TABLE IF NOT EXISTS bodies (number INTEGER PRIMARY KEY, body BLOB NOT NULL)"_L1,
    "CREATE TABLE IF NOT EXISTS revisions (era INTEGER NOT NULL, digest TEXT NOT NULL UNIQUE,"
    " unknown TEXT NOT NULL, number INTEGER NOT NULL, body BLOB NOT NULL)"_L1,
    "CREATE INDEX IF NOT EXISTS by_unknown ON revisions (unknown, number)"_L1,
    "CREATE TABLE IF NOT EXISTS exports (era INTEGER NOT NULL, owner TEXT NOT NULL UNIQUE,"
    " head BLOB NOT NULL, records TEXT NOT NULL)"_L1};

constexpr std::array importSchema{
    "ALTER TABLE records ADD COLUMN imported INTEGER NOT NULL DEFAULT 0"_L1};

constexpr auto recordColumns =
    "id, format, sample, path, operation, parameters, links, bytes, nodes, imported"_L1;
constexpr int afterRecordColumns = 10;
constexpr auto currentEraQuery = "SELECT coalesce(max(era), 1) FROM eras"_L1;

/// SQLite would take a QByteArray for a blob, which equals no text.
QVariant asSqlText(const QByteArray &text)
{
    return QString::fromUtf8(text);
}

QByteArrayList idsInColumn(const QVariant &value)
{
    const QByteArray joined = value.toByteArray();
    return joined.isEmpty() ? QByteArrayList() : joined.split(' ');
}

rea::RecordInfo recordIn(const QSqlQuery &row)
{
    const auto text = [&row](int column) { return row.value(column).toByteArray(); };
    return {text(0),
            static_cast<rea::EvidenceFormat>(row.value(1).toInt()),
            text(2),
            text(3),
            text(4),
            text(5),
            idsInColumn(row.value(6)),
            row.value(7).toLongLong(),
            row.value(8).toLongLong(),
            row.value(9).toBool()};
}

} // namespace

void EvidenceBatch::add(const rea::Record &record)
{
    constexpr int quickLevel = 3;
    QByteArray body = qCompress(record.text, quickLevel);
    body.squeeze();
    records.append({record.info, body});
}

qint64 EvidenceBatch::bytes() const
{
    qint64 total = 0;
    for (const auto &[info, body] : records)
        total += body.size() + info.parameters.size() + qsizetype{sizeof(info)};
    return total;
}

EvidenceDatabase::EvidenceDatabase(const QString &file)
    : m_file(file, trText("Can't use the case's Evidence in %1: %2"))
{
}

Result<std::unique_ptr<EvidenceDatabase>> EvidenceDatabase::open(const QString &file)
{
    std::unique_ptr<EvidenceDatabase> database(new EvidenceDatabase(file));
    return database->m_file
        .open({evidencePragmas, {evidenceSchema, sample_tables::schema, importSchema}})
        .map([&] { return std::move(database); });
}

Result<qint64> EvidenceDatabase::currentEra()
{
    return m_file.valueOf(currentEraQuery).map([](const QVariant &era) {
        return era.toLongLong();
    });
}

Result<> EvidenceDatabase::beginEra(qint64 era)
{
    return m_file.run(u"INSERT OR IGNORE INTO eras VALUES (?)"_s, {era});
}

/// A package can give any content any id. So once a REA here has made that record, the imported one
/// loses its id. Its row stays, so that no number is used twice.
Result<> EvidenceDatabase::makeWayFor(const QByteArray &id)
{
    return m_file.runOften(
        "UPDATE records SET id = 'replaced ' || id, era = 0 WHERE id = ? AND imported"_L1,
        {asSqlText(id)});
}

Result<QByteArrayList> EvidenceDatabase::store(const EvidenceBatch &batch, qint64 era)
{
    Result<> done;
    const auto run = [&](const QString &statement, const QVariantList &values,
                         const SqliteFile::OnRow &onRow = {}) {
        done = done.and_then([&] { return m_file.run(statement, values, onRow); });
    };
    for (const auto &[info, body] : batch.records) {
        if (!info.isImported)
            done = done.and_then([&, &id = info.id] { return makeWayFor(id); });
        run(u"INSERT INTO records (era, time, %1) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
            "ON CONFLICT (id) DO UPDATE SET era = excluded.era, time = excluded.time "
            "WHERE era < excluded.era"_s.arg(recordColumns),
            {era, QDateTime::currentMSecsSinceEpoch(), asSqlText(info.id),
             static_cast<int>(info.format), asSqlText(info.sample), asSqlText(info.path),
             asSqlText(info.operation), asSqlText(info.parameters), asSqlText(info.links.join(' ')),
             info.bytes, info.nodes, info.isImported});
        run(u"INSERT OR IGNORE INTO bodies SELECT number, ? FROM records WHERE id = ?"_s,
            {body, asSqlText(info.id)});
    }
    QByteArrayList forked;
    for (const rea::Revision &revision : batch.revisions) {
        const QVariant unknown = asSqlText(revision.unknownId);
        run(u"SELECT count(*) > 0 AND NOT max(digest = ?) FROM revisions WHERE unknown = ? AND number = ? AND era = ?"_s,
            {asSqlText(revision.digest), unknown, revision.number, era}, [&](const QSqlQuery &row) {
                if (row.value(0).toBool())
                    forked.append(revision.unknownId);
                return true;
            });
        run(u"INSERT INTO revisions VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT (digest) DO UPDATE SET era = excluded.era WHERE era < excluded.era"_s,
            {era, asSqlText(revision.digest), unknown, revision.number, revision.text});
    }
    if (const std::optional<EvidenceBatch::Export> &exported = batch.exported)
        run(u"INSERT OR REPLACE INTO exports VALUES (?, ?, ?, ?)"_s,
            {era, exported->owner, qCompress(exported->head),
             asSqlText(exported->recordIds.join(' '))});
    return done.map([&forked] { return forked; });
}

Result<QList<EvidenceDatabase::Era>> EvidenceDatabase::eras()
{
    QList<Era> found;
    return m_file
        .run(
            u"SELECT era, count(*), (SELECT count(DISTINCT unknown) FROM revisions WHERE era = "
            "records.era), sum(bytes), max(time) FROM records WHERE era > 0 GROUP BY era ORDER BY era DESC"_s,
            {},
            [&found](const QSqlQuery &row) {
                const auto number = [&row](int column) { return row.value(column).toLongLong(); };
                found.append({number(0), number(1), number(2), number(3),
                              QDateTime::fromMSecsSinceEpoch(number(4))});
                return true;
            })
        .map([&found] { return found; });
}

Result<std::optional<EvidenceDatabase::WithEra<rea::RecordInfo>>>
EvidenceDatabase::find(const QByteArray &id)
{
    std::optional<WithEra<rea::RecordInfo>> found;
    return m_file
        .run(u"SELECT %1, era FROM records WHERE id = ?"_s.arg(recordColumns), {asSqlText(id)},
             [&found](const QSqlQuery &row) {
                 found.emplace(recordIn(row), row.value(afterRecordColumns).toLongLong());
                 return true;
             })
        .map([&found] { return found; });
}

Result<> EvidenceDatabase::list(const Filter &filter,
                                const std::function<void(const rea::RecordInfo &)> &visit)
{
    // Going through the table twice needs no sorting, for which SQLite might want room on the disk.
    const auto visitAll = [&](bool isOfFirstSample) {
        return m_file.run(
            u"SELECT %1 FROM records NOT INDEXED WHERE era = ? AND coalesce(?, '') IN ('', sample) "
            u"AND "
            "coalesce(?, '') IN ('', operation) AND (sample IS ?) = ? ORDER BY number DESC"_s.arg(
                recordColumns),
            {filter.era, asSqlText(filter.sample), asSqlText(filter.operation),
             asSqlText(filter.firstSample), isOfFirstSample},
            [&visit](const QSqlQuery &row) {
                visit(recordIn(row));
                return true;
            });
    };
    return visitAll(true).and_then([&] { return visitAll(false); });
}

Result<QList<EvidenceDatabase::Numbered>> EvidenceDatabase::listFrom(qint64 number, int most)
{
    QList<Numbered> found;
    return m_file
        .run(
            u"SELECT %1, number, era FROM records WHERE number >= ? AND era > 0 ORDER BY number LIMIT ?"_s
                .arg(recordColumns),
            {number, most},
            [&found](const QSqlQuery &row) {
                found.append({row.value(afterRecordColumns).toLongLong(), recordIn(row),
                              row.value(afterRecordColumns + 1).toLongLong()});
                return true;
            })
        .map([&found] { return found; });
}

Result<bool> EvidenceDatabase::isCurrent(const QByteArray &id)
{
    return m_file
        .valueOf(u"SELECT era = (%1) FROM records WHERE id = ?"_s.arg(currentEraQuery),
                 {asSqlText(id)})
        .map(std::mem_fn(&QVariant::toBool));
}

Result<rea::Record> EvidenceDatabase::read(const rea::RecordInfo &info)
{
    QByteArray text;
    return m_file
        .run(u"SELECT body FROM bodies JOIN records USING (number) WHERE id = ?"_s,
             {asSqlText(info.id)},
             [&text](const QSqlQuery &row) {
                 text = qUncompress(row.value(0).toByteArray());
                 return true;
             })
        .and_then([&]() -> Result<rea::Record> {
            if (text.isEmpty())
                return bridge::failure(
                    bridge::ErrorCode::BadFormat,
                    trText("The stored record %1 is damaged.").arg(QString::fromUtf8(info.id)));
            return rea::Record{info, text};
        });
}

Result<qint64> EvidenceDatabase::lastNumber()
{
    return m_file.valueOf(u"SELECT max(number) FROM records"_s).map([](const QVariant &number) {
        return number.toLongLong();
    });
}

Result<QList<EvidenceDatabase::WithEra<rea::Revision>>> EvidenceDatabase::revisions()
{
    QList<WithEra<rea::Revision>> found;
    return m_file
        .run(u"SELECT body, era FROM revisions ORDER BY rowid"_s, {},
             [&found](const QSqlQuery &row) {
                 if (const auto revision =
                         rea::Revision::read(bridge::JsonText(row.value(0).toByteArray())))
                     found.append({*revision, row.value(1).toLongLong()});
                 return true;
             })
        .map([&found] { return found; });
}

Result<std::optional<EvidenceBatch::Export>> EvidenceDatabase::exportWith(const QByteArray &id)
{
    std::optional<EvidenceBatch::Export> found;
    return m_file
        .run(u"SELECT owner, head, records FROM exports WHERE era = (%1) AND instr(records, ?) "
             "ORDER BY rowid DESC LIMIT 1"_s.arg(currentEraQuery),
             {asSqlText(id)},
             [&found](const QSqlQuery &row) {
                 found = {row.value(0).toString(), qUncompress(row.value(1).toByteArray()),
                          idsInColumn(row.value(2))};
                 return true;
             })
        .map([&found] { return found; });
}

} // namespace app
