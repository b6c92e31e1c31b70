#include "app/journal/sqlite_file.h"

#include "app/platform/os.h"

#include <QDateTime>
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

SqliteFile::SqliteFile(const QString &file, bridge::Text failed)
    : m_file(file)
    , m_failed(std::move(failed))
    , m_connection(QUuid::createUuid().toString())
{
}

SqliteFile::~SqliteFile()
{
    m_compiled.clear();
    QSqlDatabase::removeDatabase(m_connection);
}

Result<> SqliteFile::open(const Format &format)
{
    return connect().and_then([&] { return prepareSchema(format); });
}

Result<bool> SqliteFile::isOlderThan(const Format &format)
{
    return connect()
        .and_then([&] { return readVersion(format); })
        .map([&format](qsizetype version) {
            return version > 0 && version < std::ssize(format.steps);
        });
}

Result<> SqliteFile::connect()
{
    if (!QSqlDatabase::isDriverAvailable(u"QSQLITE"_s))
        return failure(ErrorCode::ProgramMissing,
                       m_failed.arg(m_file, trText("Qt's SQLite driver isn't installed.")));
    if (Result<> made = os::ensurePrivateFolder(QFileInfo(m_file).path()); !made)
        return made;
    // SQLite gives its other files the permissions of this one. Closing a descriptor would drop the
    // locks of our other connections, so a file that exists is never opened here.
    std::ignore = QFile(m_file).open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);

    QSqlDatabase connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, m_connection);
    connection.setDatabaseName(m_file);
    return connection.open() ? Result<>() : failureOf(connection.lastError());
}

Result<qsizetype> SqliteFile::readVersion(const Format &format)
{
    return valueOf(u"PRAGMA user_version"_s)
        .and_then([&](const QVariant &read) -> Result<qsizetype> {
            if (read.toInt() <= std::ssize(format.steps))
                return std::max(read.toInt(), 0);
            return failure(
                ErrorCode::Unsupported,
                m_failed.arg(m_file,
                             trText("It has schema version %1, and this REA Bridge knows "
                                    "version %2. It was left as it is.")
                                 .arg(read.toString(), QString::number(format.steps.size()))));
        });
}

Result<> SqliteFile::prepareSchema(const Format &format)
{
    const Result<qsizetype> version = readVersion(format);
    // With a write-ahead log, readers don't hold up the writer, and a crash loses no commit.
    Result<> done =
        version.and_then([this](qsizetype) { return run(u"PRAGMA journal_mode = WAL"_s); });
    for (const QLatin1StringView setting : format.pragmas)
        done = done.and_then([&] { return run(u"PRAGMA "_s + setting); });
    if (!done || version == std::ssize(format.steps))
        return done;
    const auto migrateFrom = [&](qsizetype stepsDone) {
        Result<> made = run(u"PRAGMA user_version = %1"_s.arg(format.steps.size()));
        for (const Statements step : std::span(format.steps).subspan(stepsDone)) {
            for (const QLatin1StringView statement : step)
                made = made.and_then([&] { return run(statement); });
        }
        return made;
    };
    // Another connection may have done some of the steps while this one waited for its turn.
    return inTransaction([&] { return readVersion(format).and_then(migrateFrom); });
}

QString SqliteFile::setAside(const QString &file)
{
    QString name = file + ".damaged-"_L1
                   + QDateTime::currentDateTimeUtc().toString(u"yyyyMMdd'T'HHmmss.zzz'Z'");
    if (!QFile::rename(file, name))
        return {};
    for (const auto suffix : {"-wal"_L1, "-shm"_L1})
        QFile::rename(file + suffix, name + suffix);
    return name;
}

Result<> SqliteFile::run(const QString &statement, const QVariantList &values, const OnRow &onRow)
{
    return prepare(statement).and_then(
        [&](const std::shared_ptr<QSqlQuery> &query) { return execute(*query, values, onRow); });
}

Result<> SqliteFile::runOften(QLatin1StringView statement, const QVariantList &values,
                              const OnRow &onRow)
{
    std::shared_ptr<QSqlQuery> query = m_compiled.value(statement.data());
    if (!query) {
        const Result<std::shared_ptr<QSqlQuery>> prepared = prepare(statement);
        if (!prepared)
            return failure(prepared.error());
        query = m_compiled[statement.data()] = *prepared;
    }
    Result<> done = execute(*query, values, onRow);
    // The query would otherwise keep its snapshot of the file, and its values, which may be large.
    query->finish();
    for (int index = 0; index < values.size(); ++index)
        query->bindValue(index, {});
    return done;
}

Result<QVariant> SqliteFile::valueOf(const QString &statement, const QVariantList &values)
{
    QVariant value;
    const auto keep = [&value](const QSqlQuery &row) {
        value = row.value(0);
        return false;
    };
    return run(statement, values, keep).map([&value] { return value; });
}

Result<std::shared_ptr<QSqlQuery>> SqliteFile::prepare(const QString &statement)
{
    auto query = std::make_shared<QSqlQuery>(QSqlDatabase::database(m_connection));
    query->setForwardOnly(true);
    if (!query->prepare(statement))
        return failureOf(query->lastError());
    return query;
}

Result<> SqliteFile::execute(QSqlQuery &query, const QVariantList &values, const OnRow &onRow)
{
    for (int index = 0; index < values.size(); ++index)
        query.bindValue(index, values[index]);
    query.exec();
    while (onRow && query.next() && onRow(query)) {
    }
    return query.lastError().isValid() ? failureOf(query.lastError()) : Result<>();
}

Result<> SqliteFile::inTransaction(const std::function<Result<>()> &work)
{
    return run(u"BEGIN IMMEDIATE"_s)
        .and_then(work)
        .and_then([this] { return run(u"COMMIT"_s); })
        .or_else([this](const bridge::Error &) { run(u"ROLLBACK"_s); });
}

bridge::Failure SqliteFile::failureOf(const QSqlError &error) const
{
    // These are SQLITE_CORRUPT and SQLITE_NOTADB. An extended code has them in its lowest byte.
    const int code = error.nativeErrorCode().toInt() & 0xFF;
    // This is SQLITE_IOERR. A full disk gives it too, if there is no room for the log's index.
    const bridge::Text cause =
        code == 10 ? trText("%1, perhaps because the disk is full").arg(error.databaseText())
                   : error.databaseText();
    return failure(code == 11 || code == 26 ? ErrorCode::BadFormat : ErrorCode::FileAccess,
                   m_failed.arg(m_file, cause));
}

} // namespace app
