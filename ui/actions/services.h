#pragma once

#include "app/host/health.h"
#include "app/host/operations.h"
#include "app/host/tool_counter.h"
#include "app/platform/autostart.h"
#include "app/rea/versions.h"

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

    /// Returns the version of the REA that new sessions get, or an empty string if it is unknown.
    QString reaVersion() const
    {
        const std::optional<app::Toolchain> &tools = health.tools();
        return app::VariableOperations::reaVersion(tools ? tools->rea : app::FoundRea(),
                                                   sessions.sessions());
    }

    /// Whether there is a REA that may have a permission policy to show.
    bool mayHavePolicy() const
    {
        return health.tools() && health.tools()->rea && !app::rea::lacksPolicy(reaVersion());
    }

    app::Operations &operations;
    app::SessionMonitor &sessions;
    app::Health health;
    app::ToolCounter toolCounter;
    app::Autostart autostart;
};

} // namespace ui
