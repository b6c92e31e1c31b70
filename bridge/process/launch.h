#pragma once

#include "bridge/result.h"

#include <QProcessEnvironment>
#include <QStringList>

#include <functional>

namespace bridge {

/// How to start a program. No shell is involved.
struct Launch
{
    QString program; ///< An absolute path.
    QStringList arguments;
    QProcessEnvironment environment;
    QString workingDirectory;
};

/// Finds out how to start REA just now, and calls back unless `context` has died by then.
/// It is called on the bridge's thread, and must not block.
using LaunchResolver =
    std::function<void(QObject *context, std::function<void(const Result<Launch> &)> done)>;

} // namespace bridge
