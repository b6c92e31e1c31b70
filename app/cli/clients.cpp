#include "app/cli/clients.h"

#include "app/cli/remote.h"
#include "app/cli/terminal.h"
#include "app/clients/client_setup.h"
#include "app/platform/paths.h"
#include "app/settings/settings_store.h"
#include "app/setup/setup.h"
#include "bridge/local_client/control_client.h"

#include "app/cli/await.h"
#include "app/rea/variables.h"
#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {
namespace {

using Action = ClientSetup::Action;

QJsonArray entriesOf(const ClientStatus &status)
{
    QJsonArray entries;
    for (const FoundEntry &entry : status.entries)
        entries.append(
            QJsonObject{{u"name"_s, entry.name()},
                        {u"direct"_s, entry.role == FoundEntry::Role::Direct},
                        {u"on"_s, entry.isOn},
                        {u"file"_s, entry.file},
                        {u"only_for"_s, entry.scope.isEmpty() ? QJsonValue() : entry.scope}});
    return entries;
}

/// One run of `clients`, which reports each client as JSON or as lines.
class ClientsCommand
{
public:
    ClientsCommand(const Invocation &invocation, const Paths &paths)
        : m_paths(paths)
        , m_arguments(invocation.arguments)
        , m_action(m_arguments.value(u"action").toString())
        , m_json(invocation.json)
        , m_environment(bridge::systemEnvironment())
        , m_store(paths.settingsFile, m_environment)
        , m_bridge{bridgeProgram(), paths.ownHome}
    {
    }

    ExitCode run()
    {
        const Result<QList<const ClientSpec *>> chosen =
            checkFamilies()
                .and_then([this] { return choose(); })
                .and_then([this](const auto &clients) {
                    return findBridge().map([&] { return clients; });
                });
        if (!chosen) {
            terminal::complain(chosen.error());
            return ExitCode::BadUsage;
        }
        for (const ClientSpec *client : *chosen) {
            const ClientSetup setup(*client, m_bridge, m_store, m_paths.backupFolder);
            m_report = {{u"id"_s, client->id},
                        {u"name"_s, client->name},
                        {u"file"_s, client->file(m_environment)}};
            if (const Result<> done = handle(setup); !done) {
                terminal::complain(done.error());
                m_report.insert(u"problem"_s, done.error().english());
                m_failed = true;
            }
            m_reports.append(m_report);
        }
        if (chosen->isEmpty())
            m_lines.append(
                u"No MCP client was found. `rea-bridge clients list` shows those that it knows."_s);
        print();
        return m_failed ? ExitCode::Failed : ExitCode::Done;
    }

private:
    bool has(const char *flag) const { return m_arguments[QLatin1StringView(flag)].toBool(); }

    /// What --tool-families asks for, which is empty for all.
    std::optional<QString> families() const
    {
        if (!m_arguments.contains(u"tool_families"))
            return std::nullopt;
        const QString given = m_arguments[u"tool_families"].toString();
        return given == u"all" ? QString() : given;
    }

    Result<> checkFamilies() const
    {
        const QString given = families().value_or(QString());
        return given.isEmpty() ? Result<>()
                               : rea::Variable::named(rea::toolFamiliesVariable).check(given);
    }

    const ToolCounts &toolCounts()
    {
        if (!m_toolCounts)
            m_toolCounts = m_store.load()
                               .map([this](const Settings &settings) {
                                   return countTools(settings, m_paths, m_store);
                               })
                               .value_or(ToolCounts());
        return *m_toolCounts;
    }

    /// Says it if the client would get more tools than it takes.
    void warnOfTools(const ClientSetup &setup)
    {
        const ClientSpec &client = setup.client();
        if (client.mostTools == 0)
            return;
        const bool hasFamilies =
            !has("http") && !families().value_or(setup.status().toolFamilies).isEmpty();
        const auto selection = toolCounts().selectionFor(client);
        if (!toolCounts().exceed(client) || (hasFamilies && selection))
            return;
        QString warning = toolCounts().warningFor(client).english();
        if (selection)
            warning += u" For %1 of them, run: rea-bridge clients add %2 --tool-families %3"_s.arg(
                QString::number(selection->tools), client.id, selection->families);
        m_report.insert(u"warnings"_s, QJsonArray{warning});
        m_lines << warning;
    }

