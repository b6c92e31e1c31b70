#pragma once

#include "app/clients/carry_over.h"
#include "app/clients/client_record.h"

namespace app {

/// Edits one client's files in memory, and notes in the `ClientRecord` what is needed to undo the
/// edits.
class ClientEditor
{
    DECLARE_TR_TEXT(app::ClientEditor)

public:
    ClientEditor(const ClientSpec &client, const BridgeAddress &bridge, ClientFiles &files,
                 ClientRecord &record);

    /// Returns the entries in the files, followed by those that we removed to switch them off.
    QList<FoundEntry> entries() const;

    /// Brings each of our entries up to date, and adds one if none applies to all projects.
    bridge::Result<> add(EntryKind kind);
    bridge::Result<> remove();
    /// Copies each direct entry's variables to our entry for the same projects. `others` holds the
    /// variables that every REA gets anyway.
    bridge::Result<VariableOutcome> carryVariables(const bridge::Environment &others);
    /// Limits the sessions of our entries to these families of tools. An empty string allows all.
    bridge::Result<> setToolFamilies(const QString &families);
    bridge::Result<> switchOff();
    /// Switches on the entries that we switched off. If there are none on record, it switches on
    /// every direct entry that is off.
    bridge::Result<> switchOn();

private:
    /// Returns the entries with this role that are in files which we may write.
    QList<FoundEntry> editable(FoundEntry::Role role) const;
    bridge::Text needsConnector() const;
    FoundEntry ourEntryInScopeOf(const FoundEntry &direct) const;
    bridge::Result<> storeOurs(const FoundEntry &entry);
    bridge::Result<> setTokenPrompt(const FoundEntry &entry, bool wanted);
    bridge::Result<> switchOff(const FoundEntry &entry, ConfigText &text);
    bridge::Result<> switchOn(const ClientRecord::SwitchedOff &off, ConfigText &text) const;

    const ClientSpec &m_client;
    const BridgeAddress &m_bridge;
    ClientFiles &m_files;
    ClientRecord &m_record;
};

} // namespace app
