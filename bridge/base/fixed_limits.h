#pragma once

#include <QtGlobal>

#include <chrono>

/// The limits that no setting changes. docs/http.md lists them for users.
namespace bridge::limits {

constexpr qsizetype KiB = 1024;
constexpr qsizetype MiB = 1024 * KiB;

constexpr qsizetype headBytes = 32 * KiB;
constexpr qsizetype headFields = 100;
constexpr std::chrono::seconds headTime{30};
constexpr qsizetype connections = 128;

constexpr int jsonDepth = 512;
constexpr qsizetype largestRequest = 64 * MiB; ///< The highest size limit that a user can set.
constexpr qsizetype longestReaLine = 10 * MiB; ///< REA exits if it is sent a longer line.
/// A message up to this size can be parsed whole without delaying the relay.
constexpr qsizetype smallMessage = 64 * KiB;
constexpr qsizetype batchMembers = 100;

constexpr qsizetype requestsInFlight = 1024;
constexpr qsizetype unreadInputBytes = 128 * MiB;
constexpr qsizetype undeliveredOutputBytes = 256 * MiB;
constexpr qsizetype keptMessages = 1000;
constexpr std::chrono::minutes uncollectedTime{5};

constexpr std::chrono::seconds abandonedAfter{3};
constexpr std::chrono::seconds slotWait{5};
constexpr int runningReas = 64; ///< This is also the highest `max_sessions` that a user can set.
constexpr int parkedReas = 4;   ///< It holds until the user sets `max_sessions`.
constexpr size_t endedSessions = 20; ///< So many of the sessions that ended last are listed.

/// The cache of REA's lists, which lazy sessions are answered from.
constexpr qsizetype cacheBytes = 64 * MiB;
constexpr qsizetype cachedListings = 256;
constexpr qsizetype cachedListingBytes = 16 * MiB;
/// A REA that was started only to fill that cache is stopped once it has been idle for this long.
constexpr std::chrono::seconds unusedReaTime{3};

/// A stop waits this long at most for REA's last Evidence.
constexpr std::chrono::seconds saveWait{20};
constexpr qsizetype rescuedCalls = 32;
constexpr std::chrono::minutes heldReplyTime{30};
/// A call that nobody approves in this time is refused.
constexpr std::chrono::minutes approvalTime{2};
/// A session that makes more tool calls than this in a minute is reported as a runaway.
constexpr qsizetype callsPerMinute = 300;

constexpr qsizetype waitingHttpSessions = 128;

constexpr qsizetype logMessageBytes = 16 * KiB;

} // namespace bridge::limits