    Result<QList<const ClientSpec *>> choose() const
    {
        const QJsonArray ids = m_arguments[u"ids"].toArray();
        if (m_action != u"list" && ids.isEmpty() != has("all"))
            return failure(
                ErrorCode::InvalidArgument,
                u"Name the clients, or give --all. `rea-bridge clients list` shows them."_s);
        QList<const ClientSpec *> clients;
        for (const QJsonValue id : ids) {
            const Result<const ClientSpec *> client = findClient(id.toString());
            if (!client)
                return failure(client.error());
            clients.append(*client);
        }
        for (const ClientSpec &client : clientSpecs()) {
            const bool canTakeIt = !has("http") || client.auth != ClientSpec::Auth::NoHttp;
            if (m_action == u"list"
                || (has("all") && client.isInstalled(m_environment) && canTakeIt))
                clients.append(&client);
        }
        return clients;
    }

    Result<> findBridge()
    {
        // Only an HTTP entry needs the host's word, and the others work while it is frozen.
        if (m_action == u"list" || has("http"))
            m_bridge.url = askHostIfAny(m_paths, u"status"_s)[u"url"].toString();
        if (!m_bridge.url.isEmpty()) {
            m_bridge.token = askHostIfAny(m_paths, u"token"_s)[u"token"].toString();
            return {};
        }
        const Result<Settings> settings = m_store.load();
        if (settings) {
            m_bridge.url = settings->url();
            m_bridge.token = settings->token;
        }
        return settings || !has("http") ? Result<>() : failure(settings.error());
    }

    Result<> handle(const ClientSetup &setup)
    {
        if (m_action == u"list")
            return list(setup);
        if (m_action == u"import-env")
            return importEnvironment(setup);
        if (m_action == u"add" && has("http") && setup.client().auth == ClientSpec::Auth::InFile
            && !has("write_token"))
            return failure(
                ErrorCode::InvalidArgument,
                u"%1 can take the token only as plain text in its file. Leave out --http, or agree with --write-token."_s
                    .arg(setup.client().name));
        const QMap<QString, Action> actions{{u"add"_s, has("http") ? Action::AddHttp : Action::Add},
                                            {u"remove"_s, Action::Remove},
                                            {u"carry-env"_s, Action::CarryVariables},
                                            {u"switch-off"_s, Action::SwitchOff},
                                            {u"switch-on"_s, Action::SwitchOn}};
        if (m_action == u"add")
            warnOfTools(setup);
        return setup.plan({actions[m_action]}, families())
            .and_then([&](const ClientSetup::Plan &plan) { return change(setup, plan); });
    }

    Result<> list(const ClientSetup &setup)
    {
        static constexpr std::array states{"registered"_L1, "stale"_L1, "missing"_L1,
                                           "unreadable"_L1};
        static constexpr std::array directs{"none"_L1, "on"_L1, "off"_L1};
        const ClientStatus status = setup.status();
        const QString state = states.at(static_cast<size_t>(status.state));
        const bool hasEntry = status.hasEntry();
        const QString kind = status.kind == EntryKind::Http ? u"http"_s : u"stdio"_s;
        m_report.insert(u"detected"_s, status.isInstalled);
        m_report.insert(u"state"_s, state);
        m_report.insert(u"transport"_s, hasEntry ? kind : QJsonValue());
        m_report.insert(u"update_available"_s, status.hasUpdate);
        m_report.insert(u"tool_families"_s,
                        status.toolFamilies.isEmpty() ? QJsonValue() : status.toolFamilies);
        m_report.insert(u"direct_rea"_s, directs.at(static_cast<size_t>(status.direct)));
        m_report.insert(u"two_reas"_s, status.hasTwoReas());
        m_report.insert(u"entries"_s, entriesOf(status));
        if (!status.problem.isEmpty()) {
            m_report.insert(u"problem"_s, status.problem.english());
            m_lines.append(status.problem.english());
        }
        m_rows.append({setup.client().id, status.isInstalled ? u"yes"_s : u"no"_s,
                       hasEntry ? u"%1 (%2)"_s.arg(state, kind) : state, status.file});
        if (status.hasUpdate)
            m_lines
                << u"%1: The entry works, and has an update. To see it: rea-bridge clients add %2%3 --dry-run"_s
                       .arg(setup.client().name, setup.client().id,
                            status.kind == EntryKind::Connector ? QString()
                            : setup.client().auth == ClientSpec::Auth::InFile
                                ? u" --http --write-token"_s
                                : u" --http"_s);
        remark(setup.client(), status);
        return {};
    }

