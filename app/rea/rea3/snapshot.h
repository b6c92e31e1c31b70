#pragma once

#include "app/rea/tools/session_channel.h"

namespace app::rea {

/// Gives the text of a REA 3's Evidence bundle, by way of a snapshot, which needs no permission.
Task<QJsonValue> readThroughSnapshot(const SessionChannel &rea);

} // namespace app::rea
