#pragma once

#include "app/health/checkup.h"
#include "app/host/backend.h"
#include "app/rea/mcp_probe.h"
#include "app/setup/setup.h"

namespace app {

/// Finds out whether the bridge works, by asking REA's doctor or by being a client.
class HealthOperations
{
    DECLARE_TR_TEXT(app::HealthOperations)

public:
    HealthOperations(Backend backend, Setup setup)
        : m_backend(std::move(backend))
        , m_setup(std::move(setup))
    {
    }

    QFuture<Checkup> checkup(QObject *context) const;

    /// Starts a real session as a client would, and ends it again. Only the host can test HTTP, and
    /// only the test of the connector counts REA's tools.
    Task<McpProbe::Answer> testConnection(bridge::Transport transport, QObject *context) const;
    /// Puts the outcome of the connector's test as the last step of the set-up.
    static Finding connectionFinding(const bridge::Result<McpProbe::Answer> &answer);

private:
    Backend m_backend;
    Setup m_setup;
};

} // namespace app
