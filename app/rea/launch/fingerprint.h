#pragma once

#include "bridge/process/launch.h"

namespace app::rea {

/// Hashes what decides which tools a fresh REA offers: its build, its arguments and these
/// variables. `version` is the one in REA's package. This looks at files, so it may block.
QByteArray fingerprintOf(const bridge::Launch &launch, bridge::Environment variables,
                         const QString &version);
/// Returns the value for `Launch::build`. It looks at the disk too.
QByteArray buildOf(const bridge::Launch &launch, const QString &version);

} // namespace app::rea
