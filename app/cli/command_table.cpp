#include "app/cli/command.h"
#include "app/cli/runners.h"
#include "app/control/handlers.h"

namespace app::cli {
namespace {

using Kind = Parameter::Kind;
using ClientAction = ClientSetup::Action;

constexpr Parameter flag(const char *key, const char *cliName, const char *help)
{
    return {Kind::Flag, key, cliName, help};
}

constexpr Parameter option(const char *key, const char *cliName, const char *valueName,
                           const char *help)
{
    return {Kind::Value, key, cliName, help, valueName};
}

constexpr Parameter argument(const char *key, const char *help)
{
    return {Kind::Value, key, key, help, nullptr, true};
}

constexpr Parameter optionalArgument(const char *key, const char *help)
{
    return {Kind::Value, key, key, help};
}

template <ClientAction Action>
ExitCode clientsChange(const Invocation &invocation)
{
    return changeClients(invocation, Action);
}

template <MissingTools::Tool Tool>
ExitCode installTool(const Invocation &invocation)
{
    return installArchive(invocation, Tool);
}

QList<Command> makeTable()
{
    using Tool = MissingTools::Tool;
    namespace names = control::names;

    const Parameter json{Kind::Json};
    const Parameter yes = flag("yes", "-y,--yes", "Don't ask");
    const Parameter session = argument("id", "A session's id, or enough of its start");
    const Parameter setting = argument("key", "A setting, such as max_sessions");
    const Parameter caseName = argument("name", "The case's name");
    const Parameter caseKey = argument("key", "A key that `case show` lists, such as sandbox");
    const Parameter joinedCase =
        option("case", "--case", "NAME", "Join this case, whatever the working folder");
    const Parameter variablesOfCase = option("case", "--case", "NAME", "This case's own variables");
    const Parameter ruleName = argument("name", "A tool, or the class @run, @network or @write");
    const Parameter rulesOfCase = option("case", "--case", "NAME", "For this case alone");
    const Parameter approval = argument("id", "The id that `approvals` shows");
    const Parameter oneSession = optionalArgument(session.key, "Only the session with this id");
    const QList<Parameter> clientChoice{
        {Kind::Words, "ids", "id", "Clients, as `list` names them"},
        flag("all", "--all", "Every client that is detected"),
        flag("dry_run", "--dry-run", "Show the change, and make none"),
        json};
    const QList<Parameter> archiveChoice{
        optionalArgument("source", "A version, or the path of a copy of the archive"),
        option("url", "--url", "URL", "Another archive; needs --sha256"),
        option("sha256", "--sha256", "HEX", "The checksum of another archive"),
        option("mirror", "--mirror", "URL", "A server to ask in place of the makers' own"), json};

    // clang-format off
    return {
        {"serve", "Run the bridge, without a window", serve, {},
         {flag("background", "--background", "Keep running for stdio clients if the port is taken"),
          {Kind::SettingFlags}}},
        {"connect", "Be a stdio MCP server that relays to the host, starting it if need be",
         connect, {},
         {flag("lazy", "--lazy", "Answer from a cache, and start REA only when it is needed"),
          joinedCase,
          {Kind::RepeatedValue, "env", "--env",
           "Give a variable to this session's REA alone; without a value, pass ours on",
           "NAME[=VALUE]"}}},
        {"call", "Call one of REA's tools, sharing the case's living REA", call, {},
         {argument("tool", "The tool's name"),
          optionalArgument("arguments", "Its arguments, as a JSON object"), joinedCase, json}},

        {"case", "Keep a folder's analysis, settings and history beyond one chat"},
        {"case add", "Make a folder a case", caseAdd, control::caseAdd,
         {caseName, argument("folder", "The folder that holds its samples"), json}},
        {"case list", "List the cases", caseList, control::caseList, {json}},
        {"case show", "Show a case's settings, state and saved Evidence",
         caseShow, control::caseShow, {caseName, json}},
        {"case set", "Save a case's setting", caseChange, control::caseChange,
         {caseName, caseKey, argument("value", "Its new value"), json}},
        {"case unset", "Put a case's setting back to its default", caseChange, control::caseChange,
         {caseName, caseKey, json}},
        {"case use", "Choose the case for clients that have no folder of their own",
         caseUse, control::caseUse,
         {optionalArgument(caseName.key, caseName.help), flag("none", "--none", "Choose none"),
          json}},
        {"case reset", "Stop a case's parked REA, and start its next client empty",
         caseReset, control::caseReset, {caseName, json}},
        {"case remove", "Remove a case; its folder is never touched",
         caseRemove, control::caseRemove,
         {caseName, flag("purge", "--purge", "Delete its journal and saved Evidence too"), json}},
        {"journal", "List, search or export the tool calls that were made in cases",
         journal, control::flushJournal,
         {option("case", "--case", "NAME", "Only this case's"),
          option("search", "--search", "TEXT", "Only those that contain this text"),
          option("sample", "--sample", "SHA256", "Only those on this sample"),
          option("since", "--since", "TIME", "Only those since a date, or an age such as 2h"),
          option("limit", "--limit", "N", "Only the newest N"),
          flag("events", "--events", "Add parks, restores, approvals and changes of settings"),
          flag("sessions", "--sessions", "List the ended sessions instead, in a case or not"),
          option("export", "--export", "FILE", "Write a .jsonl, .csv or .md file"),
          flag("force", "--force", "Replace that file if it exists"), json}},

        {"rule", "Say which of REA's tools an agent may call"},
        {"rule list", "List the rules", rules, control::ruleList,
         {option("case", "--case", "NAME", "Only those that hold in this case"), json}},
        {"rule set", "Save a rule; it holds at once, in live sessions too", rules, control::ruleSet,
         {ruleName, argument("verdict", "allow, ask or deny"), rulesOfCase, json}},
        {"rule unset", "Remove a rule", rules, control::ruleUnset, {ruleName, rulesOfCase, json}},
        {"rule preset", "Set the rules of all three classes", rules, control::rulePreset,
         {argument("name", "static-only, ask-first or unrestricted"), rulesOfCase, json}},
        {"approvals", "Show the calls that wait for your approval",
         approvals, control::approvals, {json}},
        {"approve", "Let a waiting call run", approve, control::approve,
         {approval, flag("session", "--session", "And its session's later calls of that tool"),
          json}},
        {"refuse", "Refuse a waiting call", refuse, control::refuse, {approval, json}},
        {"pause", "Hold new tool calls", pauseOrResume, control::pause, {oneSession, json}},
        {"resume", "Let tool calls go on", pauseOrResume, control::resume, {oneSession, json}},

        {"clients", "Set up desktop MCP clients"},
        {"clients list", "Show each client, and whether it has the bridge's entry",
         clientsList, {}, {json}},
        {"clients add", "Add or update the bridge's entry", clientsAdd, {},
         clientChoice + QList{
             flag("http", "--http", "A direct HTTP entry, in place of the connector"),
             option("tool_families", "--tool-families", "LIST",
                    "Give this client only these families of REA's tools, or all"),
             flag("write_token", "--write-token",
                  "Agree to the token in the file, if --http needs that")}},
        {"clients remove", "Remove the bridge's entry",
         clientsChange<ClientAction::Remove>, {}, clientChoice},
        {"clients carry-env", "Give a client's sessions the variables of its own REA entry",
         clientsChange<ClientAction::CarryVariables>, {}, clientChoice},
        {"clients import-env", "Give every bridged REA the variables of a client's own REA entry",
         clientsImportVariables, {}, clientChoice},
        {"clients switch-off", "Switch off a client's own REA entries",
         clientsChange<ClientAction::SwitchOff>, {}, clientChoice},
        {"clients switch-on", "Undo switch-off",
         clientsChange<ClientAction::SwitchOn>, {}, clientChoice},

        {"setup", "Set up REA, the token, clients and start at login, step by step", setup, {},
         {flag("yes", "-y,--yes", "Don't ask: connect every detected client, and download nothing"),
          flag("no_autostart", "--no-autostart", "Leave start at login as it is"),
          flag("undo", "--undo", "Remove the client entries, start at login and the token")}},

        {"install", "Install a tool into the bridge's own folder"},
        {"install all", "Install whatever is missing of Node.js, REA, Ghidra and its JDK",
         installAll, {},
         {yes,
          flag("dry_run", "--dry-run", "Show what is missing and its size, and download nothing"),
          flag("no_ghidra", "--no-ghidra", "Leave out Ghidra and its JDK"),
          option("source", "--rea", "SOURCE", "REA's version, or the path of a tarball"),
          json}},
        {"install rea", "Install REA from npm", installRea, {},
         {optionalArgument("source", "A version, or the path of a tarball"),
          flag("check", "--check", "Only ask npm whether there is a newer REA"),
          flag("previous", "--previous", "Put back the copy that the last installation replaced"),
          json}},
        {"install node", "Download a Node.js that REA takes",
         installTool<Tool::Node>, {}, archiveChoice},
        {"install ghidra", "Download the Ghidra that REA wants, and tell REA where it is",
         installTool<Tool::Ghidra>, {}, archiveChoice},
        {"install jdk", "Download the JDK that Ghidra needs, and tell REA where it is",
         installTool<Tool::Jdk>, {}, archiveChoice},
        {"install skill", "Have REA install its skill for the detected clients",
         installSkill, {}, {json}},

        {"headers", "Print the Authorization header as JSON, for a client's header helper",
         headers},
        {names::status, "Show the URL, health, token storage and sessions in use",
         status, control::status, {json}},

        {names::sessions, "List the live sessions, or show all about one",
         sessions, control::sessions,
         {optionalArgument(session.key, session.help),
          flag("all", "--all", "List those that ended last too"), json}},
        {"cancel", "Cancel a session's running calls; the session lives on",
         cancel, control::cancel,
         {session, optionalArgument("call", "Only the call with this number"), json}},
        {"keep", "Exempt a session from the idle timeout and from reclaiming",
         keep, control::keep, {session, flag("off", "--off", "Undo that"), json}},
        {"restart", "Give a connector's session a fresh REA at its next request",
         restart, control::restart, {session, json}},
        {"kill", "End a session", kill, control::kill,
         {session, flag("force", "--force", "Kill REA at once, with no time to clean up"), json}},
        {"inspect", "Ask a session's REA for its target, providers and tools",
         inspect, control::inspect,
         {session,
          option("search", "--search", "TEXT",
                 "List the tools that match, in place of the unavailable ones"),
          json}},
        {"evidence", "Save the Evidence that a session has retained", evidence, control::evidence,
         {session, argument("file", "Where to"),
          flag("force", "--force", "Replace the file if it exists"), json}},

        {"doctor", "Check the bridge and REA; the report is fit to share",
         doctor, control::doctor, {json}},

        {"env", "Read and change the variables that REA gets"},
        {"env list", "Show them, with secrets masked", envList, control::envList,
         {variablesOfCase, json}},
        {"env set", "Save NAME VALUE [NAME VALUE]..., for new sessions", envChange, control::envSet,
         {{Kind::VerbatimWords, "words", "NAME VALUE"}, variablesOfCase, json}},
        {"env unset", "Remove variables", envChange, control::envUnset,
         {{Kind::Words, "words", "name", "Their names", nullptr, true}, variablesOfCase, json}},

        {"policy", "REA's permission policy, as sessions have it"},
        {"policy status", "Show the ceilings", policyStatus, control::policyStatus, {json}},
        {"policy list", "Show the project's grants", policyList, control::policyList, {json}},
        {"policy explain", "Say whether something would be allowed, and why",
         policyExplain, control::policyExplain,
         {argument("capability", "Such as investigation_input"),
          option("root", "--root", "PATH", "The file or folder in question"), json}},
        {"policy revoke", "Remove a grant, and reload the live sessions",
         policyRevoke, control::policyRevoke, {argument("id", "The grant's"), yes, json}},
        {"policy reload", "Have the live sessions read the grants again",
         policyReload, control::policyReload, {json}},

        {"logs", "Print the recent log", logs, control::logs,
         {flag("follow", "-f,--follow", "Keep printing new lines"), json}},
        {names::token, "Print the bearer token", token, control::token,
         {flag("rotate", "--rotate", "Replace it first; the old one stops working at once"),
          option("case", "--case", "NAME", "A token that opens only this case"), json}},

        {"config", "Read and change the settings file"},
        {"config list", "Show every setting, and where its value comes from",
         configList, control::configList, {json}},
        {"config get", "Print one setting's value", configGet, control::configGet, {setting, json}},
        {"config set", "Save a setting; a running host applies it at once",
         configChange, control::configSet, {setting, argument("value", "Its new value"), json}},
        {"config unset", "Remove a setting from the file",
         configChange, control::configUnset, {setting, json}},

        {names::stop, "Stop the host, and wait for it", stop, control::stop,
         {flag("force", "--force", "Kill each REA at once, with no time to clean up")}},

        {.name = names::ping, .handler = control::ping},
        {.name = names::reload, .handler = control::reloadSettings},
        {.name = names::show, .handler = control::showWindow},
    };
    // clang-format on
}

} // namespace

const QList<Command> &commands()
{
    static const QList<Command> table = makeTable();
    return table;
}

control::Handler handlerOf(const QString &name)
{
    for (const Command &command : commands()) {
        if (name == QLatin1StringView(command.name))
            return command.handler;
    }
    return {};
}

} // namespace app::cli
