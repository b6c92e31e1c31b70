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
    /// Whether it has nothing to go by but `case use`, and so goes where its samples lead it.
    bool followsSamples = false;
    bool isFolderGone = false;
    Text problem; ///< Why it can't be told which case the connector belongs in.
    /// The folder that it works in, or one above, if that becomes a case at its next tool call.
    QString futureCaseFolder;
};

/// Places a connector that has asked for `request`, and whose client has named these roots. It
/// calls back unless `context` has died by then. It is called on the bridge's thread, and must not
/// block.
using Placer = std::function<void(const LaunchRequest &request, const QStringList &roots,
                                  QObject *context, std::function<void(const Placement &)> done)>;

/// Gives the name of the case that a file or folder belongs to, which is empty for none. If the
/// path is in a folder that is to become a case, it makes that case first. It is called like a
/// Placer.
using CaseProvider = std::function<void(const QString &path, QObject *context,
                                        std::function<void(const Result<QString> &)> done)>;

} // namespace bridge
