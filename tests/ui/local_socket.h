#pragma once

#include "app/cli/command.h"
#include "app/control/control_server.h"
#include "app/host/host_lock.h"
#include "test_desktop.h"

/// Lets connectors reach a test's desktop. Without this, a connector would start a host of its own.
class LocalSocket
{
public:
    explicit LocalSocket(TestDesktop &ui)
        : m_lock(ui.host.paths())
    {
        REQUIRE(m_lock.acquire());
        m_server.emplace(m_lock, ui.operations, app::cli::handlerOf);
    }

private:
    app::HostLock m_lock;
    std::optional<app::control::ControlServer> m_server;
};
