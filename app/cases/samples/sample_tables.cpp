#include "app/cases/samples/sample_tables.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSqlQuery>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app::sample_tables {
namespace {

QString jsonText(const QJsonDocument &value)
{
    return QString::fromUtf8(value.toJson(QJsonDocument::Compact));
}

QJsonDocument jsonIn(const QVariant &column)
{
    return QJsonDocument::fromJson(column.toString().toUtf8());
}

QDateTime timeIn(const QVariant &column)
{
    return column.isNull() ? QDateTime()
                           : QDateTime::fromMSecsSinceEpoch(column.toLongLong()).toUTC();
}

// The column `aside` is this, or 0 for what is in use, or else the number of a reset.
constexpr int offeredMark = -1;

Result<QList<Edit>> editsWhere(SqliteFile &file, QLatin1StringView condition,
                               const QVariantList &values)
{
    QList<Edit> found;
    return file
        .run(
            u"SELECT id, sample, engine, tool, arguments, checkpoint FROM edits WHERE %1 ORDER BY rowid"_s
                .arg(condition),
            values,
            [&found](const QSqlQuery &row) {
                found.append({row.value(0).toString(), row.value(1).toString(),
                              row.value(2).toString(), row.value(3).toString(),
                              jsonIn(row.value(4)).object(), row.value(5).toString()});
                return true;
            })
        .map([&found] { return found; });
}

Result<> putEdit(SqliteFile &file, const Edit &edit, int aside)
{
    return file.run(
        u"INSERT INTO edits VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET checkpoint = excluded.checkpoint"_s,
        {aside, edit.id, QDateTime::currentMSecsSinceEpoch(), edit.sampleHash, edit.engine,
         edit.tool, jsonText(QJsonDocument(edit.arguments)), edit.checkpoint});
}

} // namespace

QString keyOf(const bridge::Sample &sample)
{
    return jsonText(QJsonDocument(sample.toJson()));
}

Result<QList<KnownSample>> samples(SqliteFile &file)
{
    QList<KnownSample> found;
    return file
        .run(u"SELECT sample, opened, closed, folders, used, told FROM samples WHERE aside = 0"_s,
             {},
             [&found](const QSqlQuery &row) {
                 found.append({bridge::Sample::fromJson(jsonIn(row.value(0)).object()),
                               timeIn(row.value(1)), row.value(2).toBool(),
                               jsonIn(row.value(3)).toVariant().toStringList(),
                               timeIn(row.value(4)), row.value(5).toString()});
                 return true;
             })
        .map([&found] { return found; });
}

Result<> put(SqliteFile &file, const KnownSample &known)
{
    return file.run(
        u"INSERT OR REPLACE INTO samples VALUES (0, ?, ?, ?, ?, ?, ?)"_s,
        {keyOf(known.sample),
         known.opened.isValid() ? QVariant(known.opened.toMSecsSinceEpoch()) : QVariant(),
         known.isClosed, jsonText(QJsonDocument(QJsonArray::fromStringList(known.folders))),
         known.lastUsed.toMSecsSinceEpoch(), known.told});
}

Result<QList<Edit>> edits(SqliteFile &file, const QString &sampleHash)
{
    return editsWhere(file, "aside = 0 AND sample = ?"_L1, {sampleHash});
}

Result<QList<Edit>> allEdits(SqliteFile &file)
{
    return editsWhere(file, "aside = 0"_L1, {});
}

Result<QHash<QString, qint64>> editCounts(SqliteFile &file)
{
    QHash<QString, qint64> counts;
    return file
        .run(u"SELECT sample, count(*) FROM edits WHERE aside = 0 GROUP BY sample"_s, {},
             [&counts](const QSqlQuery &row) {
                 counts.insert(row.value(0).toString(), row.value(1).toLongLong());
                 return true;
             })
        .map([&counts] { return counts; });
}

Result<> put(SqliteFile &file, const Edit &edit)
{
    return putEdit(file, edit, 0);
}

Result<> offer(SqliteFile &file, const Edit &edit)
{
    return putEdit(file, edit, offeredMark);
}

Result<QList<Edit>> offeredEdits(SqliteFile &file)
{
    return editsWhere(file, "aside = ?"_L1, {offeredMark});
}

Result<> removeOffered(SqliteFile &file)
{
    return file.run(u"DELETE FROM edits WHERE aside = ?"_s, {offeredMark});
}

Result<> setAllAside(SqliteFile &file)
{
    const auto setAside = [&file](QLatin1StringView table) {
        return file.run(
            u"UPDATE %1 SET aside = (SELECT max(max(aside), 0) + 1 FROM %1) WHERE aside <= 0"_s.arg(
                table));
    };
    return setAside("samples"_L1).and_then([&] { return setAside("edits"_L1); });
}

} // namespace app::sample_tables
