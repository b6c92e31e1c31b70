#pragma once

#include <QString>

namespace bridge {

/// Why a session ended. The host tells a connector the reason by its name.
enum class EndReason {
    ClosedByClient,
    IdleTimeout,
    Reclaimed, ///< Its client had abandoned it, and another needed the slot.
    EndedByUser,
    Shutdown,
    ReaExited,
    OutputLimit,
    StartFailed,
    InitializeRefused,
    ClientGone,
    Restarted,
    Yielded, ///< Its connector had called no tool, and another client needed the slot.
    SpareDiscarded,
};

/// The stable name that logs, JSON output and the local socket use.
QLatin1StringView nameOf(EndReason reason);

/// The words that complete "Session ended: ...".
QString explain(EndReason reason);

/// Whether the session was cut short by something that nobody wanted.
bool isFault(EndReason reason);

} // namespace bridge
