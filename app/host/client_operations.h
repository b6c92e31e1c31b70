#pragma once

#include "app/clients/client_setup.h"
#include "app/host/backend.h"

namespace app {

/// Reads and changes the bridge's entries in the settings of MCP clients. Their files may be large
/// or on a slow disk, so the work is done on another thread.
class ClientOperations
{
public:
    explicit ClientOperations(Backend backend)
        : m_backend(std::move(backend))
    {
    }

    /// Returns what a client needs to reach the bridge. Outside the host, the URL and the token
    /// come from the settings, and are empty if the settings are invalid.
    BridgeAddress address() const;
    ClientSetup setupFor(const ClientSpec &client, const BridgeAddress &address) const;

    /// Gives the status of every client that we know, installed or not.
    QFuture<QList<ClientStatus>> statuses(QObject *context) const;
    /// Works out what an action would change, and changes nothing.
    static Task<ClientSetup::Plan> plan(const ClientSetup &client, ClientSetup::Action action,
                                        const std::optional<QString> &toolFamilies,
                                        QObject *context);
    static Task<> apply(const ClientSetup &client, const ClientSetup::Plan &plan, QObject *context);
    /// Copies the variables of the client's own REA entry into the bridge's settings, so that every
    /// REA that the bridge starts gets them.
    Task<VariableOutcome> importVariables(const ClientSetup &client, bool dryRun,
                                          QObject *context) const;

private:
    Backend m_backend;
};

} // namespace app
