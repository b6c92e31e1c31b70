#pragma once

#include "app/journal/sqlite_file.h"
#include "bridge/protocol/sample.h"

#include <QDateTime>

#include <array>

namespace app {

/// A sample that a chat has worked on. Its paths are as the case stores them.
struct KnownSample
{
    bridge::Sample sample;
    QDateTime opened; ///< When a chat last opened it. It is invalid if only a script has named it.
    bool isClosed = false;
    QStringList folders; ///< The folders of the chats that have opened it.
    QDateTime lastUsed;
    QString told; ///< Why it can't be opened again, if a chat has been told so.
};

/// One successful call that has named or commented something in a sample.
struct Edit
{
    QString id;
    QString sampleHash;
    QString engine; ///< It is empty if REA didn't say which.
    QString tool;
    QJsonObject arguments;
    QString checkpoint; ///< The version of the REA whose checkpoint holds it, if one does.
};

/// A case's samples and edits in its database. A reset deletes none of them, but marks them as set
/// aside. These functions see only the others, and they block.
namespace sample_tables {

inline constexpr std::array schema{
    QLatin1StringView(
        "CREATE TABLE IF NOT EXISTS samples (aside INTEGER NOT NULL, sample TEXT NOT NULL,"
        " opened INTEGER, closed INTEGER NOT NULL, folders TEXT NOT NULL, used INTEGER NOT NULL, "
        "told TEXT,"
        " UNIQUE (aside, sample))"),
    QLatin1StringView(
        "CREATE TABLE IF NOT EXISTS edits (aside INTEGER NOT NULL, id TEXT NOT NULL UNIQUE,"
        " time INTEGER NOT NULL, sample TEXT NOT NULL, engine TEXT, tool TEXT NOT NULL,"
        " arguments TEXT NOT NULL, checkpoint TEXT)"),
    QLatin1StringView("CREATE INDEX IF NOT EXISTS edits_by_sample ON edits (aside, sample)")};

/// Names a sample in the table.
QString keyOf(const bridge::Sample &sample);

bridge::Result<QList<KnownSample>> samples(SqliteFile &file);
bridge::Result<> put(SqliteFile &file, const KnownSample &known);
/// Lists the edits of the sample with this SHA-256, in the order in which they were made.
bridge::Result<QList<Edit>> edits(SqliteFile &file, const QString &sampleHash);
/// Counts the edits by the SHA-256 of their samples.
bridge::Result<QHash<QString, qint64>> editCounts(SqliteFile &file);
bridge::Result<> put(SqliteFile &file, const Edit &edit);
/// Lists the edits of all samples, in the order in which they were made.
bridge::Result<QList<Edit>> allEdits(SqliteFile &file);

// An edit from a package is *offered*: no REA is given it until the user has accepted it.

bridge::Result<> offer(SqliteFile &file, const Edit &edit);
bridge::Result<QList<Edit>> offeredEdits(SqliteFile &file);
bridge::Result<> removeOffered(SqliteFile &file);

bridge::Result<> setAllAside(SqliteFile &file);

} // namespace sample_tables
} // namespace app
