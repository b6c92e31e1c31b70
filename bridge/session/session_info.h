#pragma once

#include "bridge/protocol/message.h"

#include <QDateTime>

namespace bridge {

enum class SessionState { Starting, Idle, Busy, Stopping };

enum class EndReason {
    ClosedByClient,
    IdleTimeout,
    Reclaimed,
    EndedByUser,
    Shutdown,
    ReaExited,
    OutputLimit,
    StartFailed,
    InitializeRefused,
    ClientGone,
};

/// The stable names that logs and JSON output use.
QLatin1StringView nameOf(SessionState state);
QLatin1StringView nameOf(EndReason reason);

/// A session at one moment, as a value that may cross threads.
struct SessionInfo
{
    QString id;
    qint64 pid = 0;
    PeerInfo client;
    PeerInfo server;
    QString protocolVersion;
    SessionState state = SessionState::Starting;
    QDateTime startedAt;
    qsizetype requestsInFlight = 0;
    bool hasCalledTool = false;
};

} // namespace bridge
