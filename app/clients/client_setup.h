#pragma once

#include "app/clients/carry_over.h"
#include "app/clients/client_record.h"
#include "app/settings/settings_store.h"

namespace app {

class ClientEditor;

/// What a client's files say about the bridge.
struct ClientStatus
{
    DECLARE_TR_TEXT(app::ClientStatus)

public:
    enum class State { Registered, Stale, Missing, Unreadable };
    /// Whether the client has an entry that starts a REA which the bridge doesn't see.
    enum class Direct { None, On, Off };

    QString file; ///< The file that a new entry of ours goes into.
    bool isInstalled = false;
    State state = State::Missing;
    bridge::Text problem;
    EntryKind kind = EntryKind::Connector;
    bool hasUpdate = false; ///< Our entry works, and `add` would improve it.
    QString toolFamilies;   ///< Empty if our entry asks for all of REA's tools.
    Direct direct = Direct::None;
    /// False if every direct entry that could be switched is in a project's own file.
    bool canSwitchDirect = false;
    bool isSwitchedOffByUs = false;
    bool hasVariablesToCarry = false;
    QList<FoundEntry> entries;
    QList<bridge::Text> unreadableFiles; ///< Why some other file of the client couldn't be read.

    bool hasEntry() const { return state == State::Registered || state == State::Stale; }
    bool hasTwoReas() const { return hasEntry() && direct == Direct::On; }
    /// Returns a sentence for each direct entry that is on, one if only some projects have our
    /// entry, and one for each file that couldn't be read.
    QList<bridge::Text> remarks() const;
};

/// Reads one client's files, and works out changes to them. Only `apply` writes to them. The files
/// may be large or on a slow disk, so a host uses this off its main thread.
class ClientSetup
{
    DECLARE_TR_TEXT(app::ClientSetup)

public:
    enum class Action { Add, AddHttp, Remove, CarryVariables, SwitchOff, SwitchOn };

    struct Plan
    {
        QList<FileChange> changes;
        QStringList diff; ///< The lines of the diff, with secrets masked.
        QList<bridge::Text> warnings;
        VariableOutcome variables;
        ClientRecord record; ///< The record as it will be once the plan is applied.
        bool switchesOn = false;

        bool isEmpty() const { return changes.isEmpty(); }
        QStringList files() const;
    };

    ClientSetup(const ClientSpec &client, BridgeAddress bridge, SettingsStore settings,
                QString backupFolder);

    const ClientSpec &client() const { return *m_client; }
    ClientStatus status() const;
    /// Plans the actions in order, as a single change. If `toolFamilies` is given, our entries then
    /// ask for those families, or for all if it is an empty string.
    bridge::Result<Plan> plan(const QList<Action> &actions,
                              const std::optional<QString> &toolFamilies = {}) const;
    bridge::Result<> apply(const Plan &plan) const;
    /// Whether there is a `ClientRecord` of changes to undo, such as a direct entry that we
    /// switched off.
    bool hasRecord() const;
    /// Gives the direct entries' variables to every REA that the bridge starts.
    bridge::Result<VariableOutcome> importEnvironment(bool dryRun) const;

private:
    bridge::Result<ClientRecord> loadRecord(const ClientFiles &files) const;
    void assessOurEntry(const FoundEntry &entry, ClientStatus &status) const;
    bridge::Result<> perform(Action action, ClientEditor &editor, Plan &plan) const;

    const ClientSpec *m_client;
    BridgeAddress m_bridge;
    SettingsStore m_settings;
    QString m_backupFolder;
};

} // namespace app
