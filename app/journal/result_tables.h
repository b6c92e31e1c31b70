#pragma once

#include "app/journal/sqlite_file.h"
#include "app/journal/stored_result.h"

/// The results in the journal's file. Each is stored once, and is *attached* to any number of rows.
/// These functions block, and those that write must be called in a transaction.
namespace app::result_tables {

/// A row can have one attachment of each kind. A note's wording counts as its reply.
enum class Part { Reply, Evidence };

/// An attachment's number, which is also its number in the search index. Numbers rise with the
/// rows' ids, so the index gives its hits in the journal's order.
constexpr qint64 slotOf(qint64 row, Part part)
{
    return 2 * row + static_cast<qint64>(part);
}

struct Attachment
{
    qint64 slot = 0;
    StoredResult result;
    QByteArray reuseKey; ///< It is empty unless the reply may be given again.
};

/// The slots must be free.
bridge::Result<> attach(SqliteFile &file, const QList<Attachment> &attachments);
/// Takes away all that is attached to these rows, and deletes the results that no other row has.
bridge::Result<> detach(SqliteFile &file, const QList<qint64> &rows);

/// These two give a slot's JSON, and the text that a search looks in. They are empty if it is free.
bridge::Result<QByteArray> json(SqliteFile &file, qint64 slot);
bridge::Result<QByteArray> text(SqliteFile &file, qint64 slot);
/// Returns the id of the case's newest row whose reply has this key, or 0.
bridge::Result<qint64> reusableRow(SqliteFile &file, const QString &caseName,
                                   const QByteArray &key);

} // namespace app::result_tables
