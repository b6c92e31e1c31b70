#include "app/clients/client_setup.h"

#include "app/clients/client_editor.h"
#include "app/rea/launch/variables.h"
#include "app/text/diff.h"

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;
using bridge::Text;

namespace app {

QList<Text> ClientStatus::remarks() const
{
    QList<Text> said;
    QStringList scopes;
    for (const FoundEntry &entry : entries) {
        if (entry.role != FoundEntry::Role::Direct)
            scopes.append(entry.scope);
        else if (entry.isShared && entry.isOn)
            said.append(trText("The entry \"%1\" in %2 starts a REA of its own. That file belongs "
                               "to a project, so only you can change it.")
                            .arg(entry.name(), entry.file));
        else if (entry.isOn)
            said.append(entry.scope.isEmpty()
                            ? trText("The entry \"%1\" in %2 starts a REA of its own.")
                                  .arg(entry.name(), entry.file)
                            : trText("The entry \"%1\" for %2 starts a REA of its own.")
                                  .arg(entry.name(), entry.scope));
    }
    if (!scopes.isEmpty() && !scopes.contains(QString()))
        said.append(trText("The bridge is set up only for %1.").arg(scopes.join(u", ")));
    return said + unreadableFiles;
}

QStringList ClientSetup::Plan::files() const
{
    QStringList paths;
    for (const FileChange &change : changes)
        paths.append(change.path);
    return paths;
}

ClientSetup::ClientSetup(const ClientSpec &client, BridgeAddress bridge, SettingsStore settings,
                         QString backupFolder)
    : m_client(&client)
    , m_bridge(std::move(bridge))
    , m_settings(std::move(settings))
    , m_backupFolder(std::move(backupFolder))
{
}

ClientStatus ClientSetup::status() const
{
    using Direct = ClientStatus::Direct;
    ClientStatus status;
    status.file = m_client->file(m_settings.environment());
    status.isInstalled = m_client->isInstalled(m_settings.environment());
    Result<ClientFiles> files = ClientFiles::read(*m_client, m_bridge, m_settings.environment());
    Result<ClientRecord> record =
        files.and_then([this](const ClientFiles &read) { return loadRecord(read); });
    if (!record) {
        status.state = ClientStatus::State::Unreadable;
        status.problem = record.error();
        return status;
    }

    status.unreadableFiles = files->problems();
    status.isSwitchedOffByUs = !record->switchedOff.isEmpty();
    status.entries = ClientEditor(*m_client, m_bridge, *files, *record).entries();
    for (const FoundEntry &entry : std::as_const(status.entries)) {
        if (entry.role != FoundEntry::Role::Direct) {
            assessOurEntry(entry, status);
            continue;
        }
        status.direct = entry.isOn || status.direct == Direct::On ? Direct::On : Direct::Off;
        status.hasVariablesToCarry |=
            !entry.isShared && hasSomethingToCarry(*m_client, entry.value);
    }
    status.canSwitchDirect = std::any_of(
        status.entries.cbegin(), status.entries.cend(), [&status](const FoundEntry &entry) {
            return entry.role == FoundEntry::Role::Direct && !entry.isShared
                   && entry.isOn == (status.direct == Direct::On);
        });
    return status;
}

void ClientSetup::assessOurEntry(const FoundEntry &entry, ClientStatus &status) const
{
    const EntryKind kind = kindOf(entry.value);
    if (!status.hasEntry()) {
        status.state = ClientStatus::State::Registered;
        status.kind = kind;
        status.toolFamilies = toolFamiliesOf(*m_client, entry.value);
    }
    BridgeAddress bridge = m_bridge;
    // With no host running, we have no token to compare with, so accept the entry's own.
    if (bridge.token.isEmpty())
        bridge.token = flattened(entry.value)
                           .value(m_client->authKey)[u"Authorization"]
                           .toString()
                           .section(u' ', 1);
    const ClientSpec there = m_client->at(entry.file, entry.path);
    if (entry.role != FoundEntry::Role::Ours || entry.isShared
        || mergeEntry(there, entry.value, kind, bridge) == entry.value)
        return;
    // Also accept the client's usual form of an entry, which the first release wrote into all of
    // the client's files.
    if (stillWorks(there, entry.value, bridge) || stillWorks(*m_client, entry.value, bridge))
        status.hasUpdate = true;
    else
        status.state = ClientStatus::State::Stale;
}

Result<ClientSetup::Plan> ClientSetup::plan(const QList<Action> &actions,
                                            const std::optional<QString> &toolFamilies) const
{
    Result<ClientFiles> files = ClientFiles::read(*m_client, m_bridge, m_settings.environment());
    const Result<ClientRecord> record =
        files.and_then([this](const ClientFiles &read) { return loadRecord(read); });
    if (!record)
        return failure(record.error());

    Plan plan{.warnings = files->problems(),
              .record = *record,
              .switchesOn = actions.contains(Action::SwitchOn)};
    ClientEditor editor(*m_client, m_bridge, *files, plan.record);
    for (const Action action : actions) {
        if (const Result<> done = perform(action, editor, plan); !done)
            return failure(done.error());
    }
    if (const Result<> set = toolFamilies ? editor.setToolFamilies(*toolFamilies) : Result<>();
        !set)
        return failure(set.error());
    plan.changes = files->changes();
    for (const FileChange &change : std::as_const(plan.changes)) {
        if (plan.changes.size() > 1)
            plan.diff.append(u"@@ %1 @@"_s.arg(change.path));
        plan.diff += diffLines(change.before, change.after);
        if (const Text warning = change.warning(); !warning.isEmpty())
            plan.warnings.append(warning);
    }
    plan.warnings += plan.variables.refusals;
    if (!plan.variables.skipped.isEmpty())
        plan.warnings.append(
            trText("Not carried over: %1.").arg(plan.variables.skipped.join(u", ")));
    return plan;
}

Result<> ClientSetup::perform(Action action, ClientEditor &editor, Plan &plan) const
{
    switch (action) {
    case Action::Add:
        return editor.add(EntryKind::Connector);
    case Action::AddHttp:
        if (m_client->auth == ClientSpec::Auth::NoHttp)
            return failure(
                ErrorCode::Unsupported,
                trText("We know of no HTTP entry for %1, so it takes only the connector.")
                    .arg(m_client->name));
        if (m_client->auth == ClientSpec::Auth::InFile && m_bridge.token.isEmpty())
            return failure(ErrorCode::NoHost,
                           trText("%1 needs the token itself, which only a running host has.")
                               .arg(m_client->name));
        if (m_client->auth == ClientSpec::Auth::Prompt)
            plan.warnings.append(trText("The Agent Host of %1 doesn't get an entry that asks for "
                                        "the token. The connector works there too.")
                                     .arg(m_client->name));
        return editor.add(EntryKind::Http);
    case Action::Remove:
        return editor.remove();
    case Action::SwitchOff:
        return editor.switchOff();
    case Action::SwitchOn:
        return editor.switchOn();
    case Action::CarryVariables:
        break;
    }
    return m_settings.reaEnvironment()
        .and_then([&](const QMap<QString, QString> &stored) {
            bridge::Environment others = m_settings.environment();
            others.insert(stored);
            return editor.carryVariables(others);
        })
        .map([&plan](const VariableOutcome &outcome) { plan.variables = outcome; });
}

Result<> ClientSetup::apply(const Plan &plan) const
{
    // Save the record before an entry is removed from its file, but only after an entry is put
    // back, so that a failure in between can't lose the entry.
    const auto saveRecord = [&] { return plan.record.save(m_backupFolder, m_client->id); };
    if (Result<> saved = plan.switchesOn || plan.isEmpty() ? Result<>() : saveRecord(); !saved)
        return saved;
    for (const FileChange &change : plan.changes) {
        if (Result<> applied = change.apply(m_backupFolder, m_client->id); !applied)
            return applied;
    }
    return plan.switchesOn ? saveRecord() : Result<>();
}

bool ClientSetup::hasRecord() const
{
    return ClientRecord::exists(m_backupFolder, m_client->id);
}

Result<VariableOutcome> ClientSetup::importEnvironment(bool dryRun) const
{
    const ClientStatus found = status();
    const Result<QMap<QString, QString>> own = m_settings.reaEnvironment();
    if (!found.problem.isEmpty() || !own)
        return failure(ErrorCode::BadFormat, own ? found.problem : own.error());

    // Skip a project's own file, because it may have come with someone else's code.
    QMap<QString, QString> offered;
    for (const FoundEntry &entry : found.entries) {
        if (entry.role != FoundEntry::Role::Direct || entry.isShared)
            continue;
        QMap<QString, QString> more = variablesOf(*m_client, entry.value);
        more.insert(offered); // If two entries set a variable, the first entry wins.
        offered = more;
    }
    QMap<QString, QString> wanted = offered;
    wanted.removeIf([&own](const auto &variable) {
        const QString &value = variable.value();
        return isPlaceholder(value) || own->value(variable.key(), value) != value;
    });
    bridge::Environment others = m_settings.environment();
    others.insert(*own);
    VariableOutcome outcome{.refusals = rea::removeRefused(wanted, others).values()};
    rea::VariableChanges changes;
    for (const auto &[name, value] : offered.asKeyValueRange()) {
        if (wanted.contains(name)) {
            outcome.take(name, value);
            changes.insert(name, value);
        } else {
            outcome.skipped.append(name);
        }
    }
    return (dryRun ? Result<>() : rea::saveVariables(m_settings, changes)).map([&] {
        return outcome;
    });
}

Result<ClientRecord> ClientSetup::loadRecord(const ClientFiles &files) const
{
    return ClientRecord::load(m_backupFolder, m_client->id, files.newEntry(u"rea"_s));
}

} // namespace app
