#include "app/setup/setup.h"

#include "app/platform/files.h"

#include <QDir>

using namespace Qt::StringLiterals;
using bridge::Result;
using bridge::Text;

namespace app {

Setup::Setup(Paths paths, const bridge::Environment &environment, const QString &program)
    : m_paths(std::move(paths))
    , m_environment(environment)
    , m_program(program)
{
}

Autostart Setup::autostartFor(const Paths &paths)
{
    QStringList command{trayProgram(), u"--background"_s};
    if (!paths.ownHome.isEmpty())
        command << u"--home"_s << paths.ownHome;
    return Autostart(command);
}

bool Setup::wasOffered() const
{
    return QFileInfo::exists(marker());
}

void Setup::noteOffered() const
{
    // If this write fails, the only effect is that the set-up is offered again.
    QDir().mkpath(QFileInfo(marker()).path());
    std::ignore = createEmptyFile(marker());
}

QList<Setup::Offer> Setup::offers(DirectEntries direct, const ToolCounts &counts) const
{
    QList<Offer> all;
    for (const ClientSpec &spec : clientSpecs()) {
        if (spec.isInstalled(m_environment))
            all.append(offerFor(setupOf(spec), direct, counts));
    }
    return all;
}

Setup::Offer Setup::offerFor(const ClientSetup &client, DirectEntries direct,
                             const ToolCounts &counts)
{
    using Action = ClientSetup::Action;
    const ClientStatus status = client.status();
    // An HTTP entry is the user's own choice, and can't take variables.
    const bool hasHttp = status.hasEntry() && status.kind == EntryKind::Http;
    QList<Action> actions = hasHttp ? QList<Action>() : QList{Action::Add};
    if (direct == DirectEntries::Replace && status.direct == ClientStatus::Direct::On)
        actions << Action::CarryVariables << Action::SwitchOff;
    std::optional<QString> families;
    if (const auto selection = counts.selectionFor(client.client());
        selection && !hasHttp && status.toolFamilies.isEmpty())
        families = selection->families;
    return {client, status, client.plan(actions, families)};
}

QStringList Setup::connectedClients() const
{
    QStringList names;
    for (const ClientSpec &spec : clientSpecs()) {
        if (setupOf(spec).status().hasEntry())
            names.append(spec.name);
    }
    return names;
}

QStringList Setup::skillClients() const
{
    QStringList names;
    for (const ClientSpec &spec : clientSpecs()) {
        if (!spec.nameInRea.isEmpty() && spec.isInstalled(m_environment))
            names.append(spec.nameInRea);
    }
    names.removeDuplicates();
    return names;
}

Text Setup::twoReasWarning(const ClientSpec &client)
{
    return trText("With the bridge's entry as well, %1 runs two REAs for each chat, and offers "
                  "every tool twice.")
        .arg(client.name);
}

bridge::Launch Setup::connectorLaunch() const
{
    bridge::Environment environment = m_environment;
    environment.insert(u"REA_BRIDGE_HOME"_s, m_paths.ownHome);
    return {m_program, {u"connect"_s}, environment, QDir::rootPath()};
}

QList<Finding> Setup::undoClients() const
{
    QList<Finding> outcomes;
    for (const ClientSpec &spec : clientSpecs()) {
        const ClientSetup client = setupOf(spec);
        const ClientStatus status = client.status();
        if (status.state == ClientStatus::State::Unreadable && !client.hasRecord()
            && !FileChange::read(status.file)
                    .value_or(entryName.latin1())
                    .contains(entryName.latin1()))
            continue; // The file can't be parsed, but it holds nothing of ours to undo.
        const auto undo = [&](ClientSetup::Action action, const Text &what) {
            const Result<ClientSetup::Plan> plan = client.plan({action});
            if (const Result<> applied =
                    plan.and_then([&](const auto &change) { return client.apply(change); });
                !applied)
                outcomes.append({Finding::Level::Error, spec.name, applied.error()});
            else if (!plan->isEmpty())
                outcomes.append({Finding::Level::Ok, spec.name, what, Text::join(plan->warnings)});
        };
        // Undo the changes in reverse order, which restores the file's original bytes.
        if (status.isSwitchedOffByUs)
            undo(ClientSetup::Action::SwitchOn, trText("Its own entry \"rea\" is on again."));
        undo(ClientSetup::Action::Remove, trText("The bridge's entry was removed."));
    }
    return outcomes;
}

ClientSetup Setup::setupOf(const ClientSpec &client) const
{
    return {client,
            {m_program, m_paths.ownHome},
            {m_paths.settingsFile, m_environment},
            m_paths.backupFolder};
}

QString Setup::marker() const
{
    return QFileInfo(m_paths.runFolder).path() + "/setup-offered"_L1;
}

} // namespace app
