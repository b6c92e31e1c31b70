#pragma once

#include <QString>

#include <optional>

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
    ParkExpired,
    ParkEvicted,  ///< Its REA was parked or idle, and another needed the slot.
    ParkReplaced, ///< Its REA works in a folder that is no longer its case's.
    CaseReset,
    CaseRemoved,
    MemoryLimit,
    Moved,    ///< Its chat had called a tool, and belongs in another case now.
    Replaced, ///< It is a REA in a case that was of no more use. Its chats get a new one.
};

/// The stable name that logs, JSON output and the local socket use.
QLatin1StringView nameOf(EndReason reason);
std::optional<EndReason> endReasonNamed(QStringView name);

/// The words that complete "Session ended: ...".
QString explain(EndReason reason);

/// Whether the session was cut short by something that nobody wanted.
bool isFault(EndReason reason);

} // namespace bridge
