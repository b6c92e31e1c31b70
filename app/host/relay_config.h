#pragma once

#include "app/platform/paths.h"
#include "app/rea/launch/rea_locator.h"
#include "app/settings/settings.h"
#include "bridge/service/bridge_config.h"

namespace app {

/// Returns all of the relay's configuration that follows from the settings alone. The host adds the
/// functions that use its journal, its archives and its finder of cases.
bridge::BridgeConfig relayConfigOf(const Settings &settings, const Paths &paths,
                                   const ReaLocator &locator);

} // namespace app
