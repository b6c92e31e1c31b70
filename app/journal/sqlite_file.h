#pragma once

#include "bridge/base/result.h"

#include <QVariantList>

#include <functional>
#include <span>

class QSqlError;
class QSqlQuery;

namespace app {

/// One connection to a SQLite file that only its owner can read. Every function blocks, and only
/// the thread that opened the connection may use it. Any number of connections may be open, in any
/// process.
///
/// An error's code is `BadFormat` if the file is damaged, and `Unsupported` if it has a later
/// schema.
class SqliteFile
{
    DECLARE_TR_TEXT(app::SqliteFile)
    Q_DISABLE_COPY_MOVE(SqliteFile)

public:
    /// Gets each row in turn, and returns false to stop.
    using OnRow = std::function<bool(const QSqlQuery &)>;
    using Statements = std::span<const QLatin1StringView>;

    struct Format
    {
        int version = 0;
        Statements pragmas; ///< They are set for each connection.
        Statements schema;  ///< They are run in a file of an earlier version, or in a new one.
    };

    /// `failed` is the pattern of every error, with %1 for the file and %2 for the cause.
    SqliteFile(const QString &file, bridge::Text failed);
    ~SqliteFile();

    /// Makes the file if there is none.
    bridge::Result<> open(const Format &format);
    /// Renames a damaged file that no connection has open, and returns its new name. That is empty
    /// if it can't be renamed.
    static QString setAside(const QString &file);

    bridge::Result<> run(const QString &statement, const QVariantList &values = {},
                         const OnRow &onRow = {});
    /// Returns a query that can be run many times.
    bridge::Result<std::shared_ptr<QSqlQuery>> prepare(const QString &statement);
    bridge::Result<> run(QSqlQuery &query, const QVariantList &values, const OnRow &onRow = {});
    /// Keeps all that `work` writes, or none of it.
    bridge::Result<> inTransaction(const std::function<bridge::Result<>()> &work);

private:
    bridge::Result<> prepareSchema(const Format &format);
    bridge::Failure failureOf(const QSqlError &error) const;

    const QString m_file;
    const bridge::Text m_failed;
    const QString m_connection;
};

} // namespace app
