#include "app/cli/ask.h"
#include "app/cli/await.h"
#include "app/cli/command_table.h"
#include "app/cli/terminal.h"
#include "app/host/operations.h"
#include "app/rea/launch/variables.h"
#include <QJsonArray>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app::cli {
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
class ClientsRun
{
public:
    /// What is done for each client.
    enum class Job { List, Change, ImportVariables };

    /// `action` says which change to make, when `job` is `Job::Change`.
    ClientsRun(const Invocation &invocation, Job job, Action action = {})
        : m_invocation(invocation)
        , m_job(job)
        , m_action(action)
        , m_operations(operationsFor(invocation))
        , m_bridge(m_operations.clients.address())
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
            terminal::printError(chosen.error());
            return ExitCode::BadUsage;
        }
        for (const ClientSpec *client : *chosen) {
            const ClientSetup setup = m_operations.clients.setupFor(*client, m_bridge);
            m_report = {{u"id"_s, client->id},
                        {u"name"_s, client->name},
                        {u"file"_s, client->file(m_operations.variables.inherited())}};
            if (const Result<> done = handle(setup); !done) {
                terminal::printError(done.error());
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
    bool isAdding() const { return m_action == Action::Add || m_action == Action::AddHttp; }

    /// Returns the families that --tool-families asks for. An empty string means all of them, and
    /// an empty optional means that the option wasn't given.
    std::optional<QString> families() const
    {
        const std::optional<QString> given = m_invocation.textIfGiven(u"tool_families");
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
            m_toolCounts =
                await([this](QObject *context) { return m_operations.tools.countTools(context); });
        return *m_toolCounts;
    }

    /// Warns if the client would get more tools than it accepts.
    void warnOfTools(const ClientSetup &setup)
    {
        const ClientSpec &client = setup.client();
        if (client.maxTools == 0)
            return;
        const bool hasFamilies = !m_invocation.flag(u"http")
                                 && !families().value_or(setup.status().toolFamilies).isEmpty();
        const auto selection = toolCounts().selectionFor(client);
        if (!toolCounts().exceedsLimitOf(client) || (hasFamilies && selection))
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
        const QStringList ids = m_invocation.words(u"ids");
        if (m_job != Job::List && ids.isEmpty() != m_invocation.flag(u"all"))
            return failure(
                ErrorCode::InvalidArgument,
                u"Name the clients, or give --all. `rea-bridge clients list` shows them."_s);
        QList<const ClientSpec *> clients;
        for (const QString &id : ids) {
            const Result<const ClientSpec *> client = findClient(id);
            if (!client)
                return failure(client.error());
            clients.append(*client);
        }
        for (const ClientSpec &client : clientSpecs()) {
            const bool supportsTransport =
                !m_invocation.flag(u"http") || client.auth != ClientSpec::Auth::NoHttp;
            if (m_job == Job::List
                || (m_invocation.flag(u"all")
                    && client.isInstalled(m_operations.variables.inherited()) && supportsTransport))
                clients.append(&client);
        }
        return clients;
    }

    bool hasHttpEntry() const
    {
        return std::any_of(clientSpecs().begin(), clientSpecs().end(),
                           [this](const ClientSpec &client) {
                               return m_operations.clients.setupFor(client, m_bridge).status().kind
                                      == EntryKind::Http;
                           });
    }

    Result<> findBridge()
    {
        // Only an HTTP entry needs the host's own URL and token. The others are made without asking
        // the host, so they can be made while it is frozen.
        if (m_job != Job::List && !m_invocation.flag(u"http"))
            return {};
        const control::RunningHost host(m_invocation.paths.socket);
        if (const QString url = host.url().value_or(QString()); !url.isEmpty()) {
            m_bridge.url = url;
            // The keychain may prompt for a password, so it is asked only if an entry needs the
            // token.
            if (m_job != Job::List || hasHttpEntry())
                m_bridge.token = host.token().value_or(QString());
            return {};
        }
        const Result<Settings> settings = m_operations.settings.current();
        return settings || !m_invocation.flag(u"http") ? Result<>() : failure(settings.error());
    }

    Result<> handle(const ClientSetup &setup)
    {
        if (m_job == Job::List)
            return list(setup);
        if (m_job == Job::ImportVariables)
            return importEnvironment(setup);
        if (m_action == Action::AddHttp && setup.client().auth == ClientSpec::Auth::InFile
            && !m_invocation.flag(u"write_token"))
            return failure(
                ErrorCode::InvalidArgument,
                u"%1 can take the token only as plain text in its file. Leave out --http, or agree with --write-token."_s
                    .arg(setup.client().name));
        if (isAdding())
            warnOfTools(setup);
        return await([&](QObject *context) {
                   return ClientOperations::plan(setup, m_action, families(), context);
               })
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
        addRemarks(setup.client(), status);
        return {};
    }

    Result<> change(const ClientSetup &setup, const ClientSetup::Plan &plan)
    {
        const auto apply = [&](QObject *context) {
            return ClientOperations::apply(setup, plan, context);
        };
        if (Result<> applied = m_invocation.flag(u"dry_run") ? Result<>() : await(apply); !applied)
            return applied;
        m_report.insert(u"changed"_s, !plan.isEmpty());
        m_report.insert(u"diff"_s, plan.diff.join(u'\n'));
        const QString &name = setup.client().name;
        const QString files = plan.files().join(u", ");
        if (plan.isEmpty())
            m_lines << u"%1: nothing to change."_s.arg(name);
        else if (m_invocation.flag(u"dry_run"))
            m_lines << u"%1: would change %2"_s.arg(name, files) << plan.diff;
        else
            m_lines << u"%1: changed %2. Restart it to take effect."_s.arg(name, files);
        QJsonArray warnings = m_report.value(u"warnings").toArray();
        for (const bridge::Text &warning : plan.warnings) {
            warnings.append(warning.english());
            m_lines << u"  "_s + warning.english();
        }
        m_report.insert(u"warnings"_s, warnings);
        if (m_action == Action::CarryVariables) {
            m_report.insert(u"carried"_s, QJsonArray::fromStringList(plan.variables.taken));
            if (!plan.variables.taken.isEmpty())
                m_lines << u"Its sessions get these variables:"_s;
            addVariables(plan.variables);
        }
        if (m_action != Action::SwitchOn && (isAdding() || !m_invocation.flag(u"dry_run"))) {
            ClientStatus after = setup.status();
            after.unreadableFiles.clear(); // These were printed already, among the plan's warnings.
            addRemarks(setup.client(), after);
        }
        return {};
    }

    Result<> importEnvironment(const ClientSetup &setup)
    {
        const Result<VariableOutcome> outcome = await([&](QObject *context) {
            return m_operations.clients.importVariables(setup, m_invocation.flag(u"dry_run"),
                                                        context);
        });
        return outcome.map([&](const VariableOutcome &import) {
            m_report.insert(u"imported"_s, QJsonArray::fromStringList(import.taken));
            m_lines << u"%1: %2 %3"_s.arg(
                setup.client().name,
                m_invocation.flag(u"dry_run") ? u"would import"_s : u"imported"_s,
                import.taken.isEmpty() ? u"nothing"_s : u"these variables:"_s);
            addVariables(import);
            if (!import.skipped.isEmpty())
                m_lines
                    << u"  Skipped, as already set, only meaningful to the client, or refused: "_s
                           + import.skipped.join(u", ");
            for (const bridge::Text &refusal : import.refusals)
                m_lines << u"  "_s + refusal.english();
        });
    }

    void addVariables(const VariableOutcome &outcome)
    {
        QJsonObject values;
        for (const auto &[name, value] : outcome.shownValues.asKeyValueRange())
            values.insert(name, value);
        m_report.insert(u"values"_s, values);
        m_report.insert(u"skipped"_s, QJsonArray::fromStringList(outcome.skipped));
        for (const QString &assignment : outcome.assignments())
            m_lines << u"  "_s + assignment;
    }

    void addRemarks(const ClientSpec &client, const ClientStatus &status)
    {
        for (const bridge::Text &sentence : status.remarks())
            m_lines << u"%1: %2"_s.arg(client.name, sentence.english());
        if (status.direct != ClientStatus::Direct::On || m_action == Action::Remove)
            return;
        m_lines << u"  "_s + Setup::twoReasWarning(client).english();
        if (status.hasVariablesToCarry && m_action != Action::CarryVariables)
            m_lines
                << u"  To give its variables to this client's sessions: rea-bridge clients carry-env "_s
                       + client.id;
        if (status.canSwitchDirect)
            m_lines << u"  To switch it off: rea-bridge clients switch-off "_s + client.id;
    }

    void print()
    {
        if (m_invocation.json)
            m_lines = terminal::jsonLines(m_reports);
        else if (m_job == Job::List)
            m_lines = terminal::table(m_rows) << QString() << m_lines << u"For any other client:"_s
                                              << snippetFor(m_bridge).split(u'\n');
        terminal::print(m_lines);
    }

    const Invocation &m_invocation;
    Job m_job;
    Action m_action;
    const StandaloneOperations m_operations;
    BridgeAddress m_bridge;
    std::optional<ToolCounts> m_toolCounts;
    QJsonObject m_report;
    QJsonArray m_reports;
    QList<QStringList> m_rows{{u"ID"_s, u"DETECTED"_s, u"ENTRY"_s, u"FILE"_s}};
    QStringList m_lines;
    bool m_failed = false;
};

} // namespace

