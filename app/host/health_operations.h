#pragma once

#include "app/health/checkup.h"
#include "app/host/backend.h"
#include "app/rea/tools/mcp_probe.h"
#include "app/setup/setup.h"

namespace app {

/// Finds out whether the bridge works, by running REA's doctor or by connecting as a client.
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
    /// Asks REA's doctor, which takes some seconds. The diagnosis is empty if REA can't be asked.
    QFuture<rea::Diagnosis> diagnose(QObject *context) const;
    /// Decompiles a function of a harmless program in a real session, and gives its code.
    Task<QString> testDecompiler(QObject *context) const;

    /// Turns the outcome of the connector's test into the finding that the set-up shows last.
    static Finding connectionFinding(const bridge::Result<McpProbe::Answer> &answer);

private:
    Backend m_backend;
    Setup m_setup;
};

} // namespace app
