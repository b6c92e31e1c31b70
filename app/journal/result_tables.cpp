#include "app/journal/result_tables.h"

#include <QSqlQuery>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app::result_tables {
namespace {

Result<QByteArray> uncompressedColumn(SqliteFile &file, QLatin1StringView column, qint64 slot)
{
    return file
        .valueOf(
            u"SELECT %1 FROM attachments JOIN results ON id = result WHERE slot = ?"_s.arg(column),
            {slot})
        .map([](const QVariant &value) {
            return value.isNull() ? QByteArray() : qUncompress(value.toByteArray());
        });
}

} // namespace

Result<> attach(SqliteFile &file, const QList<Attachment> &attachments)
{
    Result<> done;
    const auto run = [&](QLatin1StringView statement, const QVariantList &values) {
        done = done.and_then([&] { return file.runOften(statement, values); });
    };
    for (const auto &[slot, result, reuseKey] : attachments) {
        run("INSERT OR IGNORE INTO results (digest, text, body) VALUES (?, ?, ?)"_L1,
            {result.digest, result.text, result.body});
        run("INSERT INTO attachments VALUES (?, (SELECT id FROM results WHERE digest = ?), ?)"_L1,
            {slot, result.digest, reuseKey.isEmpty() ? QVariant() : reuseKey});
    }
    // A statement on another table would make the index write out what it has so far.
    for (const Attachment &each : attachments)
        run("INSERT INTO result_index (rowid, terms) VALUES (?, ?)"_L1,
            {each.slot, each.result.terms});
    return done;
}

Result<> detach(SqliteFile &file, const QList<qint64> &rows)
{
    QStringList slotNumbers;
    for (const qint64 row : rows)
        slotNumbers << QString::number(slotOf(row, Part::Reply))
                    << QString::number(slotOf(row, Part::Evidence));
    const QString chosen = u"slot IN (%1)"_s.arg(slotNumbers.join(u','));
    QStringList results;
    // The index keeps no text, so it has to be told the terms of what it is to forget.
    Result<> forgotten;
    const auto forget = [&](const QSqlQuery &row) {
        results.append(row.value(1).toString());
        forgotten = file.runOften(
            "INSERT INTO result_index (result_index, rowid, terms) VALUES ('delete', ?, ?)"_L1,
            {row.value(0),
             QString::fromLatin1(indexTermsOf(qUncompress(row.value(2).toByteArray())).join(' '))});
        return forgotten.has_value();
    };
    return file
        .run(
            u"SELECT slot, id, text FROM attachments JOIN results ON id = result WHERE %1 ORDER BY slot"_s
                .arg(chosen),
            {}, forget)
        .and_then([&] { return forgotten; })
        .and_then([&] { return file.run(u"DELETE FROM attachments WHERE "_s + chosen); })
        .and_then([&] {
            return file.run(
                u"DELETE FROM results WHERE id IN (%1) AND NOT EXISTS "
                "(SELECT 1 FROM attachments WHERE result = id)"_s.arg(results.join(u',')));
        });
}

Result<QByteArray> json(SqliteFile &file, qint64 slot)
{
    return uncompressedColumn(file, "body"_L1, slot);
}

Result<QByteArray> text(SqliteFile &file, qint64 slot)
{
    return uncompressedColumn(file, "text"_L1, slot);
}

Result<qint64> reusableRow(SqliteFile &file, const QString &caseName, const QByteArray &key)
{
    return file
        .valueOf(u"SELECT id FROM attachments CROSS JOIN entries ON id = slot / 2 "
                 "WHERE reuse_key = ? AND case_name = ? ORDER BY slot DESC LIMIT 1"_s,
                 {key, caseName})
        .map([](const QVariant &id) { return id.toLongLong(); });
}

} // namespace app::result_tables
