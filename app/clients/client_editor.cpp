#include "app/clients/client_editor.h"

#include "app/rea/launch/variables.h"
#include <QJsonArray>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {
namespace {

using Role = FoundEntry::Role;

bool hasGlobalEntry(const QList<FoundEntry> &entries)
{
    return std::any_of(entries.begin(), entries.end(),
                       [](const FoundEntry &entry) { return entry.scope.isEmpty(); });
}

} // namespace

ClientEditor::ClientEditor(const ClientSpec &client, const BridgeAddress &bridge,
                           ClientFiles &files, ClientRecord &record)
    : m_client(client)
    , m_bridge(bridge)
    , m_files(files)
    , m_record(record)
{
}

QList<FoundEntry> ClientEditor::entries() const
{
    QList<FoundEntry> found = m_files.entries();
    QSet<QStringList> places;
    for (const FoundEntry &entry : std::as_const(found))
        places.insert(entry.place());
    for (const auto &[entry, removal] : std::as_const(m_record.switchedOff)) {
        if (removal && !places.contains(entry.place()))
            found.append(entry);
    }
    return found;
}

QList<FoundEntry> ClientEditor::editable(Role role) const
{
    QList<FoundEntry> found = entries();
    found.removeIf([&](const FoundEntry &entry) {
        return entry.role != role || entry.isShared || !m_files.has(entry.file);
    });
    return found;
}

Result<> ClientEditor::add(EntryKind kind)
{
    QList<FoundEntry> ours = editable(Role::Ours);
    if (!hasGlobalEntry(ours) && !hasGlobalEntry(editable(Role::Alias)))
        ours.append(m_files.newEntry(entryName));
    for (FoundEntry &entry : ours) {
        entry.value = mergeEntry(m_client.at(entry.file, entry.path), entry.value, kind, m_bridge);
        if (Result<> stored = storeOurs(entry); !stored)
            return stored;
    }
    return {};
}

Result<> ClientEditor::storeOurs(const FoundEntry &entry)
{
    return m_files.store(entry).and_then(
        [&] { return setTokenPrompt(entry, kindOf(entry.value) == EntryKind::Http); });
}

Result<> ClientEditor::remove()
{
    for (const FoundEntry &entry : editable(Role::Ours)) {
        if (Result<> removed =
                m_files
                    .edit(entry.file,
                          [&entry](ConfigText &text) { return text.remove(entry.path); })
                    .and_then([&] { return setTokenPrompt(entry, false); });
            !removed)
            return removed;
    }
    // The user may have deleted our entry by hand, and left its prompt.
    return setTokenPrompt(m_files.newEntry(entryName), false);
}

Result<> ClientEditor::setTokenPrompt(const FoundEntry &entry, bool wanted)
{
    if (m_client.auth != ClientSpec::Auth::Prompt)
        return {};
    const ConfigText::Path list = entry.path.first(entry.path.size() - 2) << u"inputs"_s;
    const ConfigText::Path path = list + QStringList{tokenPromptId};
    const QJsonObject prompt{{u"id"_s, tokenPromptId},
                             {u"type"_s, u"promptString"_s},
                             {u"password"_s, true},
                             {u"description"_s, u"REA Bridge token (rea-bridge token)"_s}};
    return m_files.edit(entry.file, [&](ConfigText &text) -> Result<> {
        if (wanted == text.get(path).isObject())
            return {};
        const bool wasOurList = m_record.madeInputs.removeAll(entry.file) > 0;
        if (!wanted)
            return text.remove(wasOurList && text.get(list).toArray().size() == 1 ? list : path);
        if (!text.get(list).isUndefined())
            return text.set(path, prompt);
        m_record.madeInputs.append(entry.file);
        return text.set(list, QJsonArray{prompt});
    });
}

/// Returns our entry for the same scope as `direct`, or a new one if there is none. A project's
/// variables mustn't reach the client's other projects, so they go into an entry for that project
/// alone. The client prefers that entry to our entry for all projects.
FoundEntry ClientEditor::ourEntryInScopeOf(const FoundEntry &direct) const
{
    FoundEntry ours = m_files.newEntry(entryName);
    for (const FoundEntry &entry : editable(Role::Alias) + editable(Role::Ours)) {
        if (entry.scope == direct.scope)
            ours = entry;
    }
    if (ours.scope != direct.scope)
        ours = {.file = direct.file,
                .path = direct.path.first(direct.path.size() - 1) << entryName,
                .scope = direct.scope};
    ours.value = ours.value.isEmpty()
                     ? entryFor(m_client.at(ours.file, ours.path), EntryKind::Connector, m_bridge)
                     : flattened(ours.value);
    return ours;
}

