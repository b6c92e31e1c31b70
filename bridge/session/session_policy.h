#pragma once

#include "bridge/process/launch.h"

#include <chrono>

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
    QStringList launchSettings; ///< When these differ, a spare is out of date.
};

} // namespace bridge
