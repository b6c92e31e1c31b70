#pragma once

#include "bridge/base/result.h"

#include <QHash>
#include <QVariantList>
#include <functional>
#include <memory>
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
        Statements pragmas; ///< They are set for each connection.
        /// Each step takes a file to the next version, so their number is the format's version. The
        /// steps that a file lacks are all run in one transaction.
        std::vector<Statements> steps;
    };

    /// `failed` is the pattern of every error, with %1 for the file and %2 for the cause.
    SqliteFile(const QString &file, bridge::Text failed);
    ~SqliteFile();

    /// Makes the file if there is none.
    bridge::Result<> open(const Format &format);
    /// Use this in place of `open`, to learn whether that would migrate the file.
    bridge::Result<bool> isOlderThan(const Format &format);
    /// Renames a damaged file that no connection has open, and returns its new name. That is empty
    /// if it can't be renamed.
    static QString setAside(const QString &file);

    bridge::Result<> run(const QString &statement, const QVariantList &values = {},
                         const OnRow &onRow = {});
    /// Like `run`, for a constant statement. It is compiled only once, so `onRow` must not run the
    /// same one.
    bridge::Result<> runOften(QLatin1StringView statement, const QVariantList &values,
                              const OnRow &onRow = {});
    /// Returns the first column of the first row, which is null if there is no row.
    bridge::Result<QVariant> valueOf(const QString &statement, const QVariantList &values = {});
    /// Keeps all that `work` writes, or none of it.
    bridge::Result<> inTransaction(const std::function<bridge::Result<>()> &work);

private:
    bridge::Result<> connect();
    bridge::Result<> prepareSchema(const Format &format);
    bridge::Result<qsizetype> readVersion(const Format &format);
    bridge::Result<std::shared_ptr<QSqlQuery>> prepare(const QString &statement);
    bridge::Result<> execute(QSqlQuery &query, const QVariantList &values, const OnRow &onRow);
    bridge::Failure failureOf(const QSqlError &error) const;

    const QString m_file;
    const bridge::Text m_failed;
    const QString m_connection;
    QHash<const char *, std::shared_ptr<QSqlQuery>> m_compiled;
};

} // namespace app