Result<VariableOutcome> ClientEditor::carryVariables(const bridge::Environment &others)
{
    VariableOutcome outcome;
    for (const FoundEntry &direct : editable(Role::Direct)) {
        if (!hasSomethingToCarry(m_client, direct.value))
            continue;
        FoundEntry ours = ourEntryInScopeOf(direct);
        if (kindOf(ours.value) == EntryKind::Http)
            return failure(ErrorCode::Unsupported, needsConnector());
        carryOver(m_client, flattened(direct.value), ours.value, others, outcome);
        if (const Result<> stored = m_files.store(ours); !stored)
            return failure(stored.error());
    }
    outcome.taken.removeDuplicates();
    outcome.skipped.removeDuplicates();
    return outcome;
}

Result<> ClientEditor::setToolFamilies(const QString &families)
{
    for (FoundEntry &entry : editable(Role::Ours)) {
        if (toolFamiliesOf(m_client, entry.value) == families)
            continue;
        if (kindOf(entry.value) == EntryKind::Http)
            return failure(ErrorCode::Unsupported, needsConnector());
        entry.value = flattened(entry.value);
        setEnvOption(m_client, entry.value, rea::toolFamiliesVariable, families);
        if (Result<> stored = m_files.store(entry); !stored)
            return stored;
    }
    return {};
}

bridge::Text ClientEditor::needsConnector() const
{
    return trText("%1 is connected by HTTP, and only the connector can give a session variables of "
                  "its own.")
        .arg(m_client.name);
}

Result<> ClientEditor::switchOff()
{
    for (const FoundEntry &entry : editable(Role::Direct)) {
        if (!entry.isOn)
            continue;
        if (Result<> off =
                m_files.edit(entry.file, [&](ConfigText &text) { return switchOff(entry, text); });
            !off)
            return off;
    }
    return {};
}

Result<> ClientEditor::switchOff(const FoundEntry &entry, ConfigText &text)
{
    ClientRecord::SwitchedOff off{entry};
    // OpenCode has no such flag in its inner table, and an inline TOML table can't take one.
    const bool hasFlag = !m_client.flag.key.isEmpty() && entry.path.size() == 2;
    if (!hasFlag || !text.set(entry.path + QStringList{m_client.flag.key}, m_client.flag.off)) {
        const Result<ConfigText::Removal> removal = text.cut(entry.path);
        if (!removal)
            return failure(removal.error());
        off.removal = *removal;
    }
    m_record.switchedOff.removeIf(
        [&entry](const auto &old) { return old.entry.place() == entry.place(); });
    m_record.switchedOff.append(off);
    return {};
}

Result<> ClientEditor::switchOn()
{
    QList<ClientRecord::SwitchedOff> waiting = std::exchange(m_record.switchedOff, {});
    if (waiting.isEmpty()) {
        for (const FoundEntry &entry : editable(Role::Direct))
            waiting.append({{.file = entry.file, .path = entry.path}});
    }
    // Entries go back in the reverse order of their removal, so that each one is pasted into the
    // same text that its removal left.
    while (!waiting.isEmpty()) {
        const ClientRecord::SwitchedOff off = waiting.takeLast();
        if (!m_files.has(off.entry.file))
            // Keep the record, since the entry's file may come back or be repaired.
            m_record.switchedOff.prepend(off);
        else if (Result<> on = m_files.edit(off.entry.file,
                                            [&](ConfigText &text) { return switchOn(off, text); });
                 !on)
            return on;
    }
    return {};
}

Result<> ClientEditor::switchOn(const ClientRecord::SwitchedOff &off, ConfigText &text) const
{
    const FoundEntry &entry = off.entry;
    if (off.removal && text.get(entry.path).isUndefined())
        return text.paste(entry.path, entry.value, *off.removal);
    const ConfigText::Path flag = entry.path + QStringList{m_client.flag.key};
    if (m_client.flag.key.isEmpty() || text.get(flag) != m_client.flag.off)
        return {};
    return entry.value.contains(m_client.flag.key) ? text.set(flag, !m_client.flag.off)
                                                   : text.remove(flag);
}

} // namespace app
