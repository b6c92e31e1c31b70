#pragma once

#include "bridge/process/environment.h"

#include <QStringList>

namespace app {

/// Returns the folders in which Node.js version managers and package managers put their programs,
/// whether or not they are on any PATH. Each manager's newest Node.js comes first.
QStringList nodeManagerFolders(const bridge::Environment &environment);

/// Makes "env node" start this Node.js, by putting its folder first on PATH.
void putNodeFirst(const QString &node, bridge::Environment &environment);

/// Returns the folder with the programs of the active Node.js that we have installed.
QString ownNodeFolder(const QString &toolsFolder);
/// Returns the same for one of our copies of REA. `copy` is its name, or that of a pointer to it.
QString ownReaFolder(const QString &toolsFolder, const QString &copy = QStringLiteral("current"));

} // namespace app
