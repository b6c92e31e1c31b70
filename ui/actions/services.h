#pragma once

#include "app/host/health.h"
#include "app/host/operations.h"
#include "app/host/tool_counter.h"
#include "app/platform/autostart.h"

namespace ui {

/// The objects that the tray and the window show and act on. None of them depends on a widget.
struct Services
{
    Services(app::Operations &all, app::Autostart atLogin)
        : operations(all)
        , sessions(all.sessions.monitor())
        , health(all)
        , toolCounter(all)
        , autostart(std::move(atLogin))
    {
    }

    app::HostStatus status() const { return operations.host.status(); }

    app::Operations &operations;
    app::SessionMonitor &sessions;
    app::Health health;
    app::ToolCounter toolCounter;
    app::Autostart autostart;
};

} // namespace ui
