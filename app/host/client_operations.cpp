#include "app/host/client_operations.h"

#include "app/host/host.h"

using bridge::Result;

namespace app {

BridgeAddress ClientOperations::address() const
{
    BridgeAddress bridgeAddress{bridgeProgram(), m_backend.paths().ownHome};
    if (Host *host = m_backend.host()) {
        bridgeAddress.url = host->settings().url();
        bridgeAddress.token = host->token().token();
    } else if (const Result<Settings> settings = m_backend.settings()) {
        bridgeAddress.url = settings->url();
        bridgeAddress.token = settings->token;
    }
    return bridgeAddress;
}

ClientSetup ClientOperations::setupFor(const ClientSpec &client, const BridgeAddress &address) const
{
    return {client, address, m_backend.store(), m_backend.paths().backupFolder};
}

QFuture<QList<ClientStatus>> ClientOperations::statuses(QObject *context) const
{
    const BridgeAddress bridgeAddress = address();
    QList<ClientSetup> clients;
    for (const ClientSpec &client : clientSpecs())
        clients.append(setupFor(client, bridgeAddress));
    return inBackground(context, [clients] {
        QList<ClientStatus> all;
        for (const ClientSetup &client : clients)
            all.append(client.status());
        return all;
    });
}

Task<ClientSetup::Plan> ClientOperations::plan(const ClientSetup &client,
                                               ClientSetup::Action action,
                                               const std::optional<QString> &toolFamilies,
                                               QObject *context)
{
    return inBackground(context, [=] { return client.plan({action}, toolFamilies); });
}

Task<> ClientOperations::apply(const ClientSetup &client, const ClientSetup::Plan &plan,
                               QObject *context)
{
    return inBackground(context, [=] { return client.apply(plan); });
}

Task<VariableOutcome> ClientOperations::importVariables(const ClientSetup &client, bool dryRun,
                                                        QObject *context) const
{
    return inBackground(context, [=] { return client.importEnvironment(dryRun); })
        .then([*this, dryRun, context](const Result<VariableOutcome> &outcome) {
            if (outcome && !dryRun)
                m_backend.applySettings(context);
            return outcome;
        });
}

} // namespace app
