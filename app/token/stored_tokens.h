#pragma once

#include "app/core/task.h"
#include "app/platform/paths.h"
#include "app/settings/settings.h"

namespace app {

/// Reads the main token and the cases' own, for a process that isn't the host. It makes none, and
/// leaves out those that the keychain doesn't give within a few seconds.
QFuture<QStringList> storedTokens(const Paths &paths, const Settings &settings, QObject *context);

} // namespace app
