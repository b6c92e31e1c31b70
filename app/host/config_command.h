#pragma once

#include "bridge/local_client/control_client.h"

namespace app {

class SettingsStore;

/// Carries out a `config` request: list, get, set or unset. A running host does this for the
/// command line, as only it knows its own flags and environment.
bridge::ControlResult runConfigCommand(const SettingsStore &store, const QJsonObject &request);

bool changesSettings(const QJsonObject &request);

} // namespace app
