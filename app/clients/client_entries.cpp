#include "app/clients/client_entries.h"

#include "app/platform/files.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace app {
namespace {

QJsonValue authFor(const ClientSpec &client, const BridgeAddress &bridge)
{
    if (client.auth == ClientSpec::Auth::Helper)
        return shellWord(bridge.program) + " headers"_L1
               + (bridge.home.isEmpty() ? QString() : " --home "_L1 + shellWord(bridge.home));
    const QString token = client.auth == ClientSpec::Auth::Prompt
                              ? u"${input:%1}"_s.arg(tokenPromptId)
                              : bridge.token;
    return QJsonObject{{u"Authorization"_s, u"Bearer "_s + token}};
}

/// Returns the keys, of any client, that apply to this transport only. Codex refuses its whole file
/// if an entry has a key of the other transport.
QStringList keysOf(EntryKind kind)
{
    return (kind == EntryKind::Connector
                ? u"command args env environment env_vars envFile cwd"_s
                : u"url serverUrl httpUrl headers http_headers env_http_headers headersHelper "
                  u"http_headers_helper bearer_token bearer_token_env_var oauth oauth_resource scopes auth"_s)
        .split(u' ');
}

QString urlKeyOf(const QJsonObject &entry)
{
    for (const QString &key : {u"url"_s, u"serverUrl"_s, u"httpUrl"_s}) {
        if (entry[key].isString())
            return key;
    }
    return {};
}

QString urlOf(const QJsonObject &entry)
{
    const QJsonObject flat = flattened(entry);
    return flat[urlKeyOf(flat)].toString();
}

/// Returns the words of our command line that come before "connect".
QStringList startOf(const ClientSpec &client, const BridgeAddress &bridge)
{
    if (!client.isInFlatpak)
        return {QDir::toNativeSeparators(bridge.program)};
    QStringList words{u"flatpak-spawn"_s, u"--host"_s};
    if (!bridge.home.isEmpty()) // flatpak-spawn passes none of its own variables on.
        words << u"--env=REA_BRIDGE_HOME="_s + bridge.home;
    return words << bridge.program;
}

bool hasWord(const QJsonObject &entry, const QRegularExpression &pattern)
{
    return commandLineOf(entry).indexOf(pattern) >= 0;
}

} // namespace

QJsonObject flattened(QJsonObject entry)
{
    if (!entry.value(u"transport").isObject())
        return entry;
    const QJsonObject inner = entry.take(u"transport").toObject();
    for (auto member = inner.begin(); member != inner.end(); ++member)
        entry.insert(member.key(), member.value());
    return entry;
}

EntryKind kindOf(const QJsonObject &entry)
{
    return urlOf(entry).isEmpty() ? EntryKind::Connector : EntryKind::Http;
}

QStringList commandLineOf(const QJsonObject &entry)
{
    const QJsonObject flat = flattened(entry);
    const QJsonValue command = flat[u"command"];
    return (command.isString() ? QStringList{command.toString()}
                               : command.toVariant().toStringList())
           + flat[u"args"].toVariant().toStringList();
}

void setCommandLine(const ClientSpec &client, QJsonObject &entry, const QStringList &words)
{
    if (client.commandIsList) {
        entry.insert(u"command"_s, QJsonArray::fromStringList(words));
    } else {
        entry.insert(u"command"_s, words.first());
        entry.insert(u"args"_s, QJsonArray::fromStringList(words.sliced(1)));
    }
}

bool leadsToBridge(const QJsonObject &entry, const BridgeAddress &bridge)
{
    static const QRegularExpression program(uR"((.*[/\\])?rea-bridge(\.exe)?)"_s);
    if (kindOf(entry) == EntryKind::Http)
        return urlOf(entry) == bridge.url;
    return hasWord(entry, program) && commandLineOf(entry).contains(u"connect");
}

bool startsRea(const QJsonObject &entry)
{
    // REA's package installs the commands rea and rea-agents, and npx takes the second with a
    // version. A scoped package such as @someone/rea is another program. The words are joined,
    // because a shell may be given them as one.
    static const QRegularExpression command(
        uR"((\A|[\s"'])(?!@)([^\s"']*[/\\])?(rea(-agents)?(\.(mjs|cmd|exe))?|rea-agents@\S*)["']?(\z|\s+(--\s+)?(--)?mcp\b))"_s);
    const QStringList words = commandLineOf(entry);
    const QRegularExpressionMatch match = command.match(words.join(u' '));
    const bool serves = match.captured().endsWith(u"mcp");
    return kindOf(entry) == EntryKind::Connector && match.hasMatch()
           && (serves || words.size() == 1);
}

QJsonObject entryFor(const ClientSpec &client, EntryKind kind, const BridgeAddress &bridge)
{
    QJsonObject entry = kind == EntryKind::Http ? client.httpExtras : client.stdioExtras;
    for (auto member = client.defaults.begin(); member != client.defaults.end(); ++member)
        entry.insert(member.key(), member.value());
    if (kind == EntryKind::Http) {
        entry.insert(client.urlKey, bridge.url);
        entry.insert(client.authKey, authFor(client, bridge));
        return entry;
    }
    setCommandLine(client, entry, startOf(client, bridge) << u"connect"_s << u"--lazy"_s);
    if (!bridge.home.isEmpty() && !client.isInFlatpak)
        entry.insert(client.environmentKey, QJsonObject{{u"REA_BRIDGE_HOME"_s, bridge.home}});
    return entry;
}

QJsonObject mergeEntry(const ClientSpec &client, const QJsonObject &existing, EntryKind kind,
                       const BridgeAddress &bridge)
{
    const bool isHttp = kind == EntryKind::Http;
    QJsonObject wanted = entryFor(client, kind, bridge);
    const QStringList words = commandLineOf(existing);
    if (const qsizetype connect = words.indexOf(u"connect"); connect > 0 && !isHttp)
        setCommandLine(client, wanted, startOf(client, bridge) + words.sliced(connect));

    const QJsonObject flat = flattened(existing);
    QJsonObject merged = flat;
    merged.remove(urlKeyOf(flat));
    for (const QString &key : keysOf(isHttp ? EntryKind::Connector : EntryKind::Http))
        merged.remove(key);
    if (const QString type = flat[u"type"].toString();
        isHttp == (type == u"stdio" || type == u"local"))
        merged.remove(u"type");
    for (auto member = wanted.begin(); member != wanted.end(); ++member) {
        const QJsonValue old = flat[member.key()];
        if (client.defaults.contains(member.key()) && !old.isUndefined())
            continue;
        QJsonValue value = member.value();
        if (value.isObject()) {
            QVariantMap both = old.toObject().toVariantMap();
            both.insert(value.toObject().toVariantMap());
            value = QJsonObject::fromVariantMap(both);
        }
        merged.insert(member.key(), value);
    }
    return merged == flat ? existing : merged;
}

bool stillWorks(const ClientSpec &client, const QJsonObject &entry, const BridgeAddress &bridge)
{
    ClientSpec essentials = client;
    essentials.defaults = {};
    return mergeEntry(essentials, entry, kindOf(entry), bridge) == entry;
}

QString snippetFor(const BridgeAddress &bridge)
{
    const ClientSpec usual;
    const std::unique_ptr<ConfigText> text = makeJsonText();
    return text->set({usual.table, entryName}, entryFor(usual, EntryKind::Connector, bridge))
        .map([&] { return QString::fromUtf8(text->bytes().trimmed()); })
        .value_or(QString());
}

} // namespace app
