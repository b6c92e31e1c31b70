#pragma once

#include "bridge/process/launch.h"
#include "bridge/session/session_observer.h"

#include <chrono>
#include <memory>

namespace bridge {

/// The settings that sessions live by.
struct SessionPolicy
{
    int maxSessions = 0;
    std::chrono::seconds idleTimeout{};
    std::chrono::seconds startTimeout{};
    std::chrono::seconds stopGrace{};
    QString keeperPath;
    LaunchResolver resolveLaunch;
    bool warmSpare = false;
    QStringList launchSettings; ///< When these change, running processes are out of date.

    /// These are optional, and are called on the bridge's thread.
    std::function<std::unique_ptr<SessionObserver>()> makeObserver;
    std::function<bool(const PeerInfo &server)> reloadsOnHangUp;
    /// A server says this on stderr, if anywhere, when it keeps what it had.
    std::function<bool(QByteArrayView errors)> tellsOfFailedReload;
};

} // namespace bridge
