#include "app/clients/client_table.h"

#include "app/platform/files.h"
#include "bridge/base/this_os.h"

#include <QDir>
#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace app {
namespace {

/// The time-out that we give a client for one call. It leaves room for an hour's analysis.
constexpr int callTimeoutSeconds = 2 * 3600;
constexpr int callTimeoutMs = callTimeoutSeconds * 1000;

QJsonObject withType(const QString &type)
{
    return {{u"type"_s, type}};
}

QJsonObject withTimeout(const QJsonValue &value)
{
    return {{u"timeout"_s, value}};
}

QString findLmStudioFile(const bridge::Environment &environment)
{
    const auto pointer = readTextFile(expandPlace(u"~/.lmstudio-home-pointer"_s, environment));
    QString folder =
        QString::fromUtf8(pointer.value_or(std::nullopt).value_or(QByteArray())).trimmed();
    if (!isAbsolutePath(folder)) {
        const QString cache = expandPlace(u"~/.cache/lm-studio"_s, environment);
        folder = QFileInfo::exists(cache) ? cache : expandPlace(u"~/.lmstudio"_s, environment);
    }
    return QDir::cleanPath(folder + "/mcp.json"_L1);
}

QString findClineFile(const bridge::Environment &environment)
{
    const QString data = environment.value(u"CLINE_DATA_DIR"_s).isEmpty()
                             ? u"$CLINE_DIR|~/.cline|/data"_s
                             : u"$CLINE_DATA_DIR||"_s;
    const QString named = expandPlace(u"$CLINE_MCP_SETTINGS_PATH||"_s, environment);
    return named.isEmpty() ? expandPlace(data + "/settings/cline_mcp_settings.json"_L1, environment)
                           : named;
}

QString findClaudeDesktopFile(const bridge::Environment &environment)
{
    // Windows gives the build from the Microsoft Store a settings folder of its own. That build
    // reads the usual file only until it has one there.
    const QString file = u"/Claude/claude_desktop_config.json"_s;
    QString usual = expandPlace(u"CONFIG"_s + file, environment);
    if (!bridge::isWindows)
        return usual;
    const QDir packages(expandPlace(u"$LOCALAPPDATA|~/AppData/Local|/Packages"_s, environment));
    for (const QFileInfo &package : packages.entryInfoList({u"Claude_*"_s}, QDir::Dirs)) {
        const QFileInfo own(package.filePath() + "/LocalCache/Roaming"_L1 + file);
        if (own.exists() || (own.dir().exists() && !QFileInfo::exists(usual)))
            return own.filePath();
    }
    return usual;
}

ClientSpec likeVsCode(const QString &id, const QString &name, const QString &folder)
{
    return {.id = id,
            .name = name,
            .files = {folder + "/User/mcp.json"_L1},
            .otherFiles = {{folder + "/User/settings.json"_L1, u"mcp"_s},
                           {folder + "/User/profiles/*/mcp.json"_L1}},
            .projectFiles = {u".vscode/mcp.json"_s},
            .table = u"servers"_s,
            .stdioExtras = withType(u"stdio"_s),
            .httpExtras = withType(u"http"_s),
            .auth = ClientSpec::Auth::Prompt,
            .nameInRea = u"vscode"_s,
            .maxTools = 128,
            .isInFlatpak = folder.startsWith(u"~/.var/app/")};
}

/// Zed's Flatpak leaves its sandbox by itself, so its entry needs no flatpak-spawn.
ClientSpec likeZed(const QString &id, const QString &name, const QString &folder)
{
    return {.id = id,
            .name = name,
            .files = {folder + (bridge::isWindows ? "/Zed"_L1 : "/zed"_L1) + "/settings.json"_L1},
            .projectFiles = {u".zed/settings.json"_s},
            .table = u"context_servers"_s,
            .defaults = withTimeout(600), // In seconds. The client accepts no more.
            .flag = {u"enabled"_s}};
}

ClientSpec likeOpenCode(const QString &id, const QString &name)
{
    const QString stem = u"$XDG_CONFIG_HOME|~/.config|/%1/%1"_s.arg(id);
    return {
        .id = id,
        .name = name,
        .files = {stem + ".jsonc"_L1, stem + ".json"_L1},
        .projectFiles = {id + ".json"_L1, id + ".jsonc"_L1, u".%1/%1.json"_s.arg(id),
                         u".%1/%1.jsonc"_s.arg(id)},
        .table = u"mcp"_s,
        .stdioExtras = withType(u"local"_s),
        .httpExtras = {{u"type"_s, u"remote"_s}, {u"oauth"_s, false}},
        .defaults = withTimeout(callTimeoutMs),
        .environmentKey = u"environment"_s,
        .innerTable = u"servers"_s,
        .flag = {u"enabled"_s},
        .commandIsList = true,
        .adjustForEntry = [](ClientSpec &client, const QString &, const ConfigText::Path &entry) {
            if (entry.size() > 2)
                client.defaults = withTimeout(QJsonObject{{u"request"_s, callTimeoutMs}});
        }};
}

ClientSpec openCode()
{
    ClientSpec client = likeOpenCode(u"opencode"_s, u"OpenCode"_s);
    client.otherFiles = {{u"$XDG_CONFIG_HOME|~/.config|/opencode/config.json"_s},
                         {u"$OPENCODE_CONFIG||"_s},
                         {u"$OPENCODE_CONFIG_DIR||/opencode.json"_s},
                         {u"$OPENCODE_CONFIG_DIR||/opencode.jsonc"_s}};
    client.nameInRea = u"opencode"_s;
    return client;
}

ClientSpec likeCline(const QString &id, const QString &name, const QString &httpType)
{
    return {.id = id,
            .name = name,
            .httpExtras = withType(httpType),
            .defaults = withTimeout(3600), // In seconds. The client accepts no more.
            .flag = {u"disabled"_s, true}};
}

ClientSpec clineCli()
{
    ClientSpec client = likeCline(u"cline"_s, u"Cline CLI"_s, u"streamableHttp"_s);
    client.findFile = findClineFile;
    client.installMarkers = {u"$CLINE_DATA_DIR||"_s, u"$CLINE_DIR|~/.cline|/data"_s};
    client.nameInRea = u"cline"_s;
    return client;
}

ClientSpec asExtension(ClientSpec client, const QString &extension, const QString &file)
{
    const QString folder = u"CONFIG/Code/User/globalStorage/"_s + extension;
    client.files = {folder + "/settings/"_L1 + file};
    client.installMarkers = {folder};
    return client;
}

QList<ClientSpec> makeClients()
{
    using Auth = ClientSpec::Auth;
    const QJsonArray allTools{u"*"_s};
    return {
        {.id = u"claude-desktop"_s,
         .name = u"Claude Desktop"_s,
         .findFile = findClaudeDesktopFile,
         .auth = Auth::NoHttp},
        {.id = u"claude-code"_s,
         .name = u"Claude Code"_s,
         .files = {u"$CLAUDE_CONFIG_DIR|~|/.claude.json"_s},
         .projectsKey = u"projects"_s,
         .projectFiles = {u".mcp.json"_s},
         .stdioExtras = withType(u"stdio"_s),
         .httpExtras = withType(u"http"_s),
         // This time-out also ends a call that reports progress, which otherwise may run for many
         // hours.
         .defaults = withTimeout(24 * 3600 * 1000),
         .auth = Auth::Helper,
         .authKey = u"headersHelper"_s,
         .installMarkers = {u"$CLAUDE_CONFIG_DIR|~/.claude|"_s},
         .nameInRea = u"claude_code"_s},
        {.id = u"cursor"_s,
         .name = u"Cursor"_s,
         .files = {u"~/.cursor/mcp.json"_s},
         .projectFiles = {u".cursor/mcp.json"_s},
         .nameInRea = u"cursor"_s},
        likeVsCode(u"vscode"_s, u"Visual Studio Code"_s, u"CONFIG/Code"_s),
        {.id = u"codex"_s,
         .name = u"Codex"_s,
         .files = {u"$CODEX_HOME|~/.codex|/config.toml"_s},
         .projectsKey = u"projects"_s,
         .projectFiles = {u".codex/config.toml"_s},
         .table = u"mcp_servers"_s,
         // Codex's default of 10 seconds is too short for REA to start.
         .defaults = {{u"startup_timeout_sec"_s, 90}, {u"tool_timeout_sec"_s, callTimeoutSeconds}},
         .auth = Auth::Helper,
         .authKey = u"http_headers_helper"_s,
         .flag = {u"enabled"_s},
         .nameInRea = u"codex"_s,
         .format = ConfigText::Format::Toml},
        {.id = u"gemini"_s,
         .name = u"Gemini CLI"_s,
         .files = {u"$GEMINI_CLI_HOME|~|/.gemini/settings.json"_s},
         .projectFiles = {u".gemini/settings.json"_s},
         .httpExtras = withType(u"http"_s),
         .defaults = withTimeout(callTimeoutMs),
         // Antigravity creates ~/.gemini too, so that folder doesn't show that Gemini CLI is
         // installed.
         .installMarkers = {u"$GEMINI_CLI_HOME|~|/.gemini/tmp"_s,
                            u"$GEMINI_CLI_HOME|~|/.gemini/trustedFolders.json"_s},
         .nameInRea = u"gemini_cli"_s},
        {.id = u"windsurf"_s,
         .name = u"Windsurf"_s,
         .files = {bridge::isWindows ? u"CONFIG/devin/mcp_config.json"_s
                                     : u"~/.config/devin/mcp_config.json"_s,
                   u"~/.codeium/windsurf/mcp_config.json"_s},
         .urlKey = u"serverUrl"_s,
         .nameInRea = u"windsurf"_s,
         .maxTools = 100,
         .adjustForEntry =
             [](ClientSpec &client, const QString &file, const ConfigText::Path &) {
                 if (file.endsWith(u"/devin/mcp_config.json"))
                     client.urlKey = u"url"_s;
             }},
        likeZed(u"zed"_s, u"Zed"_s, bridge::isMacOs ? u"~/.config"_s : u"CONFIG"_s),
        openCode(),
        {.id = u"lm-studio"_s,
         .name = u"LM Studio"_s,
         .findFile = findLmStudioFile,
         .defaults = withTimeout(callTimeoutMs)},
        {.id = u"copilot"_s,
         .name = u"Copilot CLI"_s,
         .files = {u"$COPILOT_HOME|~/.copilot|/mcp-config.json"_s},
         .projectFiles = {u".mcp.json"_s, u".github/mcp.json"_s},
         .stdioExtras = withType(u"local"_s),
         .httpExtras = withType(u"http"_s),
         .defaults = {{u"tools"_s, allTools}, {u"timeout"_s, callTimeoutMs}},
         .nameInRea = u"copilot_cli"_s},
        {.id = u"qwen"_s,
         .name = u"Qwen Code"_s,
         .files = {u"$QWEN_HOME|~/.qwen|/settings.json"_s},
         .projectFiles = {u".qwen/settings.json"_s},
         .defaults = withTimeout(callTimeoutMs),
         .urlKey = u"httpUrl"_s,
         .nameInRea = u"qwen_code"_s},
        clineCli(),
        asExtension(likeCline(u"cline-vscode"_s, u"Cline in VS Code"_s, u"streamableHttp"_s),
                    u"saoudrizwan.claude-dev"_s, u"cline_mcp_settings.json"_s),
        asExtension(likeCline(u"roo"_s, u"Roo Code"_s, u"streamable-http"_s),
                    u"rooveterinaryinc.roo-cline"_s, u"mcp_settings.json"_s),
        likeOpenCode(u"kilo"_s, u"Kilo Code"_s),
        {.id = u"kiro"_s,
         .name = u"Kiro"_s,
         .files = {u"~/.kiro/settings/mcp.json"_s},
         .projectFiles = {u".kiro/settings/mcp.json"_s},
         .flag = {u"disabled"_s, true},
         .installMarkers = {u"~/.kiro"_s}},
        {.id = u"antigravity"_s,
         .name = u"Antigravity"_s,
         .files = {u"~/.gemini/config/mcp_config.json"_s},
         .urlKey = u"serverUrl"_s,
         .nameInRea = u"antigravity"_s,
         .maxTools = 100},
        {.id = u"junie"_s,
         .name = u"Junie"_s,
         .files = {u"$JUNIE_HOME|~/.junie|/mcp/mcp.json"_s},
         .installMarkers = {u"$JUNIE_HOME|~/.junie|"_s}},
        {.id = u"kimi"_s,
         .name = u"Kimi Code"_s,
         .files = {u"$KIMI_CODE_HOME|~/.kimi-code|/mcp.json"_s},
         .defaults = {{u"toolTimeoutMs"_s, callTimeoutMs}},
         .auth = Auth::NoHttp,
         .nameInRea = u"kimi"_s},
        {.id = u"droid"_s,
         .name = u"Droid"_s,
         .files = {u"$FACTORY_HOME_OVERRIDE|~|/.factory/mcp.json"_s},
         .auth = Auth::NoHttp,
         .nameInRea = u"droid"_s},
        likeVsCode(u"vscode-insiders"_s, u"VS Code Insiders"_s, u"CONFIG/Code - Insiders"_s),
        likeVsCode(u"vscodium"_s, u"VSCodium"_s, u"CONFIG/VSCodium"_s),
        likeVsCode(u"vscode-flatpak"_s, u"VS Code (Flatpak)"_s,
                   u"~/.var/app/com.visualstudio.code/config/Code"_s),
        likeZed(u"zed-flatpak"_s, u"Zed (Flatpak)"_s, u"~/.var/app/dev.zed.Zed/config"_s),
    };
}

} // namespace

const QList<ClientSpec> &clientSpecs()
{
    static const QList<ClientSpec> specs = makeClients();
    return specs;
}

bridge::Result<const ClientSpec *> findClient(const QString &id)
{
    QStringList ids;
    for (const ClientSpec &spec : clientSpecs()) {
        if (spec.id == id)
            return &spec;
        ids.append(spec.id);
    }
    return bridge::failure(
        bridge::ErrorCode::InvalidArgument,
        u"There is no client \"%1\". The clients are: %2."_s.arg(id, ids.join(u", ")));
}

} // namespace app
