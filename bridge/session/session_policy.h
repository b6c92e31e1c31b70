#pragma once

#include "bridge/process/launch.h"
#include "bridge/session/session_observer.h"

#include <chrono>
#include <memory>

namespace bridge {

/// The settings for sessions and their instances.
struct SessionPolicy
{
    int maxSessions = 0;
    std::chrono::seconds idleTimeout{};
    std::chrono::seconds startTimeout{};
    std::chrono::seconds stopGrace{};
    QString keeperPath;
    LaunchResolver resolveLaunch;
    QString folder;      ///< REA runs here if the client has no folder of its own.
    QString cacheFolder; ///< REA's lists are kept here for lazy sessions.
    bool usesClientsFolder = true;
    bool warmSpare = false;
    QStringList launchSettings; ///< When these change, running processes are out of date.

    /// The functions from here on are optional, and are called on the bridge's thread.
    std::function<std::unique_ptr<SessionObserver>()> makeObserver;
    /// Whether this server can be asked to reload. Any other would die of the request.
    std::function<bool(const PeerInfo &server)> canReload;
    /// Whether the server reads any files that a reload would refresh. If it doesn't, it needs no
    /// restart when it can't be reloaded.
    std::function<bool(const PeerInfo &server, const Environment &environment)> hasFilesToReload;
    /// Whether this text from the server's stderr says that a reload has failed.
    std::function<bool(QByteArrayView errors)> reportsFailedReload;

    /// Returns the request with the folder that REA will really get. Desktop programs start their
    /// servers in "/", which is nobody's working folder.
    LaunchRequest complete(LaunchRequest request) const
    {
        const bool hasOwnFolder =
            !request.folder.isEmpty() && request.folder != u"/" && request.folder != folder;
        if (usesClientsFolder && hasOwnFolder)
            return request;
        return {.folder = folder, .variables = std::move(request.variables)};
    }
};

} // namespace bridge