QList<Command> clientsCommands()
{
    using Job = ClientsRun::Job;
    const auto doing = [](Job job, Action action = {}) {
        return
            [=](const Invocation &invocation) { return ClientsRun(invocation, job, action).run(); };
    };
    const auto add = [](const Invocation &invocation) {
        const Action action = invocation.flag(u"http") ? Action::AddHttp : Action::Add;
        return ClientsRun(invocation, Job::Change, action).run();
    };
    const QList<Parameter> choice{
        {Parameter::Kind::Words, "ids", "id", "Clients, as `list` names them"},
        flag("all", "--all", "Every client that is detected"),
        flag("dry_run", "--dry-run", "Show the change, and make none"),
        jsonOption};
    const QList<Parameter> entry{
        flag("http", "--http", "A direct HTTP entry, in place of the connector"),
        option("tool_families", "--tool-families", "LIST",
               "Give this client only these families of REA's tools, or all"),
        flag("write_token", "--write-token",
             "Agree to the token in the file, if --http needs that")};
    return {
        {"clients", "Set up desktop MCP clients"},
        {"clients list",
         "Show each client, and whether it has the bridge's entry",
         {jsonOption},
         doing(Job::List)},
        {"clients add", "Add or update the bridge's entry", choice + entry, add},
        {"clients remove", "Remove the bridge's entry", choice, doing(Job::Change, Action::Remove)},
        {"clients carry-env", "Give a client's sessions the variables of its own REA entry", choice,
         doing(Job::Change, Action::CarryVariables)},
        {"clients import-env", "Give every bridged REA the variables of a client's own REA entry",
         choice, doing(Job::ImportVariables)},
        {"clients switch-off", "Switch off a client's own REA entries", choice,
         doing(Job::Change, Action::SwitchOff)},
        {"clients switch-on", "Undo switch-off", choice, doing(Job::Change, Action::SwitchOn)}};
}

} // namespace app::cli
