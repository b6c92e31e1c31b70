#pragma once

#include "bridge/process/launch.h"

namespace bridge {

/// Where a connector belongs: its case, and the folder that its REA works in.
struct Placement
{
    LaunchRequest launch;
    /// Whether its client works in a folder that says nothing, such as the home. The roots of such
    /// a client stand for its folder.
    bool lacksOwnFolder = false;
    bool isByCaseInUse = false; ///< It has this case only because `case use` has chosen it.
    bool isFolderGone = false;
    Text problem; ///< Why it can't be told which case the connector belongs in.
};

/// Places a connector that has asked for `request`, and whose client has named these roots. It
/// calls back unless `context` has died by then. It is called on the bridge's thread, and must not
/// block.
using Placer = std::function<void(const LaunchRequest &request, const QStringList &roots,
                                  QObject *context, std::function<void(const Placement &)> done)>;

} // namespace bridge