    Result<> change(const ClientSetup &setup, const ClientSetup::Plan &plan)
    {
        if (Result<> applied = has("dry_run") ? Result<>() : setup.apply(plan); !applied)
            return applied;
        m_report.insert(u"changed"_s, !plan.isEmpty());
        m_report.insert(u"diff"_s, plan.diff.join(u'\n'));
        const QString &name = setup.client().name;
        const QString files = plan.files().join(u", ");
        if (plan.isEmpty())
            m_lines << u"%1: nothing to change."_s.arg(name);
        else if (has("dry_run"))
            m_lines << u"%1: would change %2"_s.arg(name, files) << plan.diff;
        else
            m_lines << u"%1: changed %2. Restart it to take effect."_s.arg(name, files);
        QJsonArray warnings = m_report.value(u"warnings").toArray();
        for (const bridge::Text &warning : plan.warnings) {
            warnings.append(warning.english());
            m_lines << u"  "_s + warning.english();
        }
        m_report.insert(u"warnings"_s, warnings);
        if (m_action == u"carry-env") {
            m_report.insert(u"carried"_s, QJsonArray::fromStringList(plan.variables.taken));
            m_report.insert(u"skipped"_s, QJsonArray::fromStringList(plan.variables.skipped));
        }
        if (m_action != u"switch-on" && (m_action == u"add" || !has("dry_run"))) {
            ClientStatus after = setup.status();
            after.passedOver.clear(); // They are among the warnings.
            remark(setup.client(), after);
        }
        return {};
    }

    Result<> importEnvironment(const ClientSetup &setup)
    {
        return setup.importEnvironment(has("dry_run")).map([&](const VariableOutcome &import) {
            m_report.insert(u"imported"_s, QJsonArray::fromStringList(import.taken));
            m_report.insert(u"skipped"_s, QJsonArray::fromStringList(import.skipped));
            m_lines << u"%1: %2 %3"_s.arg(
                setup.client().name, has("dry_run") ? u"would import"_s : u"imported"_s,
                import.taken.isEmpty() ? u"nothing"_s : import.taken.join(u", "));
            if (!import.skipped.isEmpty())
                m_lines
                    << u"  Skipped, as already set, only meaningful to the client, or refused: "_s
                           + import.skipped.join(u", ");
            for (const bridge::Text &refusal : import.refusals)
                m_lines << u"  "_s + refusal.english();
            if (!has("dry_run"))
                askHostIfAny(m_paths, u"reload"_s);
        });
    }

    void remark(const ClientSpec &client, const ClientStatus &status)
    {
        for (const bridge::Text &sentence : status.remarks())
            m_lines << u"%1: %2"_s.arg(client.name, sentence.english());
        if (status.direct != ClientStatus::Direct::On || m_action == u"remove")
            return;
        m_lines << u"  "_s + Setup::twoReasWarning(client).english();
        if (status.hasVariablesToCarry && m_action != u"carry-env")
            m_lines
                << u"  To give its variables to this client's sessions: rea-bridge clients carry-env "_s
                       + client.id;
        if (status.canSwitchDirect)
            m_lines << u"  To switch it off: rea-bridge clients switch-off "_s + client.id;
    }

    void print()
    {
        if (m_json)
            m_lines = terminal::jsonLines(m_reports);
        else if (m_action == u"list")
            m_lines = terminal::table(m_rows) << QString() << m_lines << u"For any other client:"_s
                                              << snippetFor(m_bridge).split(u'\n');
        terminal::print(m_lines);
    }

    const Paths &m_paths;
    const QJsonObject m_arguments;
    QString m_action;
    bool m_json;
    bridge::Environment m_environment;
    SettingsStore m_store;
    BridgeAddress m_bridge;
    std::optional<ToolCounts> m_toolCounts;
    QJsonObject m_report;
    QJsonArray m_reports;
    QList<QStringList> m_rows{{u"ID"_s, u"DETECTED"_s, u"ENTRY"_s, u"FILE"_s}};
    QStringList m_lines;
    bool m_failed = false;
};

} // namespace

ToolCounts countTools(const Settings &settings, const Paths &paths, const SettingsStore &store)
{
    return await<ToolCounts>([&](QObject *context, auto done) {
        ToolCounts::measure(ReaLocator(settings, paths, store.environment()), settings.startTimeout,
                            context, done);
    });
}

ExitCode runClients(const Invocation &invocation, const Paths &paths)
{
    return ClientsCommand(invocation, paths).run();
}

} // namespace app
