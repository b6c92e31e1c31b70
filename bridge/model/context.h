#pragma once

#include "bridge/base/scheduler.h"
#include "bridge/log/logger.h"
#include "bridge/model/session_config.h"

namespace bridge {

/// What every part of the session core is given. The settings and the scheduler must outlive those
/// parts, and the settings may change meanwhile.
struct Context
{
    const SessionConfig &config;
    Scheduler &scheduler;
    Logger logger;
};

} // namespace bridge
