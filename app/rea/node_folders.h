#pragma once

#include <QProcessEnvironment>
#include <QStringList>

namespace app {

/// Where Node.js version managers and package managers put their programs, whether or not it is
/// on any PATH. A manager's newest Node.js comes first.
QStringList nodeManagerFolders(const QProcessEnvironment &environment);

} // namespace app
