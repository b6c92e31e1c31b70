#pragma once

#include "app/core/task.h"
#include "app/platform/paths.h"
#include "bridge/process/launch.h"
#include "bridge/protocol/listing_request.h"

/// Fills the cache of REA's lists ahead of time, so that a lazy client's first chat doesn't wait
/// for REA either. It does so by connecting as each expected kind of client would.
namespace app::cache_filler {

/// Returns, for each of a few kinds of client, the lines with which it opens a chat. The kinds that
/// made the `recent` requests come first, and common kinds follow.
QList<QByteArrayList> openingsFor(const QList<bridge::ListingRequest> &recent);

/// Sends each opening to `connector`, one at a time. It stops at the first that gets no list of
/// tools.
Task<> run(const Paths &paths, const bridge::Launch &connector, QObject *context);

} // namespace app::cache_filler
