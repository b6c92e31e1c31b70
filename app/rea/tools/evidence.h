#pragma once

#include "app/rea/tools/session_channel.h"

#include <QSet>

namespace app::rea {

/// A file that holds the Evidence that a session's REA had retained.
struct SavedEvidence
{
    DECLARE_TR_TEXT(app::rea::SavedEvidence)

public:
    QString file;
    qint64 bytes = 0;
    std::optional<qint64> records;
};

/// Writes the session's Evidence bundle, whole or not at all, by whichever route its REA offers.
Task<SavedEvidence> saveEvidence(const SessionChannel &rea, const QString &file);

/// Returns every value of an `evidence_id` in a bundle, or nothing if the file can't be read. A
/// bundle can be hundreds of megabytes long, so it is searched a piece at a time, and never parsed.
std::optional<QSet<QByteArray>> evidenceIdsIn(const QString &bundleFile);

} // namespace app::rea
