#pragma once

#include "app/health/health.h"
#include "app/host/host.h"
#include "app/monitor/session_monitor.h"
#include "app/platform/autostart.h"
#include "app/setup/setup.h"
#include "ui/actions/tool_counter.h"

namespace ui {

/// What the tray and the window show and act on. None of it knows a widget.
struct Services
{
    Services(app::Host &running, app::Autostart atLogin)
        : host(running)
        , sessions(host.bridge())
        , health(host, sessions)
        , autostart(std::move(atLogin))
        , setup(host.paths(), host.store().environment(), app::bridgeProgram())
        , toolCounter(host)
    {
    }

    app::Host &host;
    app::SessionMonitor sessions;
    app::Health health;
    app::Autostart autostart;
    app::Setup setup;
    ToolCounter toolCounter;
};

} // namespace ui
