#pragma once

#include "app/core/task.h"
#include "app/platform/paths.h"
#include "bridge/process/launch.h"
#include "bridge/protocol/listing_request.h"

/// Fills the cache of REA's lists ahead of time, so that a lazy client's first chat doesn't wait
/// for REA either. It does so by opening a session on the running host as each expected kind of
/// client would. It runs no connector, because a connector that finds the host gone starts a new
/// one.
namespace app::cache_filler {

/// How a client opens a chat.
struct Opening
{
    bridge::ClientKind kind;
    QList<bridge::ListingRequest> requests; ///< What it asks before it lists the tools.
};

/// Returns how each of a few kinds of client opens a chat. The kinds that made the `recent`
/// requests come first, and common kinds follow.
QList<Opening> openingsFor(const QList<bridge::ListingRequest> &recent);

/// Makes each opening in turn, as a chat program. It stops at the first that gets no list of tools.
Task<> run(const Paths &paths, QObject *context);

/// Like `run`, but in this case or in none, and only for the kinds of client whose list of tools
/// the cache has from some other REA, and not from the one with this fingerprint.
Task<> fillGaps(const Paths &paths, const QString &caseName, const QByteArray &fingerprint,
                QObject *context);

} // namespace app::cache_filler
