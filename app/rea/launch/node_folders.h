#pragma once

#include "bridge/process/environment.h"

#include <QStringList>

namespace app {

/// Returns the folders in which Node.js version managers and package managers put their programs,
/// whether or not they are on any PATH. Each manager's newest Node.js comes first.
QStringList nodeManagerFolders(const bridge::Environment &environment);

/// These two return the folder with the programs of the active copy that we have installed.
QString ownNodeFolder(const QString &toolsFolder);
QString ownReaFolder(const QString &toolsFolder);

} // namespace app
