#pragma once

#include "bridge/base/text.h"

namespace app {

/// What is wrong with the journal. Both texts are empty while all is well.
struct JournalHealth
{
    bridge::Text problem; ///< Why rows can't be stored just now.
    bridge::Text loss;    ///< Which rows the journal has lost since the host started.

    friend bool operator==(const JournalHealth &, const JournalHealth &) = default;
};

} // namespace app
