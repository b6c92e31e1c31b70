#pragma once

#include "app/rea/evidence/record.h"

#include <QSet>

namespace app {

/// What one REA is known to hold, all of which the case has too. Only the jobs of the case's
/// archive may use it.
struct Holdings
{
    QSet<QByteArray> records;   ///< Their ids.
    QSet<QByteArray> revisions; ///< Their digests.
    qint64 bytes = 0;
    /// The records and revisions that this REA has refused. It isn't offered them again, unless a
    /// call names one.
    QSet<QByteArray> refused;

    void add(const rea::RecordInfo &record)
    {
        if (!records.contains(record.id))
            bytes += record.bytes;
        records.insert(record.id);
    }
};

} // namespace app
