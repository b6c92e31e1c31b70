#pragma once

#include "app/rea/tools/session_channel.h"

namespace app::rea {

/// A file that holds the Evidence of a session or a case.
struct SavedEvidence
{
    DECLARE_TR_TEXT(app::rea::SavedEvidence)

public:
    QString file;
    qint64 bytes = 0;
    std::optional<qint64> records;
    /// Every file that was written. `file` is the first, and the two numbers
    /// count them all.
    QStringList files{file};
};

/// Writes the session's Evidence bundle, whole or not at all, by whichever route its REA offers.
Task<SavedEvidence> saveEvidence(const SessionChannel &rea, const QString &file);

} // namespace app::rea
