#pragma once

#include "app/platform/paths.h"
#include "app/rea/tools/mcp_probe.h"
#include "bridge/process/launch.h"

/// Fills the cache of REA's lists ahead of time, so that a lazy client's first chat doesn't wait
/// for REA either. It does so by connecting as each expected kind of client would.
namespace app::cache_filler {

/// Returns how each of a few kinds of client opens a chat. The kinds that made the `recent`
/// requests come first, and common kinds follow.
QList<McpProbe::Opening> openingsFor(const QList<bridge::ListingRequest> &recent);

/// Probes `connector` with each opening in turn. It stops at the first that gets no list of tools.
Task<> run(const Paths &paths, const bridge::Launch &connector, QObject *context);

/// Like `run`, but only for the kinds of client whose list of tools the cache has from some other
/// REA, and not from the one with this fingerprint.
Task<> fillGaps(const Paths &paths, const bridge::Launch &connector, const QByteArray &fingerprint,
                QObject *context);

} // namespace app::cache_filler
