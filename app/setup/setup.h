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

        /// Whether the client limits the number of tools, and its entry asks for all of REA's.
        bool needsToolCount() const
        {
            return client.client().maxTools > 0 && status.toolFamilies.isEmpty();
        }
    };

    /// Whether connecting a client also replaces its direct entries, by carrying their variables
    /// over and switching them off.
    enum class DirectEntries { Keep, Replace };

    /// `program` is the `rea-bridge` that clients are to run.
    Setup(Paths paths, const bridge::Environment &environment, const QString &program);

    /// Returns the autostart entry, which at login starts the tray program that is installed beside
    /// `rea-bridge`.
    static Autostart autostartFor(const Paths &paths);

    /// Whether the set-up has been offered before, by the wizard or on the command line.
    bool wasOffered() const;
    void noteOffered() const;

    /// Returns an offer for each installed client. With `counts`, a client that can't take all of
    /// REA's tools gets a selection of them. This and the next three functions read the clients'
    /// files, so a host calls them off its main thread.
    QList<Offer> offers(DirectEntries direct = DirectEntries::Keep,
                        const ToolCounts &counts = {}) const;
    static Offer offerFor(const ClientSetup &client, DirectEntries direct,
                          const ToolCounts &counts = {});
    QStringList connectedClients() const;
    /// Returns REA's names for the detected clients that can take its skill.
    QStringList skillClients() const;

    /// Returns the warning for a client that also starts a REA of its own.
    static bridge::Text twoReasWarning(const ClientSpec &client);
    /// Returns an entry that the user can paste into a client that we can't set up.
    QString snippet() const { return snippetFor({m_program, m_paths.ownHome}); }
    /// Returns a launch that starts the connector as a client would.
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
