#pragma once

#include "bridge/base/text.h"

namespace app {

/// What the user should know about the journal. Both texts are empty while all is well.
struct JournalHealth
{
    bridge::Text problem; ///< Why rows can't be stored just now.
    bridge::Text loss;    ///< Which rows the journal has lost since the host started.

    qint64 gibibytes = 0; ///< The file's size, rounded down.

    bool hasUnstoredReplies = false;

    bool needsAttention() const { return !problem.isEmpty() || !loss.isEmpty(); }

    friend bool operator==(const JournalHealth &, const JournalHealth &) = default;
};

} // namespace app
