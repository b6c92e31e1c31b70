#pragma once

#include "app/journal/journal_database.h"

namespace app {

/// One row of the journal, with all that is attached to it.
struct RowResult
{
    DECLARE_TR_TEXT(app::RowResult)

public:
    JournalEntry row;
    // Each is the JSON of a tool's `result`, and at most one is empty.
    QByteArray reply;
    QByteArray evidence; ///< It has what the row's Evidence record adds to the reply.

    /// Fails with the cause if the row has no result. With a `caseName`, another case's row counts
    /// as missing. It blocks.
    static bridge::Result<RowResult> read(JournalDatabase &journal, qint64 id,
                                          const QString &caseName = {});

    static bridge::Error missing(qint64 id);

    const QByteArray &json() const { return reply.isEmpty() ? evidence : reply; }
    /// Returns the reply and then the Evidence, as text for a person or a model.
    QString forReading() const;
    /// Returns the same as one JSON text.
    QByteArray withoutRepeats() const;
};

} // namespace app
