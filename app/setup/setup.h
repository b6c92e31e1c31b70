#pragma once

#include "app/clients/client_setup.h"
#include "app/core/finding.h"
#include "app/platform/autostart.h"
#include "app/platform/paths.h"
#include "app/setup/tool_counts.h"

namespace app {

/// The steps of the first set-up that the wizard and `rea-bridge setup` share.
class Setup
{
    DECLARE_TR_TEXT(app::Setup)

public:
    /// A detected client, and what connecting it would change.
    struct Offer
    {
        ClientSetup client;
        ClientStatus status;
        bridge::Result<ClientSetup::Plan> plan;

        /// Whether the client takes only so many tools, and would get them all.
        bool needsToolCount() const
        {
            return client.client().mostTools > 0 && status.toolFamilies.isEmpty();
        }
    };

    /// Whether connecting a client also replaces its direct entries, by carrying their variables
    /// over and switching them off.
    enum class DirectEntries { Keep, Replace };

    /// `program` is the `rea-bridge` that clients are to run.
    Setup(Paths paths, const bridge::Environment &environment, const QString &program);

    /// The entry that starts the tray program beside `rea-bridge` at login.
    static Autostart autostartFor(const Paths &paths);

    /// Whether the set-up has been offered before, in either form.
    bool wasOffered() const;
    void noteOffered() const;

    /// These read the clients' files, so a host calls them off its main thread.
    /// With `counts`, a client that can't take all of REA's tools gets a selection.
    QList<Offer> offers(DirectEntries direct = DirectEntries::Keep,
                        const ToolCounts &counts = {}) const;
    static Offer offerFor(const ClientSetup &client, DirectEntries direct,
                          const ToolCounts &counts = {});
    QStringList connectedClients() const;
    /// REA's names for the detected clients that can take its skill.
    QStringList skillClients() const;

    /// What the user should know of a client that starts a REA of its own too.
    static bridge::Text twoReasWarning(const ClientSpec &client);
    /// An entry for any other client.
    QString snippet() const { return snippetFor({m_program, m_paths.ownHome}); }
    /// Starts the connector as a client would.
    bridge::Launch connectorLaunch() const;
    /// Takes our entry out of every client, and switches on what we switched off.
    QList<Finding> undoClients() const;

private:
    ClientSetup setupOf(const ClientSpec &client) const;
    QString marker() const;

    Paths m_paths;
    bridge::Environment m_environment;
    QString m_program;
};

} // namespace app
